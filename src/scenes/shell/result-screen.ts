import type { GameTypes } from '../../machines/game';
import { type Replay, replayOf } from '../../match/replay';
import { t } from '../../platform/language';
import { IS_PORTAL } from '../../platform/portals/build';
import { type Career, partialRun, type Run, runOf } from '../../progress/career';
import { type Awards, enterRun } from '../../progress/records';
import { keepReplay } from '../../progress/replays';
import { challengeLink, shareText, sparkline } from '../../progress/share';
import { TOP_RANK } from '../../rules/packs';
import type { GameModule } from '../play/game-module';
import { type Layer, layer } from '../stage/screen';
import type { Badge, Story } from '../widgets/story-panel';
import type { ActiveMatch } from './active-match';

interface ResultActions {
  /** Lays a page over the screen, or takes it away. */
  showPage(page: HTMLElement | undefined): void;
  watch(replay: Replay): void;
}

function badgesFor({ achievements, isBest, daily, medal }: Awards, career: Career): Badge[] {
  const earned = achievements.map(
    (id): Badge => ({
      symbol: 'star',
      trophy: id,
      name: career.t(`achievements.${id}.name`),
      text: career.t(`achievements.${id}.text`),
    }),
  );
  const best: Badge = { symbol: 'crown', name: t('story.best'), text: t('story.bestAbout') };
  const streak: Badge[] = daily
    ? [{ symbol: 'moon', name: t('daily.streak', { count: daily.streak }), text: t('daily.about') }]
    : [];
  const text = t(medal === TOP_RANK ? 'packMenu.topMedal' : 'packMenu.medal', { rank: (medal ?? 0) + 1 });
  const medals: Badge[] = medal
    ? [{ symbol: 'star', rank: medal, name: t('packMenu.won', { rank: medal }), text }]
    : [];
  return [...medals, ...streak, ...earned, ...(isBest ? [best] : [])];
}

/** Puts a run's story together, and enters it in the records if it counts. */
export function storyOf({ game, career }: GameModule, run: Run<GameTypes>, counts: boolean): Omit<Story, 'showPage'> {
  const chronicle = career.chronicle(run);
  const awards = counts ? enterRun(game.id, career, run, chronicle, new Date()) : undefined;
  const badges = awards ? badgesFor(awards, career) : [];
  // A portal allows no link out of its page, and an online game's deal is not known.
  const link = IS_PORTAL || !run.options.seed ? undefined : challengeLink(location.href, game.id, career, run.options);
  const spark = sparkline(chronicle.chart);
  const text = (signed: string | undefined): string =>
    shareText({ ...chronicle, game: game.id, won: run.won, spark, daily: awards?.daily, link: signed });
  return { game: game.id, career, chronicle, badges, boast: { score: chronicle.score, link, text } };
}

/** The game's own result screen, with the run's story and its replay. */
export function resultScreen(
  { game: { module }, table, stepsSinceResuming, challenge, isRetry }: ActiveMatch,
  { showPage, watch }: ResultActions,
): Layer {
  const { host: match, screen: tableScreen } = table;
  if (module.isPractice?.(match.options)) return layer('result', tableScreen.result());
  const replay = replayOf(match, tableScreen.journal, new Date().toISOString());
  if (!isRetry) keepReplay(replay);
  const run = runOf(module.game, replay) ?? partialRun(match, stepsSinceResuming);
  const isPersons = module.game.seats(match.position.context)[0] ?? false;
  const told = storyOf(module, run, isPersons && !isRetry);
  if (isRetry) told.badges.push({ symbol: 'restart', name: t('ads.title'), text: t('ads.uncounted') });
  const story = { ...told, challenge, showPage, watchReplay: () => watch(replay) };
  return layer('result', tableScreen.result(story));
}
