// A portal build with `--only` replaces this module.

/** The stars that earn each. */
export const PRICES = {
  outfit: { duck: 4, toadstool: 16, propeller: 31, pirate: 55, cake: 83, octopus: 114, dragon: 143, crown: 180 },
  dice: { melon: 1, biscuit: 22, snake: 43, ice: 69, lava: 98, gold: 154 },
  back: { picnic: 7, tiger: 25, pyjamas: 49, shark: 76, rainbow: 106, hoard: 133 },
  trophy: { spoon: 13, boot: 37, ghost: 62, fish: 90, egg: 123, cup: 166 },
};

/** The stars that open each of a game's packs, in the order of its list. */
export const PACK_PRICES = { dobbelaars: [10, 40, 65], munchkin: [19, 46, 79], naheulbeuk: [28, 52, 94] };
