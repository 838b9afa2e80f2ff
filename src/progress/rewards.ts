import { PACK_PRICES, PRICES } from './prices';

export type RewardKind = keyof typeof PRICES;
export const REWARD_KINDS = Object.keys(PRICES) as RewardKind[];

export interface RewardOf<Kind extends RewardKind> {
  kind: Kind;
  /** Its name is under `rewards.<id>`. */
  id: keyof (typeof PRICES)[Kind];
  /** How many of the Adventure's stars earn it. */
  stars: number;
}

export type Reward = { [Kind in RewardKind]: RewardOf<Kind> }[RewardKind];

/** Cheapest first. */
export const REWARDS: readonly Reward[] = REWARD_KINDS.flatMap((kind) =>
  Object.entries(PRICES[kind]).map(([id, stars]) => ({ kind, id, stars }) as Reward),
).sort((first, second) => first.stars - second.stars);

export const rewardsOf = <Kind extends RewardKind>(kind: Kind) =>
  REWARDS.filter((reward) => reward.kind === kind) as (Reward & RewardOf<Kind>)[];

export interface PackReward {
  kind: 'pack';
  id: string;
  game: string;
  /** In the game's list of packs, from 0. */
  place: number;
  stars: number;
}

export const PACK_REWARDS: readonly PackReward[] = Object.entries(PACK_PRICES).flatMap(([game, prices]) =>
  prices.map((stars, place) => ({ kind: 'pack' as const, id: `${game}:${place}`, game, place, stars })),
);

/** Anything that stars earn: a reward for the wardrobe, or a pack. */
export type Prize = Reward | PackReward;

/** Cheapest first. */
export const PRIZES: readonly Prize[] = [...REWARDS, ...PACK_REWARDS].sort(
  (first, second) => first.stars - second.stars,
);

export const prizesBetween = (before: number, after: number): Prize[] =>
  PRIZES.filter(({ stars }) => stars > before && stars <= after);

export const nextPrize = (held: number): Prize | undefined => PRIZES.find(({ stars }) => stars > held);
