import type { Chapter, Fight, Fighter, Hero, RoomState, State, Trial } from './state';

// The parts copied at every move name their fields, which is several times quicker than spreading them.

const copyOfHero = (hero: Hero): Hero => ({
  seat: hero.seat,
  id: hero.id,
  person: hero.person,
  status: hero.status,
  level: hero.level,
  wounds: hero.wounds,
  xp: hero.xp,
  gold: hero.gold,
  items: hero.items.slice(),
  standing: hero.standing,
  feats: { blows: hero.feats.blows, words: hero.feats.words, trades: hero.feats.trades, tests: hero.feats.tests },
});

const copyOfRoom = (room: RoomState): RoomState => ({
  index: room.index,
  number: room.number,
  agenda: room.agenda.slice(),
  tale: room.tale.slice(),
  unread: room.unread,
  them: room.them,
  lastTallies: room.lastTallies,
  lastScore: room.lastScore,
  skipped: room.skipped,
  spellCast: room.spellCast,
});

const copyOfFighter = (fighter: Fighter): Fighter => ({
  seat: fighter.seat,
  hand: fighter.hand.slice(),
  attacks: fighter.attacks.slice(),
  talentLeft: fighter.talentLeft,
  feast: fighter.feast,
  arrow: fighter.arrow,
  shot: fighter.shot,
  extraHits: fighter.extraHits,
  tradesLeft: fighter.tradesLeft,
});

const copyOfFight = (fight: Fight): Fight => ({
  step: fight.step,
  enemy: fight.enemy,
  power: fight.power,
  resistance: fight.resistance,
  colour: fight.colour,
  clock: fight.clock,
  fighters: fight.fighters.map(copyOfFighter),
  discards: fight.discards.slice(),
  offers: fight.offers.slice(),
  refused: fight.refused.slice(),
  trickAsked: fight.trickAsked,
  avoided: fight.avoided,
  ended: fight.ended,
  scapegoat: fight.scapegoat,
  reckoning: fight.reckoning,
});

function copyOfTrial(trial: Trial): Trial {
  const { clock, pairs } = trial;
  return {
    ...trial,
    clock: clock && { ...clock },
    pairs: pairs && { ...pairs, faces: pairs.faces.slice(), open: pairs.open.slice(), flips: pairs.flips.slice() },
  };
}

function withOpenChapter(chronicle: Chapter[]): Chapter[] {
  const open = chronicle.at(-1);
  return open ? chronicle.with(-1, { room: open.room, events: open.events.slice(), fallen: open.fallen.slice() }) : [];
}

/** A state for a rule to change. It shares what no rule changes in place: options, steps, cues, attacks, past rooms. */
export function copyOfState(state: State): State {
  const { reserve, boxed, spoils, ballot, fight, trial, rest, death, hidden } = state;
  return {
    // Spelling these out too would leave XState's `assign` to build a slow object, as V8 would not know the shape.
    ...state,
    heroes: state.heroes.map(copyOfHero),
    room: copyOfRoom(state.room),
    restTokens: state.restTokens.slice(),
    reserve: { gold: reserve.gold, xp: reserve.xp, booklets: reserve.booklets.slice() },
    searchDiscards: state.searchDiscards.slice(),
    boxed: { cards: boxed.cards.slice(), booklets: boxed.booklets.slice() },
    spoils: { items: spoils.items.slice(), gold: spoils.gold },
    finds: state.finds.map((find) => ({ ...find })),
    ballot: ballot && { ...ballot, votes: { ...ballot.votes } },
    ready: state.ready.slice(),
    fight: fight && copyOfFight(fight),
    trial: trial && copyOfTrial(trial),
    rest: rest && { ...rest, requests: rest.requests.slice(), declined: rest.declined.slice() },
    death: death && { ...death },
    chronicle: withOpenChapter(state.chronicle),
    hidden: {
      rng: hidden.rng,
      searchDeck: hidden.searchDeck.slice(),
      fightDeck: hidden.fightDeck.slice(),
      tiles: hidden.tiles,
      booklets: hidden.booklets,
    },
  };
}
