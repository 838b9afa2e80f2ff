import * as v from 'valibot';
import type { TableGame } from '../protocol/messages';
import { onlineDobbelaars } from './dobbelaars';
import type { OnlineGame, Setup } from './game';
import { onlineMunchkin } from './munchkin';
import { onlineNaheulbeuk } from './naheulbeuk';
import { onlinePartyRound } from './party-round';

export const GAMES: Record<TableGame, OnlineGame> = {
  naheulbeuk: onlineNaheulbeuk,
  dobbelaars: onlineDobbelaars,
  munchkin: onlineMunchkin,
  party: onlinePartyRound,
};

/** Undefined for options that the game does not have. */
export function readSetup(game: TableGame, options: unknown): Setup | undefined {
  const parsed = v.safeParse(GAMES[game].setupSchema, options ?? {}, { abortEarly: true });
  if (!parsed.success) return undefined;
  const cast = GAMES[game].charactersFor(parsed.output.options);
  return parsed.output.characters.every((id) => id === null || cast.includes(id)) ? parsed.output : undefined;
}
