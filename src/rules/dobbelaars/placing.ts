import { sum, unique } from '../shared/lists';
import type { Action } from './cards';
import { boonBy, foeOf, isHostile, keeperOf, measuresOf, sizeOf } from './effects';
import { actionOf, isCurse, needOf } from './library';
import type { Aim, MoveOf, Refusal } from './moves';
import { fits, waysToMeet } from './needs';
import type { Die, Player, Table } from './state';
import { allDice, cardsOf, isPlaced, isStanding, ownerOf, playerAt, standing } from './table';

type Details = Omit<MoveOf<'play'>, 'type' | 'seat'>;

/** Curses and Group cards take anybody's dice. */
export const isCommon = (card: string): boolean => isCurse(card) || actionOf(card).group === true;
export const isSpent = (table: Table, card: string): boolean =>
  isPlaced(table, card) && (isCurse(card) || !actionOf(card).reusable);

export const mayTouch = (actor: Player, owner: Player): boolean => actor.person || !owner.person || owner.sharesDice;
const isHeld = (table: Table, die: Die): boolean => playerAt(table, die.seat).marks.tentacle.includes(die.value);

/** The cards on which a player could still place dice this round. */
export function openCards(table: Table, player: Player): string[] {
  const lent = table.battle
    ? []
    : table.players.flatMap((other) => (other === player ? [] : other.treasures.filter(isCommon)));
  return [...cardsOf(player), ...lent, ...table.curses].filter((card) => !isSpent(table, card));
}

export function refusalToAct(table: Table, player: Player): Refusal | false {
  if (table.battle && table.battle.turn !== player.seat) return 'not-your-turn';
  return player.done && 'turn-over';
}

/** How much a card has to Distribute, with these dice on it. */
export function amountToShare(table: Table, actor: Player, action: Action, values: readonly number[]): number {
  const measures = measuresOf(table, keeperOf(table, action.id, actor), foeOf(table, {}), values);
  return sizeOf(boonBy(action, 'distribute')?.amount ?? 0, measures);
}

function refusalToAim(table: Table, actor: Player, action: Action, values: number[], aim: Aim): Refusal | false {
  const isUp = (seat = -1): boolean => isStanding(table, table.players[seat]);
  if (table.battle && isHostile(action) && (!isUp(aim.foe) || aim.foe === actor.seat)) return 'bad-target';
  if (boonBy(action, 'give') && !isUp(aim.ally)) return 'bad-target';
  if (!boonBy(action, 'distribute')) return false;
  const { shares = [] } = aim;
  const isFair = shares.every((share, seat) => share === 0 || (Number.isInteger(share) && share > 0 && isUp(seat)));
  return (
    (!isFair || shares.length > table.players.length || sum(shares) !== amountToShare(table, actor, action, values)) &&
    'bad-shares'
  );
}

function refusalOfDice(table: Table, actor: Player, card: string, dice: Die[]): Refusal | false {
  const payers = unique(dice.map(({ seat }) => seat));
  if (!isCommon(card) && payers.some((seat) => seat !== actor.seat)) return 'own-dice-only';
  if (
    !fits(
      needOf(card),
      dice.map(({ value }) => value),
    )
  )
    return 'does-not-fit';
  if (!payers.includes(actor.seat)) return 'own-die-needed';
  if (needOf(card).partners && payers.length < 2) return 'two-players-needed';
  if (!payers.every((seat) => mayTouch(actor, playerAt(table, seat)))) return 'dice-not-shared';
  return dice.some((die) => isHeld(table, die)) && 'tentacled';
}

export function refusalToPlay(table: Table, move: MoveOf<'play'>): Refusal | false {
  const { card } = move;
  const actor = playerAt(table, move.seat);
  const owner = ownerOf(table, card);
  if (!isStanding(table, actor)) return 'defeated';
  if (!owner && !table.curses.includes(card)) return 'no-such-card';
  if (owner && owner !== actor && (table.battle || !isCommon(card))) return 'not-yours';
  if (isSpent(table, card)) return owner ? 'already-used' : 'already-lifted';
  const dice = allDice(table).filter(({ id }) => move.dice.includes(id));
  if (dice.length !== move.dice.length) return 'no-such-die';
  return (
    refusalToAct(table, actor) ||
    refusalOfDice(table, actor, card, dice) ||
    (owner !== undefined &&
      refusalToAim(
        table,
        actor,
        actionOf(card),
        dice.map(({ value }) => value),
        move,
      ))
  );
}

/** Each single target; Distribute allows any other sharing too. */
export function aimsFor(table: Table, actor: Player, card: string, values: readonly number[]): Aim[] {
  if (isCurse(card)) return [{}];
  const action = actionOf(card);
  const others = standing(table).filter((player) => player !== actor);
  const friends = table.battle ? [actor] : [actor, ...others];
  let aims: Aim[] = [{}];
  if (boonBy(action, 'give')) aims = friends.map(({ seat }) => ({ ally: seat }));
  if (boonBy(action, 'distribute')) {
    const amount = amountToShare(table, actor, action, values);
    aims = friends.map((friend) => ({ shares: table.players.map((player) => (player === friend ? amount : 0)) }));
  }
  if (!table.battle || !isHostile(action)) return aims;
  return others.flatMap(({ seat }) => aims.map((aim) => ({ ...aim, foe: seat })));
}

/** Dice showing these values: the held ones, then the earliest in the pool. Null when there are none. */
function gather(values: readonly number[], held: readonly Die[], pool: readonly Die[]): Die[] | null {
  const dice: Die[] = [];
  for (const value of values) {
    const isFree = (die: Die): boolean => die.value === value && !dice.includes(die);
    const die = held.find(isFree) ?? pool.find(isFree);
    if (!die) return null;
    dice.push(die);
  }
  return held.every((die) => dice.includes(die)) ? dice : null;
}

/** Sets of dice that fill a card and include those held: one for each set of values, the player's own dice first. */
export function fillings(table: Table, actor: Player, card: string, held: readonly Die[] = []): Die[][] {
  const need = needOf(card);
  const free = (player: Player): Die[] => player.dice.filter((die) => !isHeld(table, die));
  const own = free(actor);
  const lenders =
    isCommon(card) && need.count[1] > 1
      ? table.players.filter((other) => other !== actor && mayTouch(actor, other))
      : [];
  const lent = lenders.flatMap(free);
  const isOwn = ({ seat }: Die): boolean => seat === actor.seat;
  if (!need.partners) {
    const pool = [...own, ...lent];
    return waysToMeet(need)
      .map((values) => gather(values, held, pool))
      .filter((dice): dice is Die[] => dice?.some(isOwn) === true);
  }
  const leads = held.some(isOwn)
    ? [held]
    : own.filter((die) => own.find(({ value }) => value === die.value) === die).map((die) => [die, ...held]);
  return leads
    .flatMap((lead) => waysToMeet(need).map((values) => gather(values, lead, lent)))
    .filter((dice) => dice !== null);
}

export function playsFor(table: Table, seat: number): Details[] {
  const actor = playerAt(table, seat);
  if (actor.dice.length === 0 || refusalToAct(table, actor)) return [];
  return openCards(table, actor).flatMap((card) =>
    fillings(table, actor, card).flatMap((dice) =>
      aimsFor(
        table,
        actor,
        card,
        dice.map(({ value }) => value),
      ).map((aim) => ({ card, dice: dice.map(({ id }) => id), ...aim })),
    ),
  );
}
