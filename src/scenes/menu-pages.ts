import type { Menu } from '../machines/app';
import type { Replay } from '../machines/replay';
import { creditsPage } from '../pages/credits';
import { dailyPage } from '../pages/daily';
import { handbookPage } from '../pages/handbook';
import { libraryPage } from '../pages/library';
import { settingsPage } from '../pages/settings';
import { trophiesPage } from '../pages/trophies';
import { dailySeed, dayOf } from '../platform/career/daily';
import { t } from '../platform/language';
import { forgetLessons } from './kit/coaching';
import type { GameTable } from './table';

interface Host {
  tables: readonly GameTable[];
  back(): void;
  watch(replay: Replay): void;
  playDaily(table: GameTable, seed: string): void;
}

function daily({ tables, back, playDaily }: Host): HTMLElement {
  const day = dayOf(new Date());
  const games = tables.map((table) => ({
    ...table.listed,
    isSaved: table.slot.isFilled,
    play: () => playDaily(table, dailySeed(day)),
  }));
  return dailyPage(games, day, back);
}

/** The page for each state of the app machine that lies over the title screen. */
export const MENU_PAGES: Record<Menu, (host: Host) => HTMLElement> = {
  daily,
  trophies: ({ tables, back }) => trophiesPage(tables, back),
  handbook: ({ tables, back }) => handbookPage(tables, back),
  settings: ({ back }) => settingsPage(forgetLessons, back),
  library: ({ tables, watch, back }) =>
    libraryPage(watch, (game) => (tables.some(({ id }) => id === game) ? t(`games.${game}.name`) : game), back),
  credits: ({ back }) => creditsPage(back),
};
