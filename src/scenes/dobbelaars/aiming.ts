import { characterHead } from '../../assets/art/dobbelaars/characters';
import { journalLine } from '../../platform/dobbelaars/journal';
import { cardName, fighterName, t } from '../../platform/dobbelaars/text';
import { boonBy } from '../../rules/dobbelaars/effects';
import { actionOf } from '../../rules/dobbelaars/library';
import type { MoveOf } from '../../rules/dobbelaars/moves';
import { aimsFor } from '../../rules/dobbelaars/placing';
import { preview } from '../../rules/dobbelaars/preview';
import type { Die, Player, Table } from '../../rules/dobbelaars/state';
import { playerAt, standing } from '../../rules/dobbelaars/table';
import { sum } from '../../rules/shared/lists';
import { moveChoice } from '../kit/desk';
import type { Choice } from '../kit/widgets';
import type { Desk } from './desk';
import { changesIn } from './notation';

type Play = MoveOf<'play'>;

/** These dice on this card, once for each player that it may be aimed at. */
export function playsOf(table: Table, actor: Player, card: string, dice: readonly Die[]): Play[] {
  const values = dice.map(({ value }) => value);
  const play = { type: 'play', seat: actor.seat, card, dice: dice.map(({ id }) => id) } as const;
  return aimsFor(table, actor, card, values).map((aim) => ({ ...play, ...aim }));
}

function targetLook(table: Table, player: Player, move: Play): Omit<Choice, 'press'> {
  const { id, life, maxLife } = player;
  const cues = preview(table, move)?.cues.filter((cue) => 'who' in cue && cue.who === id && changesIn(cue).length > 0);
  const [first] = cues ?? [];
  const note = first ? journalLine(first) : t('short.nothing');
  return {
    key: `aim:${id}`,
    label: t('aim.target', { name: fighterName(id), life, max: maxLife }),
    note: cues && cues.length > 1 ? `${note} …` : note,
    art: characterHead(id, 44),
  };
}

/** One press hands out one point; the last one plays the card. */
function shareOut(desk: Desk, move: Play, shares: number[]): void {
  const left = sum(move.shares ?? []) - sum(shares);
  if (left === 0) {
    desk.ask(null);
    desk.play({ ...move, shares });
    return;
  }
  const what = t(`stats.${boonBy(actionOf(move.card), 'distribute')?.boon}`);
  const choices = standing(desk.view).map((player): Choice => {
    const share = shares[player.seat] ?? 0;
    return {
      ...targetLook(desk.view, player, move),
      note: t('aim.share', { count: share, what }),
      advances: true,
      press: () => shareOut(desk, move, shares.with(player.seat, share + 1)),
    };
  });
  const text = t('aim.distribute', { count: left, what });
  desk.ask(() => ({ key: 'aim', title: cardName(move.card), text, choices, columns: 2 }));
}

/** Plays a card, asking first whom it is for when there is a choice. */
export function aimAndPlay(desk: Desk, plays: readonly Play[]): void {
  const { view } = desk;
  const [first] = plays;
  if (!first) return;
  if (plays.length === 1) desk.play(first);
  else if (first.shares && !view.battle)
    shareOut(
      desk,
      first,
      first.shares.map(() => 0),
    );
  else {
    const choices = plays.map((move) =>
      moveChoice(desk, move, targetLook(view, playerAt(view, move.foe ?? move.ally ?? move.seat), move)),
    );
    const text = t(view.battle ? 'aim.foe' : 'aim.ally');
    desk.ask(() => ({ key: 'aim', title: cardName(first.card), text, choices, columns: 2 }));
  }
}
