import { pulse } from '../../assets/art/paint/motion';
import { type Picture, picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, PAPER } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { INITIALS } from '../../platform/stand/scores';
import { t } from '../../platform/stand/text';
import { range } from '../../rules/shared/lists';
import { centreOf, type Frame, inGrid, type Node } from '../kit/node';
import type { Screen, Stage } from '../kit/screen';
import { button, type Choice, label } from '../kit/widgets';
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

  constructor(
    private readonly stage: Stage,
    private readonly result: Result,
    private readonly signed: (initials: string) => void,
  ) {}

  key({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown') return false;
    if (ALPHABET.includes(key.toUpperCase())) this.type(key.toUpperCase());
    else if (key === 'Backspace') this.erase();
    else if (key === 'Enter' && this.letters.length === INITIALS) this.sign();
    else return false;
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
        press: letters ? () => this.sign() : undefined,
      },
    ];
    const pad = { ...rest, y: rest.y + SLOT + 8, height: rest.height - SLOT - 8 };
    const prompt = { ...slots, x: rest.x, width: rest.width - slots.width - 8 };
    return [
      ...nodes,
      label('prompt', t('initials.title'), { size: 32, outlined: true }, prompt),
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
    this.letters = (this.letters + letter).slice(0, INITIALS);
  }

  private erase(): void {
    this.letters = this.letters.slice(0, -1);
  }

  private sign(): void {
    this.signed(this.letters.padEnd(INITIALS, '-'));
  }
}
