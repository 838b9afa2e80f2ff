import { bob, pulse } from '../../assets/art/paint/motion';
import { TITLE_LOOK } from '../../assets/art/room/title-look';
import { GOLD } from '../../assets/art/ui/palette';
import { symbol } from '../../assets/art/ui/symbols';
import { titleIcon, titleIconButton } from '../../assets/art/ui/title-icons';
import { TITLE_TUNE, type Tune } from '../../assets/sound/tune';
import { ONLY_GAME } from '../../lib/only-game';
import { MENUS, type Menu } from '../../machines/app';
import { t } from '../../platform/language';
import { nextPlace, starCount } from '../../progress/adventure';
import { gameToContinue, isNewcomer } from '../../progress/last-played';
import { rewardsOf } from '../../progress/rewards';
import { saveNames } from '../../progress/saves';
import { FIRST_PLACE, type Place } from '../../quests/adventure';
import type { Shell } from '../play/game-module';
import { centred, centreOf, type Frame, inGrid, type Node, type Point, type Rect } from '../stage/node';
import type { Screen } from '../stage/screen';
import { button, type Choice, label, symbolButton } from '../widgets';
import { scenery } from '../widgets/scenery';
import { soundChoices } from '../widgets/setting-choices';
import type { LoadedGame } from './loaded-game';
import { gameBox, NAME_HEIGHT, primaryButton } from './title-pictures';

const CONTINUE_HEIGHT = 36;
const MENU_SIZE = 46;

function muteButton({ key, label: name, press, selected }: Choice, place: Point): Node {
  const control = { label: name, press, selected, tip: { title: name, text: '' }, rank: 90 };
  const struck = selected ? [] : [{ key: 'off', x: 9, y: 8, picture: symbol('cross', 22) }];
  return { ...symbolButton(key, key === 'music' ? 'note' : 'speaker', place, control), children: struck };
}

/** The top third holds only the logo, so that the castle's wall shows. */
function layoutOf({ width, height, portrait }: Frame, isNew: boolean, hasFriends: boolean) {
  const middle = width / 2;
  const room = Math.min(portrait ? width - 20 : width - 6 * MENU_SIZE - 40, 560);
  const across = ONLY_GAME ? room * 0.55 : room;
  const tall = Math.round(room / (portrait ? 4 : 6.4)) + 35 + (isNew ? 0 : NAME_HEIGHT);
  const covers = { x: middle - across / 2, y: height - tall - (portrait ? 74 : 6), width: across, height: tall };
  const y = isNew ? height * (portrait ? 0.53 : 0.58) : portrait ? height * 0.49 : covers.y - CONTINUE_HEIGHT - 54;
  const side = (way: number): Rect =>
    portrait ? centred({ x: middle + way * 100, y: y + 90 }, 194, 60) : centred({ x: middle + way * 268, y }, 194, 60);
  const right = side(1);
  const isStacked = hasFriends && !portrait && !isNew;
  const friends = portrait
    ? centred({ x: middle, y: y + (isNew ? 90 : -86) }, 260, 52)
    : { ...right, y: isNew ? y - 26 : y + 1, height: 52 };
  const menu = (index: number): Point => {
    const fromMiddle = index - (MENUS.length - 1) / 2;
    if (portrait) return { x: middle + fromMiddle * (MENU_SIZE + 16), y: height - 36 };
    return { x: middle + fromMiddle * (MENU_SIZE + 3) + Math.sign(fromMiddle) * (across / 2 + 6), y: height - 29 };
  };
  return {
    logo: { x: 10, y: portrait ? 34 : height * 0.02, width: width - 20, height: height * (portrait ? 0.11 : 0.19) },
    primary: centred({ x: middle, y }, portrait ? 340 : 310, portrait ? 104 : 92),
    adventure: side(-1),
    quick: isStacked ? { ...right, y: y - 53, height: 52 } : right,
    friends,
    covers,
    menu,
  };
}

export interface TitleActions {
  /** Its set-up, or its latest game in progress. */
  openGame(game: LoadedGame, resumes: boolean): Promise<void>;
  openQuest(place: Place): Promise<void>;
  openAdventure(screen: 'map' | 'quick'): Promise<void>;
  openFriends(): Promise<void>;
  canReachTables(): boolean;
}

/** What the large button says and does. */
interface Primary {
  key: 'play' | 'continue';
  label: string;
  note?: string;
  open(): Promise<void>;
}

/** One large Play or Continue, over the full games' covers and the menus. A newcomer has next to nothing to read. */
export class TitleScreen implements Screen {
  private isOpening = false;
  private trophyNodes: ((frame: Frame) => Node[]) | undefined;

  constructor(
    private readonly shell: Pick<Shell, 'send' | 'stage'>,
    private readonly games: readonly LoadedGame[],
    private readonly actions: TitleActions,
  ) {}

  tune(): Tune {
    return TITLE_TUNE;
  }

