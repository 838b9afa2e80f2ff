import { characterHead } from '../../../assets/art/dobbelaars/characters';
import { packPicture } from '../../../assets/art/dobbelaars/packs';
import { ORGAN_TUNE } from '../../../assets/sound/dobbelaars';
import type { Tune } from '../../../assets/sound/tune';
import { required } from '../../../lib/lists';
import type { Dobbelaars } from '../../../machines/dobbelaars/game';
import { t } from '../../../narration/dobbelaars/text';
import { freshSeed } from '../../../platform/parameters';
import { lastSetup, type Seat } from '../../../progress/dobbelaars/last-setup';
import { recordsOf } from '../../../progress/records';
import { BOSSES_TO_BEAT } from '../../../rules/dobbelaars/bosses';
import { CHARACTER_IDS, type CharacterId } from '../../../rules/dobbelaars/cards';
import { PACK_LIST } from '../../../rules/dobbelaars/packs';
import { charactersFor, MAX_SEATS, MIN_SEATS } from '../../../rules/dobbelaars/setup';
import type { Options } from '../../../rules/dobbelaars/state';
import type { Shell } from '../../play/game-module';
import { PackMenu } from '../../play/pack-menu';
import { type Frame, inGrid, type Node } from '../../stage/node';
import type { Screen } from '../../stage/screen';
import { button, type Choice, symbolButton } from '../../widgets';
import { botLevelChoice } from '../../widgets/setting-choices';
import { castNodes } from './character-choice';
import { setupFrontNodes } from './setup-front';

/** Leads with a character and Start. Unfolded, it seats one to four players, and picks each one's character. */
class SetupScreen implements Screen {
  private wanted = lastSetup.read();
  /** The seat that the characters are offered to. */
  private current = 0;
  private isUnfolded = false;

  constructor(
    private readonly shell: Shell<Dobbelaars>,
    private readonly packs: PackMenu,
  ) {}

  tune(): Tune {
    return ORGAN_TUNE;
  }

  key({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown' || key !== 'Escape' || !this.isUnfolded) return false;
    this.stepBack();
    this.shell.stage.redraw();
    return true;
  }

  compose(frame: Frame): Node[] {
    const back = { label: t('back'), press: () => this.stepBack(), rank: 90 };
    return [
      ...(this.isUnfolded ? this.unfolded(frame) : this.front(frame)),
      symbolButton('back', 'back', { x: 26, y: 25 }, back),
    ];
  }

  private stepBack(): void {
    if (this.isUnfolded) Object.assign(this, { isUnfolded: false, current: 0 });
    else this.shell.send('back');
  }

  private front(frame: Frame): Node[] {
    const { character } = this.seat;
    const unfold = (): void => {
      this.isUnfolded = true;
    };
    // A quick game has packs only for a character who needs them.
    const needed = charactersFor({}).includes(character) ? {} : { packs: this.packs.chosen.packs };
    const quick: Choice = {
      key: 'quick-game',
      label: t('setup.quick'),
      note: t('setup.quickAbout'),
      tone: 'gold',
      press: () => this.start({ seats: [{ person: true, character }], quick: true, ...needed }),
    };
    const party = t('setup.players', { count: this.seats.length });
    const more: Choice = { key: 'more-options', label: t('setup.more'), note: party, tone: 'quiet', press: unfold };
    const start = { ...this.startChoice(), note: t('setup.startAbout', { count: BOSSES_TO_BEAT }) };
    const isNewcomer = recordsOf('dobbelaars').read().played === 0;
    const others = [...(isNewcomer ? [quick] : []), ...this.packs.choices(), more];
    return setupFrontNodes({ offered: this.offered, character, pick: (id) => this.pick(id), start, others }, frame);
  }

  private start(changes: Partial<Options> = this.packs.chosen): void {
    const { shell, seats } = this;
    shell.start({ seed: shell.parameters.seed ?? freshSeed(), seats, battle: true, ...changes });
  }

  private startChoice(): Choice {
    return { key: 'start', label: t('setup.start'), tone: 'go', beckons: true, rank: 10, press: () => this.start() };
  }

  private unfolded(frame: Frame): Node[] {
    const { width, height, portrait } = frame;
    const wide = Math.min(width - 16, 900);
    const footer = portrait ? 226 : 116;
    const row = { x: (width - wide) / 2, y: height - footer, width: wide, height: portrait ? 104 : 52 };
    const foot = { ...row, y: row.y + row.height + 4, height: footer - row.height - 8 };
    const seats = Array.from({ length: MAX_SEATS }, (_, seat) => this.seatChoice(seat));
    return [
      ...castNodes(frame, this.offered, this.seat.character, (id) => this.pick(id), footer),
      ...inGrid(seats, row, portrait ? 2 : 4, button, 4),
      ...inGrid(this.footChoices(), foot, portrait ? 2 : 4, button, 4),
    ];
  }

  private get offered(): CharacterId[] {
    return charactersFor(this.packs.chosen);
  }

  /** While a character's pack is off, another stands in. */
  private get seats(): Seat[] {
    const { wanted, offered } = this;
    const spare = offered.filter((id) => wanted.every(({ character }) => character !== id));
    return wanted.map((seat) =>
      offered.includes(seat.character) ? seat : { ...seat, character: required(spare.shift(), 'a character') },
    );
  }

  private get seat(): Seat {
    return required(this.seats[this.current], 'a seat');
  }

  private change(seats: Seat[], current = this.current): void {
    Object.assign(this, { wanted: seats, current });
    lastSetup.update(() => seats);
  }

  /** Whoever had the character gets the other one in exchange. */
  private pick(character: CharacterId): void {
    const { seat } = this;
    const exchanged = this.seats.map((other) =>
      other.character === character ? { ...other, character: seat.character } : other,
    );
    this.change(exchanged.with(this.current, { ...seat, character }));
  }

  private seatChoice(index: number): Choice {
    const { seats } = this;
    const seat = seats[index];
    const key = `seat:${index}`;
    if (!seat) {
      const character = required(
        CHARACTER_IDS.find((id) => seats.every((other) => other.character !== id)),
        'a character',
      );
      const add = (): void => this.change([...seats, { person: false, character }], seats.length);
      return { key, label: t('setup.add'), tone: 'quiet', press: add };
    }
    const selected = index === this.current;
    return {
      key,
      label: t(seat.person ? 'setup.person' : 'setup.bot'),
      art: characterHead(seat.character, 40),
      tone: selected ? 'gold' : 'plain',
      selected,
      press: () => this.change(seats, index),
    };
  }

  private footChoices(): Choice[] {
    const { seats, seat, current } = this;
    const toggle = (): void => this.change(seats.with(current, { ...seat, person: !seat.person }));
    const leave = (): void => this.change(seats.toSpliced(current, 1), Math.max(0, current - 1));
    return [
      { key: 'holder', label: t(seat.person ? 'setup.toBot' : 'setup.toPerson'), tone: 'magic', press: toggle },
      { key: 'remove', label: t('setup.remove'), tone: 'magic', press: seats.length > MIN_SEATS ? leave : undefined },
      botLevelChoice(),
      this.startChoice(),
    ];
  }
}

export function setupScreen(shell: Shell<Dobbelaars>): Screen {
  const packs = new PackMenu({ game: { id: 'dobbelaars', ...PACK_LIST }, t, picture: packPicture });
  return packs.over(new SetupScreen(shell, packs), shell.stage);
}
