import { CHARACTER_COLOURS } from '../../assets/art/dobbelaars/characters';
import type { Dobbelaars } from '../../machines/dobbelaars/game';
import { BOSSES_TO_BEAT } from '../../rules/dobbelaars/bosses';
import { CHARACTER_IDS } from '../../rules/dobbelaars/cards';
import { playerAt } from '../../rules/dobbelaars/table';
import { best, sum } from '../../rules/shared/lists';
import { oneOf, seeded } from '../../rules/shared/random';
import type { Career, Chronicle, Run } from '../career/chronicle';
import { sentence } from '../language';
import { ACHIEVEMENTS } from './achievements';
import { type Fight, fightsOf } from './fights';
import { linkTo } from './link';
import { cardName, fighterName, quantity, t, theFighter } from './text';

const POINTS = { boss: 250, life: 10, roundSaved: 20 };
/** A boss beaten in fewer rounds than this earns more. */
const PAR_ROUNDS = 8;

function scoreOf({ final: { boss }, won }: Run<Dobbelaars>, fights: readonly Fight[]): number {
  const beaten = fights.filter((fight) => fight.won);
  const lives = fights.at(-1)?.lives.at(-1) ?? [];
  // The deepest dent counts, since a boss may heal.
  const left =
    fights.at(-1)?.cues.flatMap((cue) => ('after' in cue && cue.who === boss?.id ? cue.after.life : [])) ?? [];
  const dent = !won && boss ? POINTS.boss * (1 - Math.min(boss.life, ...left) / boss.maxLife) : 0;
  const health = won ? (POINTS.life * sum(lives)) / lives.length : 0;
  return Math.round(
    dent + health + sum(beaten.map(({ rounds }) => POINTS.boss + POINTS.roundSaved * Math.max(0, PAR_ROUNDS - rounds))),
  );
}

function momentsOf(fight: Fight): string[] {
  const { boss, won, rounds, blows, cues } = fight;
  const who = theFighter(boss);
  const hardest = best(blows, ({ count }) => count);
  const fallen = won ? cues.flatMap((cue) => (cue.type === 'player.fell' ? cue.who : [])) : [];
  return [
    hardest
      ? t('moments.blow', {
          who: theFighter(hardest.who),
          other: who,
          card: cardName(hardest.card),
          amount: quantity(hardest.count, 'damage'),
        })
      : [],
    fallen.map((id) => t('moments.fell', { who: theFighter(id), other: who })),
    t(won ? 'moments.won' : 'moments.lost', { who, count: rounds }),
  ].flat();
}

function chronicle(run: Run<Dobbelaars>): Chronicle {
  const { players, battle } = run.final;
  const fights = fightsOf(run);
  const { id } = playerAt(run.final, 0);
  const champion = players[battle?.champion ?? -1];
  const lives = fights.flatMap((fight) => fight.lives);
  const crowning = champion ? [t('journal.battle.won', { who: theFighter(champion.id) })] : [];
  return {
    score: scoreOf(run, fights),
    summary: t('moments.summary', {
      name: fighterName(id),
      beaten: fights.filter(({ won }) => won).length,
      of: BOSSES_TO_BEAT,
      count: sum(fights.map(({ rounds }) => rounds)),
    }),
    moments: [...fights.flatMap(momentsOf), ...crowning].map(sentence),
    chart: {
      title: t('moments.chart'),
      along: t('moments.along'),
      series: players.map((player) => ({
        label: fighterName(player.id),
        colour: CHARACTER_COLOURS[player.id],
        points: lives.map((all) => all[player.seat] ?? 0),
      })),
    },
    subjects: [{ group: 'character', id }, ...fights.map(({ boss, won }) => ({ group: 'boss', id: boss, won }))],
  };
}

export const career: Career<Dobbelaars> = {
  daily: (seed) => ({
    seed,
    seats: [{ person: true, character: oneOf(seeded(`${seed}:character`), CHARACTER_IDS) }],
    battle: true,
  }),
  link: linkTo,
  chronicle,
  achievements: ACHIEVEMENTS,
  t,
  subjectName: ({ id }) => fighterName(id),
};
