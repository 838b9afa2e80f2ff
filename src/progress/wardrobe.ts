import * as v from 'valibot';
import { ownName } from '../lib/only-game';
import { Stored } from '../platform/storage';
import { starCount } from './adventure';
import { type RewardKind, type RewardOf, rewardsOf } from './rewards';

export type WornKind = Exclude<RewardKind, 'trophy'>;

/** For each kind: what was chosen, or null for nothing, and how many stars the player then had. */
const WARDROBE = v.record(v.string(), v.object({ id: v.nullable(v.string()), stars: v.number() }));

const stored = new Stored<v.InferOutput<typeof WARDROBE>>(ownName('wardrobe'), WARDROBE, {});

/** The player's choice, unless they have earned another of its kind since. Otherwise the newest. */
export function wornReward<Kind extends WornKind>(kind: Kind): RewardOf<Kind> | undefined {
  const held = starCount();
  const earned: RewardOf<Kind>[] = rewardsOf(kind).filter(({ stars }) => stars <= held);
  const [newest, choice] = [earned.at(-1), stored.read()[kind]];
  if (!newest || !choice || newest.stars > choice.stars) return newest;
  return choice.id === null ? undefined : (earned.find(({ id }) => id === choice.id) ?? newest);
}

export const chooseReward = (kind: WornKind, id: string | null): void =>
  stored.update((old) => ({ ...old, [kind]: { id, stars: starCount() } }));
