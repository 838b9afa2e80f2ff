import * as v from 'valibot';
import { ownName } from '../../lib/only-game';
import { Parameters } from '../parameters';
import { Stored } from '../storage';
import { IS_PORTAL } from './build';

const OPENERS = ['game', 'quest', 'test', 'dungeon', 'mode'];

/** The URL's query. On a portal, a new player whose link asks for nothing lands in the first quest. */
export function openingQuery(search: string, firstQuest: string): string {
  if (!IS_PORTAL) return search;
  const visited = new Stored(ownName('visited'), v.boolean(), false);
  const linked = new Parameters(search, () => undefined);
  if (visited.read() || OPENERS.some((name) => linked.text(name))) return search;
  visited.update(() => true);
  return `quest=${firstQuest}&${search.slice(1)}`;
}
