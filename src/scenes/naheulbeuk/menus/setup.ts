import { packPicture } from '../../../assets/art/naheulbeuk/packs';
import { CAMP_LOOK } from '../../../assets/art/naheulbeuk/rooms/places';
import { ribbon } from '../../../assets/art/ui/surfaces';
import { TIPTOE_TUNE } from '../../../assets/sound/naheulbeuk';
import type { Tune } from '../../../assets/sound/tune';
import type { Naheulbeuk } from '../../../machines/naheulbeuk/game';
import { t } from '../../../narration/naheulbeuk/text';
import { retryPage } from '../../../pages/fault';
import { withLoadingBar } from '../../../platform/loader';
import { freshSeed } from '../../../platform/parameters';
import { saveSettings, settings } from '../../../platform/settings';
import { lastSetup } from '../../../progress/naheulbeuk/last-setup';
import { recordsOf } from '../../../progress/records';
import type { HeroId } from '../../../rules/naheulbeuk/ids';
import { PACK_LIST } from '../../../rules/naheulbeuk/packs';
import type { TestSpec } from '../../../rules/naheulbeuk/script';
import type { Options } from '../../../rules/naheulbeuk/state';
import type { Shell } from '../../play/game-module';
import { PackMenu } from '../../play/pack-menu';
import { type Frame, inGrid, type Node, type Rect } from '../../stage/node';
import type { Screen } from '../../stage/screen';
import { button, type Choice, symbolButton } from '../../widgets';
import { dialog } from '../../widgets/dialog';
import { scenery } from '../../widgets/scenery';
import { botLevelChoice } from '../../widgets/setting-choices';
import { heroBlurb } from './hero-blurb';
import { heroGrid } from './hero-grid';
import {
  companyDialog,
  hallDialog,
  listDialog,
  type Question,
  rulesDialog,
  type Setting,
  type SetupContext,
  TABLE_RULES,
} from './setup-dialogs';
import { setupFront } from './setup-front';

function layOut({ width, height, portrait }: Frame): Record<'heroes' | 'blurb' | 'options' | 'foot', Rect> {
  const wide = Math.min(width - 16, 960);
  const full = { x: (width - wide) / 2, width: wide };
  if (portrait) {
    const heroes = { ...full, y: 54, height: Math.min(300, height * 0.28) };
    const foot = { ...full, y: height - 126, height: 120 };
    const options = { ...full, y: foot.y - 180, height: 174 };
    return {
      heroes,
      foot,
      options,
      blurb: { ...full, y: heroes.y + heroes.height + 4, height: options.y - heroes.y - heroes.height - 8 },
    };
  }
  const heroes = { ...full, y: 50, height: Math.min(170, height * 0.27) };
  const foot = { ...full, y: height - 64, height: 58 };
  const middle = { y: heroes.y + heroes.height + 6, height: foot.y - heroes.y - heroes.height - 10 };
  const split = Math.round(wide * 0.56);
  return {
    heroes,
    foot,
    blurb: { ...middle, x: full.x, width: split },
    options: { ...middle, x: full.x + split + 4, width: wide - split - 4 },
  };
}

/** A hero and Start. Unfolded, it picks the Company and the dungeon, and leads to the practice hall and the builder. */
export class SetupScreen implements Screen, SetupContext {
  private table = lastSetup.read();
  private question: Question | null = null;
  private builder: HTMLElement | undefined;
  private isUnfolded = false;

  constructor(
    private readonly shell: Shell<Naheulbeuk>,
    private readonly packs: PackMenu,
  ) {}

  get setting(): Setting {
    return { ...this.table, pace: settings().pace };
  }

  change({ pace, ...changes }: Partial<Setting>): void {
    if (pace) saveSettings({ pace });
    this.table = { ...this.table, ...changes };
    lastSetup.update(() => this.table);
  }

  ask(question: Question | null): void {
    this.question = question;
  }

  practise(practice: TestSpec): void {
    this.start({
      practice,
      seats: this.setting.seats.map((seat, index) => ({ ...seat, person: seat.person || index === 0 })),
    });
  }

  tune(): Tune {
    return TIPTOE_TUNE;
  }

  page(): HTMLElement | undefined {
    return this.builder;
  }

