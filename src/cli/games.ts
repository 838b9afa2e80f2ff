import type { Arguments } from './arguments';
import { oneAmong, UsageError } from './arguments';
import type { CommandLineGame } from './game';

const GAMES: Record<string, () => Promise<{ default: CommandLineGame }>> = {
  naheulbeuk: () => import('./naheulbeuk'),
  munchkin: () => import('./munchkin'),
  dobbelaars: () => import('./dobbelaars'),
};

export const gameWithId = async (id: string): Promise<CommandLineGame | undefined> =>
  Object.hasOwn(GAMES, id) ? (await GAMES[id]?.())?.default : undefined;

export async function gameNamedIn({ words: [name] }: Arguments): Promise<CommandLineGame> {
  const ids = Object.keys(GAMES);
  const load = name === undefined ? undefined : GAMES[oneAmong('game', name, ids)];
  if (!load) throw new UsageError(`Name a game: ${ids.join(', ')}.`);
  return (await load()).default;
}

export const everyGame = (): Promise<CommandLineGame[]> =>
  Promise.all(Object.values(GAMES).map(async (load) => (await load()).default));
