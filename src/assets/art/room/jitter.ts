/** A repeatable number from 0 up to 1 for each pair of arguments. */
export function jitter(index: number, salt = 0): number {
  let hash = Math.imul(Math.round(index * 16) + 97, 0x9e3779b1) ^ Math.imul(Math.round(salt * 16) + 31, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Like `jitter`, from -reach to reach. */
export const spread = (reach: number, index: number, salt = 0): number => (jitter(index, salt) * 2 - 1) * reach;

export const seedOf = (name: string): number =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index));

/** The item at an index that wraps round. */
export const nth = <Item>(items: readonly Item[], index: number): Item => items.at(index % items.length) as Item;