  key({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown' || key !== 'Escape' || !(this.question || this.builder || this.isUnfolded)) return false;
    if (!this.question && !this.builder) this.isUnfolded = false;
    this.closeAll();
    return true;
  }

  compose(frame: Frame): Node[] {
    const back = (): void => {
      if (this.isUnfolded) this.isUnfolded = false;
      else this.shell.send('back');
    };
    return [
      scenery(CAMP_LOOK, frame, frame.height * (frame.portrait ? 0.4 : 0.6)),
      { key: 'setup-title', x: frame.width / 2, y: 25, picture: ribbon(t('setup.title'), 320) },
      symbolButton('back', 'back', { x: 26, y: 25 }, { label: t('back'), press: back, rank: 90 }),
      ...(this.isUnfolded ? this.unfolded(frame) : this.front(frame)),
    ];
  }

  private front(frame: Frame): Node[] {
    const { seats, scenario } = this.setting;
    const [, , start] = this.footChoices();
    const guided: Choice = {
      key: 'guided',
      label: t('setup.guided'),
      note: t('setup.scenario.intro.note'),
      tone: 'gold',
      rank: 11,
      press: () => this.start({ scenario: 'intro' }),
    };
    const unfold = (): void => {
      this.isUnfolded = true;
    };
    const isNewcomer = recordsOf('naheulbeuk').read().played === 0 && scenario !== 'intro';
    const others: Choice[] = [
      ...(isNewcomer ? [guided] : []),
      ...this.packs.choices(),
      {
        key: 'options',
        label: t('setup.options'),
        note: t(`setup.scenario.${scenario}.name`),
        tone: 'quiet',
        press: unfold,
      },
    ];
    return setupFront({ hero: seats[0]?.hero ?? null, choose: (hero) => this.choose(hero), start, others }, frame);
  }

  private unfolded(frame: Frame): Node[] {
    const hero = this.setting.seats[0]?.hero ?? null;
    const { heroes, blurb: blurbRect, options, foot } = layOut(frame);
    const [hall, builder, start] = this.footChoices();
    const footer = frame.portrait
      ? [
          ...inGrid([hall, builder, botLevelChoice()], { ...foot, height: 50 }, 3, button, 4),
          button(start, { ...foot, y: foot.y + 54, height: 66 }),
        ]
      : inGrid([hall, builder, botLevelChoice(), start], foot, 4, button);
    return [
      ...heroGrid(heroes, frame.portrait ? 4 : 8, (id) => ({ selected: id === hero, press: () => this.choose(id) })),
      ...heroBlurb(hero, blurbRect),
      ...this.optionNodes(options),
      ...footer,
      ...(this.question ? dialog({ close: () => this.ask(null), ...this.question() }, frame) : []),
    ];
  }

  private start(more: Partial<Options> = this.packs.chosen): void {
    this.shell.start({
      ...this.setting,
      seed: this.shell.parameters.seed ?? freshSeed(),
      dungeon: null,
      practice: null,
      ...more,
    });
  }

  private closeAll(): void {
    this.question = null;
    this.builder = undefined;
    this.shell.stage.redraw();
  }

  /** Few players build, so its code and its file readers come on demand. */
  private async openBuilder(): Promise<void> {
    const close = (): void => this.closeAll();
    this.builder = await withLoadingBar(import('../../../pages/naheulbeuk/builder')).then(
      ({ builderPage }) => builderPage((dungeon) => this.start({ ...this.packs.chosen, dungeon }), close),
      () => retryPage(close),
    );
    this.shell.stage.redraw();
  }

  private footChoices(): [Choice, Choice, Choice] {
    const openBuilder = (): void => void this.openBuilder();
    return [
      { key: 'hall', label: t('hall.title'), tone: 'magic', press: () => this.ask(() => hallDialog(this)) },
      { key: 'builder', label: t('builder.title'), tone: 'magic', press: openBuilder },
      { key: 'start', label: t('setup.start'), tone: 'go', beckons: true, rank: 10, press: () => this.start() },
    ];
  }

  private choose(id: HeroId): void {
    const { seats } = this.setting;
    this.change({
      seats: seats.map((seat, place) => ({ ...seat, hero: place === 0 ? id : seat.hero === id ? null : seat.hero })),
    });
  }

  private optionNodes(area: Rect): Node[] {
    const { setting } = this;
    const listed = (name: 'scenario' | 'difficulty' | 'pace'): Choice => ({
      key: name,
      label: t(`setup.${name}.title`),
      note: t(`setup.${name}.${setting[name]}.name`),
      press: () => this.ask(() => listDialog(this, name)),
    });
    const people = setting.seats.filter(({ person }) => person).length;
    const company = t('setup.company.summary', { people, count: setting.seats.length - people });
    const rules = t('setup.rules.summary', { count: TABLE_RULES.filter((rule) => setting[rule]).length });
    const others: Choice[] = [
      {
        key: 'company',
        label: t('setup.company.title'),
        note: company,
        press: () => this.ask(() => companyDialog(this)),
      },
      listed('difficulty'),
      listed('pace'),
      { key: 'rules', label: t('setup.rules.title'), note: rules, press: () => this.ask(() => rulesDialog(this)) },
    ];
    const third = Math.floor((area.height + 4) / 3);
    return [
      button(listed('scenario'), { ...area, height: third - 4 }),
      ...inGrid(others, { ...area, y: area.y + third, height: area.height - third }, 2, button, 4),
    ];
  }
}

export function setupScreen(shell: Shell<Naheulbeuk>): Screen {
  const packs = new PackMenu({ game: { id: 'naheulbeuk', ...PACK_LIST }, t, picture: packPicture });
  return packs.over(new SetupScreen(shell, packs), shell.stage);
}
