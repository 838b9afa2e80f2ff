import { checkOf } from '../invariants';
import { moveCheckerOf } from '../moves';
import { BOSS_RULES } from './boss';
import type { Cue } from './cues';
import { FIGHT_RULES } from './fight';
import type { Move, Refusal, Rules } from './moves';
import { SHOWDOWN_RULES } from './showdown';
import { MARK, SPEED_RULES } from './speed';
import type { State, Table } from './state';
import { foeOf, isIn } from './table';

export const RULEBOOK: Rules<Move['type']> = { ...FIGHT_RULES, ...SPEED_RULES, ...BOSS_RULES, ...SHOWDOWN_RULES };

export const { ruleFor, isLegal } = moveCheckerOf<Table, State, Move, Cue, Refusal>(RULEBOOK, isIn);

export const violations = checkOf<State>({
  'points are never below what this act brought, nor that below nothing': ({ players }) =>
    players.every(({ points, gained }) => gained >= 0 && points >= gained),
  'at most one act is on the table': ({ fight, jugglers, boss, showdown }) =>
    [fight, jugglers, boss, showdown].filter(Boolean).length <= 1,
  'the clock has not run past its end': ({ left }) => left >= 0,
  "a foe's life is within its bounds": (state) => {
    const { life = 0, maxLife = 0 } = foeOf(state) ?? {};
    return life >= 0 && life <= maxLife;
  },
  'nobody has caught more than the mark': ({ jugglers }) => (jugglers ?? []).every(({ catches }) => catches <= MARK),
});
