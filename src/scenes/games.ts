import { dobbelaarsCover } from '../assets/art/dobbelaars/cover';
import { munchkinCover } from '../assets/art/munchkin/cover';
import { naheulbeukCover } from '../assets/art/naheulbeuk/cover';
import type { Picture } from '../assets/art/paint/picture';
import { isShipped } from '../lib/only-game';
import type { Quest } from '../quests/quest';
import type { GameModule, Shell } from './play/game-module';
import type { Screen } from './stage/screen';
import type { StandContent } from './stand/content';

export interface ListedGame {
  /** Its title and blurb are under `games.<id>` in the common texts. */
  id: string;
  cover(width: number, height: number): Picture;
  /** URL parameters that belong to this game alone, and so open it. */
  openedBy?: readonly string[];
  /** Apart from the rest, so that a press on the title screen waits for no more than this. */
  loadSetup(): Promise<{ setupScreen(shell: Shell<never>): Screen }>;
  load(): Promise<{ default: GameModule }>;
  loadQuests(): Promise<{ default: readonly Quest[] }>;
  /** What it brings to a stand. */
  loadRounds(): Promise<{ default: StandContent }>;
}

const EVERY_GAME: readonly ListedGame[] = [
  {
    id: 'naheulbeuk',
    cover: naheulbeukCover,
    openedBy: ['test', 'dungeon'],
    loadSetup: () => import('./naheulbeuk/menus/setup'),
    load: () => import('./naheulbeuk'),
    // Most of its quests are Tests, whose toys should not keep them waiting.
    loadQuests: async () => (await Promise.all([import('../quests/naheulbeuk'), import('./naheulbeuk/toys')]))[0],
    loadRounds: () => import('./naheulbeuk/stand-rounds'),
  },
  {
    id: 'dobbelaars',
    cover: dobbelaarsCover,
    loadSetup: () => import('./dobbelaars/menus/setup'),
    load: () => import('./dobbelaars'),
    loadQuests: () => import('../quests/dobbelaars'),
    loadRounds: () => import('./dobbelaars/stand-rounds'),
  },
  {
    id: 'munchkin',
    cover: munchkinCover,
    loadSetup: () => import('./munchkin/menus/setup'),
    load: () => import('./munchkin'),
    loadQuests: () => import('../quests/munchkin'),
    loadRounds: () => import('./munchkin/stand-rounds'),
  },
];

export const GAMES = EVERY_GAME.filter(({ id }) => isShipped(id));