  compose(frame: Frame): Node[] {
    const { width, height, portrait } = frame;
    const isNew = isNewcomer(this.games.map(({ id }) => id));
    const hasFriends = this.actions.canReachTables();
    const { logo, primary, adventure, quick, friends, covers, menu } = layoutOf(frame, isNew, hasFriends);
    const logoStyle = { font: 'title', size: portrait ? 68 : 92, outlined: 0.14, colour: GOLD } as const;
    const tagline = { ...logo, y: logo.y + logo.height - 4, height: 30 };
    const forReturning = (): Node[] => [
      label('tagline', t('tagline'), { font: 'speech', size: 23, outlined: true }, tagline),
      button(this.adventureChoice(), adventure),
      button(this.quickChoice(), quick),
    ];
    return [
      scenery(TITLE_LOOK, frame, height * (portrait ? 0.42 : 0.66)),
      ...this.trophies(frame),
      { ...label('logo', t('title'), logoStyle, logo), motion: bob(3, 4) },
      this.primary(isNew ? this.firstQuest() : this.whereTheyWere(), primary),
      ...(isNew ? [] : forReturning()),
      ...(hasFriends ? [button(this.friendsChoice(isNew), friends)] : []),
      ...inGrid(this.games, covers, this.games.length, (game, cell, index) => this.box(game, cell, index, isNew)),
      ...MENUS.map((name, index) => this.menuButton(name, menu(index))),
      ...soundChoices().map((choice, index) => muteButton(choice, { x: index === 0 ? 26 : width - 26, y: 25 })),
    ];
  }

  /** Their drawings are fetched only for a player who has earned one. The title does without them if that fails. */
  private trophies(frame: Frame): Node[] {
    if (this.trophyNodes) return this.trophyNodes(frame);
    if (!rewardsOf('trophy').some(({ stars }) => stars <= starCount())) return [];
    this.trophyNodes = () => [];
    import('../adventure/trophies').then(
      ({ trophyNodes }) => {
        this.trophyNodes = trophyNodes;
        this.shell.stage.redraw();
      },
      () => undefined,
    );
    return [];
  }

  /** A press that does nothing while an earlier one is still fetching its code. */
  private pressFor(open: () => Promise<void>): () => void {
    return () => {
      if (this.isOpening) return;
      this.isOpening = true;
      void open().finally(() => {
        this.isOpening = false;
        this.shell.stage.redraw();
      });
    };
  }

  private firstQuest(): Primary {
    return { key: 'play', label: t('home.play'), open: () => this.actions.openQuest(FIRST_PLACE) };
  }

  private whereTheyWere(): Primary {
    const { actions, games } = this;
    const words = { key: 'continue', label: t('continue') } as const;
    const saved = gameToContinue(games.map(({ id }) => id));
    const game = games.find(({ id }) => id === saved);
    if (game) return { ...words, note: t(`games.${game.id}.name`), open: () => actions.openGame(game, true) };
    const place = nextPlace();
    if (place) return { ...words, note: t('home.floor', { floor: place.floor }), open: () => actions.openQuest(place) };
    return { ...words, note: t('home.castle'), open: () => actions.openAdventure('map') };
  }

  private primary({ key, label: name, note, open }: Primary, rect: Rect): Node {
    const press = this.pressFor(open);
    return {
      key,
      ...centreOf(rect),
      picture: primaryButton(name, note, rect.width, rect.height),
      motion: pulse(0.025, 1.1),
      control: { label: note ? `${name}: ${note}` : name, press, isPrimary: true, beckons: true, rank: 1 },
    };
  }

  private adventureChoice(): Choice {
    return {
      key: 'adventure',
      label: t('home.adventure'),
      note: t('home.stars', { count: starCount() }),
      art: titleIcon('castle', 40),
      tone: 'magic',
      rank: 2,
      press: this.pressFor(() => this.actions.openAdventure('map')),
    };
  }

  private quickChoice(): Choice {
    const press = this.pressFor(() => this.actions.openAdventure('quick'));
    return { key: 'quick', label: t('home.quick'), art: titleIcon('bolt', 36), rank: 3, press };
  }

  /** Subdued for a newcomer, whose one obvious press is Play. */
  private friendsChoice(isNew: boolean): Choice {
    const press = this.pressFor(() => this.actions.openFriends());
    const look = { art: titleIcon('friends', 38), tone: isNew ? 'quiet' : 'gold' } as const;
    return { key: 'friends', label: t('home.friends'), ...look, rank: 4, press };
  }

  private menuButton(key: Menu, place: Point): Node {
    const title = t(`${key}.title`);
    const control = { label: title, tip: { title, text: '' }, press: () => this.shell.send(key) };
    return { key, ...place, picture: titleIconButton(key, MENU_SIZE), control };
  }

  private box(game: LoadedGame, cell: Rect, index: number, isNew: boolean): Node {
    const { id, listed } = game;
    const { width, height } = cell;
    const name = t(`games.${id}.name`);
    const pressFor = (resumes: boolean) => this.pressFor(() => this.actions.openGame(game, resumes));
    const resume = (): Node => ({
      ...button(
        { key: `continue:${id}`, label: t('continue'), tone: 'go', press: pressFor(true) },
        { x: -width / 2, y: -height / 2 - CONTINUE_HEIGHT, width, height: CONTINUE_HEIGHT },
      ),
      control: { label: `${t('continue')}: ${name}`, press: pressFor(true), rank: 5 },
    });
    const tip = { title: name, text: `${t(`games.${id}.blurb`)} (${t(`games.${id}.duration`)})` };
    return {
      key: `game:${id}`,
      ...centreOf(cell),
      picture: gameBox(listed, width, height, !isNew),
      enter: { y: 50, alpha: 0, delay: index * 90 },
      control: { label: t('play', { game: name }), tip, press: pressFor(false), rank: 10 },
      children: saveNames(id).length > 0 ? [resume()] : [],
    };
  }
}
