import type { Picture } from '../assets/art/paint/picture';
import { streakOf } from '../platform/career/daily';
import { ledgerOf } from '../platform/career/ledger';
import { shareText } from '../platform/career/share';
import { t } from '../platform/language';
import { element, page, pageButton } from './elements';
import { pictureElement } from './pictures';
import { sharing } from './sharing';

export interface DailyGame {
  id: string;
  cover(width: number, height: number): Picture;
  /** It has a game in progress, which the challenge would replace. */
  isSaved: boolean;
  play(): void;
}

function challenge({ id, cover, isSaved, play }: DailyGame, day: string): HTMLElement {
  const { dailies } = ledgerOf(id).read();
  const streak = streakOf(Object.keys(dailies), day);
  const result = dailies[day];
  const game = t(`games.${id}.name`);
  const label = t(result ? 'daily.retry' : 'daily.play');
  const boast = result && shareText({ ...result, game: id, daily: { day, streak } });
  return element(
    'article',
    { className: 'challenge' },
    pictureElement(cover(300, 120)),
    element('h3', {}, game),
    element('p', {}, streak > 0 ? t('daily.streak', { count: streak }) : t('daily.noStreak')),
    pageButton(label, play, { className: 'go', ariaLabel: `${label}: ${game}` }),
    ...(isSaved ? [element('p', { className: 'page-status' }, t('replaces'))] : []),
    ...(boast ? [sharing([{ label: t('share.result'), text: boast }])] : []),
  );
}

export const dailyPage = (games: readonly DailyGame[], day: string, close: () => void): HTMLElement =>
  page(
    t('daily.title'),
    close,
    element('p', {}, t('daily.about')),
    element('div', { className: 'columns narrow' }, ...games.map((game) => challenge(game, day))),
  );
