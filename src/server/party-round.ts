import * as v from 'valibot';
import { partyBots } from '../bots/party';
import { type PartyRound, partyRound } from '../machines/party/game';
import { castOf, MAX_SEATS, MIN_SEATS } from '../rules/party/round';
import { TITLES, type Title } from '../rules/party/state';
import type { OnlineGame } from './game';

const SETUP = v.pipe(
  v.object({ only: v.optional(v.picklist(TITLES)) }),
  v.transform((options) => ({ characters: [null], options })),
);

export const onlinePartyRound: OnlineGame<PartyRound> = {
  game: partyRound,
  bots: partyBots,
  seatRange: { min: MIN_SEATS, max: MAX_SEATS },
  charactersFor: ({ only }) => castOf(only as Title | undefined),
  setupSchema: SETUP,
  seatOption: ({ character, person, name }) => ({ character, person, ...(name && { name }) }),
  // No phase waits for anybody, but whoever does nothing through a whole act has walked off.
  isAwaited: ({ phase }) => phase !== 'podium',
  outdates: ({ isNewPhase }) => isNewPhase,
};
