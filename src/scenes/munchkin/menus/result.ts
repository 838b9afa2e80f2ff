import { adventurerFigure } from '../../../assets/art/munchkin/adventurer';
import { TABLE_COLOUR } from '../../../assets/art/munchkin/colours';
import { unbroken } from '../../../assets/art/munchkin/pieces/cards';
import { DEFEAT_LOOK, VICTORY_LOOK } from '../../../assets/art/munchkin/rooms';
import { bob } from '../../../assets/art/paint/motion';
import { symbol } from '../../../assets/art/ui/symbols';
import { playerName, t } from '../../../narration/munchkin/text';
import { listOf } from '../../../platform/language';
import { announce } from '../../../platform/live-region';
import { playSound } from '../../../platform/sound';
import { roundOf } from '../../../progress/munchkin/deeds';
import { endedByMiracle, playerAt, winnersOf } from '../../../rules/munchkin/players';
import type { View } from '../../../rules/munchkin/state';
import type { Shell } from '../../play/game-module';
import { RunResult } from '../../results/run-result';
import type { Node } from '../../stage/node';
import type { Screen } from '../../stage/screen';
import { type ResultLayout, resultChoices, resultLayout } from '../../widgets/result-layout';
import { standing } from '../../widgets/scenery';
import type { Story } from '../../widgets/story-panel';
import { adventurerOf } from '../faces';
import { showcaseOf } from './showcase';

export function resultScreen(
  shell: Pick<Shell, 'send' | 'stage'>,
  view: View,
  again: () => void,
  tale?: Story,
  held?: readonly number[],
): Screen {
  const winners = winnersOf(view) ?? [];
  const champion = playerAt(view, winners[0] ?? 0);
  const people = view.players.filter(({ person, seat }) => held?.includes(seat) ?? person);
  const isHappy = people.length === 0 || people.some(({ seat }) => winners.includes(seat));
  const names = (): string => listOf(winners.map((seat) => playerName(view, seat)));
  const ranking = view.players.toSorted((left, right) => right.level - left.level);
  const centrepiece = (size: number): Node[] => [
    standing('champion', adventurerFigure(adventurerOf(champion), size * 1.2, 'cheer'), { x: 0, y: 0 }),
    { key: 'crown', x: 0, y: -size * 1.28, picture: symbol('crown', size * 0.3), motion: bob(4, 1.6) },
  ];
  const ending = (): ResultLayout => ({
    look: isHappy ? VICTORY_LOOK : DEFEAT_LOOK,
    wood: TABLE_COLOUR,
    title:
      people.length === 1 && isHappy && winners.length === 1
        ? t('result.yours')
        : t(winners.length > 1 ? 'result.shared' : 'result.theirs', { names: names() }),
    story: t(endedByMiracle(view) ? 'result.miracle' : isHappy ? 'result.won' : 'result.lost', {
      names: names(),
      goal: view.goal,
      round: roundOf(view),
    }),
    facts: ranking
      .map(({ seat, level }) => unbroken(t('result.place', { name: playerName(view, seat), level })))
      .join(',   '),
    cast: ranking
      .filter((player) => player !== champion)
      .map((player) => ({
        id: player.character,
        figure: (size) =>
          adventurerFigure(adventurerOf(player), size * 0.85, winners.includes(player.seat) ? 'cheer' : 'slump'),
      })),
    centrepiece,
  });
  announce(`${ending().story} ${ending().facts}`);
  playSound(isHappy ? 'fanfare' : 'dirge');
  if (!tale) return { compose: (frame) => resultLayout(ending(), isHappy, resultChoices(shell, again), frame) };
  return new RunResult(shell.stage, tale, () => ({
    ending: ending(),
    showcase: showcaseOf(view, tale.chronicle),
    won: isHappy,
    choices: resultChoices(shell, again),
  }));
}
