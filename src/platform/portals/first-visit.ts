import * as v from 'valibot';
import { Parameters } from '../parameters';
import { Stored } from '../storage';
import { IS_PORTAL } from './build';

const GUIDED_DUNGEON = 'game=naheulbeuk&scenario=intro';
const OPENERS = ['game', 'test', 'dungeon', 'mode'];

/** The URL's query. On a portal, a new player whose link asks for nothing lands in the guided dungeon. */
export function openingQuery(search: string): string {
  if (!IS_PORTAL) return search;
  const visited = new Stored('visited', v.boolean(), false);
  const linked = new Parameters(search, () => undefined);
  if (visited.read() || OPENERS.some((name) => linked.text(name))) return search;
  visited.update(() => true);
  return `${GUIDED_DUNGEON}&${search.slice(1)}`;
}
