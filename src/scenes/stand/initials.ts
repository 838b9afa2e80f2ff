import { pulse } from '../../assets/art/paint/motion';
import { type Picture, picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, PAPER } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { range } from '../../lib/lists';
import { isRude } from '../../lib/rude';
import { announce } from '../../platform/live-region';
import { letterOf } from '../../platform/shortcuts';
import { INITIALS, signatureFor } from '../../platform/stand/scores';
import { t } from '../../platform/stand/text';
import { centreOf, type Frame, inGrid, type Node } from '../stage/node';
import type { Screen, Stage } from '../stage/screen';
import { button, type Choice, label } from '../widgets';
import { scoreScene } from './result';
import type { Result } from './round-screen';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SLOT = 70;

const slot = (letter: string, isNext: boolean): Picture =>
  picture(`initial:${letter}:${isNext}`, SLOT, SLOT, (brush) => {
    drawSlab(brush, SLOT, SLOT, isNext ? GOLD : PAPER);
    write(brush, letter, { size: 46 }, 4, 2, SLOT - 10, SLOT - 8);
  });

/** Three letters for today's best. Those left out become dashes. */
export class InitialsScreen implements Screen {
  private letters = '';
  /** Otherwise Enter presses the key that has the focus. */
  private isEnterOk = false;
  /** The last letters were rude, and have been taken away. */
  private isRefused = false;
  private readonly keep: (letters: string) => void;

  constructor(
    private readonly stage: Stage,
    private readonly result: Result,
    private readonly sign: () => void,
  ) {
    this.keep = signatureFor(result.standRound.id, result.score);
  }

  key(event: KeyboardEvent): boolean {
    const { type, key, repeat } = event;
    if (type !== 'keydown') return false;
    const letter = letterOf(event);
    if (key === 'Tab' || key.startsWith('Arrow')) this.isEnterOk = false;
    if (key === 'Enter') {
      if (this.isEnterOk && this.letters && !repeat) this.confirm();
      return this.isEnterOk || repeat;
    }
    if (!letter && key !== 'Backspace') return false;
    // A key still held from the round must not fill the slots.
    if (letter && repeat) return true;
    if (letter) this.type(letter);
    else this.erase();
    this.isEnterOk = true;
    this.stage.redraw();
    return true;
  }

  compose(frame: Frame): Node[] {
    const { letters } = this;
    const { nodes, rest } = scoreScene(this.result, frame, 4);
    const slots = {
      x: rest.x + rest.width - INITIALS * (SLOT + 4),
      y: rest.y,
      width: INITIALS * (SLOT + 4),
      height: SLOT,
    };
    const keys: Choice[] = [
      ...ALPHABET.map((letter) => ({ key: `letter:${letter}`, label: letter, press: () => this.type(letter) })),
      { key: 'erase', label: t('initials.erase'), tone: 'danger', press: () => this.erase() },
      {
        key: 'sign',
        label: t('initials.sign'),
        tone: 'go',
        beckons: letters.length === INITIALS,
        // A tap left over from the round must not sign a blank.
        press: letters ? () => this.confirm() : undefined,
      },
    ];
    const pad = { ...rest, y: rest.y + SLOT + 8, height: rest.height - SLOT - 8 };
    const prompt = { ...slots, x: rest.x, width: rest.width - slots.width - 8 };
    const style = { size: 32, outlined: true, ...(this.isRefused && { colour: GOLD }) };
    return [
      ...nodes,
      label('prompt', t(this.isRefused ? 'initials.rude' : 'initials.title'), style, prompt),
      ...inGrid(range(INITIALS), slots, INITIALS, (place, cell) => ({
        key: `slot:${place}`,
        ...centreOf(cell),
        picture: slot(letters[place] ?? '', place === letters.length),
        motion: place === letters.length ? pulse(0.04, 0.9) : undefined,
      })),
      ...inGrid(keys, pad, frame.portrait ? 5 : 7, button, 4),
    ];
  }

  private type(letter: string): void {
    const letters = (this.letters + letter).slice(0, INITIALS);
    // Two rude letters may yet become FUN. They are not stored meanwhile.
    if (letters.length === INITIALS && isRude(letters)) this.refuse();
    else this.spell(letters);
  }

  private confirm(): void {
    if (isRude(this.letters)) this.refuse();
    else this.sign();
  }

  private refuse(): void {
    this.spell('');
    this.isRefused = true;
    announce(t('initials.rude'));
    this.stage.redraw();
  }

  private erase(): void {
    this.spell(this.letters.slice(0, -1));
  }

  private spell(letters: string): void {
    this.letters = letters;
    this.isRefused = false;
    this.isEnterOk = letters.length === INITIALS;
    this.keep(letters);
  }
}
