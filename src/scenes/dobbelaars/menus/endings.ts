import { arenaLook, DEFEAT_LOOK, VICTORY_LOOK } from '../../../assets/art/dobbelaars/arenas';
import { characterFigure } from '../../../assets/art/dobbelaars/characters';
import { TABLE_COLOUR } from '../../../assets/art/dobbelaars/palette';
import { symbol } from '../../../assets/art/ui/symbols';
import { required } from '../../../lib/lists';
import { specialText } from '../../../narration/dobbelaars/describe';
import { fighterName, t, theFighter } from '../../../narration/dobbelaars/text';
import { listOf, sentence } from '../../../platform/language';
import { announce } from '../../../platform/live-region';
import { afterAnyAd } from '../../../platform/portals';
import { playSound } from '../../../platform/sound';
import { depthRecord } from '../../../progress/dobbelaars/depth';
import { bossesToGo, depthCleared, hasBoot, lifeOfEscalation } from '../../../rules/dobbelaars/bosses';
import { bossOf } from '../../../rules/dobbelaars/library';
import type { Player, View } from '../../../rules/dobbelaars/state';
import { moveChoice } from '../../play/context';
import type { Shell } from '../../play/game-module';
import { RunResult } from '../../results/run-result';
import type { Frame, Node } from '../../stage/node';
import type { Screen } from '../../stage/screen';
import type { Choice } from '../../widgets';
import { type ResultLayout, resultChoices, resultLayout } from '../../widgets/result-layout';
import { standing } from '../../widgets/scenery';
import type { Story } from '../../widgets/story-panel';
import type { Context } from '../context';
import { whoseMove } from '../table/buttons';
import { bossPiece } from './next-boss';
import { showcaseOf } from './showcase';

const castOf = ({ players }: View, cheers: (player: Player) => boolean): ResultLayout['cast'] =>
  players.map((player) => ({
    id: player.id,
    figure: (size) => characterFigure(player.id, size, cheers(player) ? 'cheer' : 'slump'),
  }));

/** How deep the party has come, against the record. */
function depthText(view: View): string {
  const [count, record] = [depthCleared(view), depthRecord()];
  if (count > record && view.players[0]?.person) return t('depth.beaten', { count });
  const reached = count > 0 ? t('depth.reached', { count }) : t('depth.boot');
  return record > 0 ? `${reached} ${t('depth.record', { count: record })}` : reached;
}

/** Between two bosses: what the beaten one leaves behind. */
export function spoilsNodes(context: Omit<Context, 'stage' | 'complain'>, frame: Frame): Node[] {
  const { view } = context;
  const id = required(view.beaten.at(-1), 'a beaten boss');
  const { special } = bossOf(id).escalation;
  const choice = (type: 'proceed' | 'go-home', look: Omit<Choice, 'key'>): Choice => {
    const [move] = context.moves(type);
    if (!move) return { key: type, ...look };
    const plain = moveChoice(context, move, { key: type, ...look });
    return type === 'proceed' ? { ...plain, press: () => afterAnyAd(() => context.play(move)) } : plain;
  };
  const eager = { tone: 'go', beckons: true } as const;
  const choices = hasBoot(view)
    ? [
        choice('proceed', { label: t('depth.go'), note: t('depth.safe'), ...eager }),
        choice('go-home', { label: t('depth.home') }),
      ]
    : [choice('proceed', { label: t('spoils.next'), ...eager })];
  const lives = view.players.map((player) => `${fighterName(player.id)} ${player.life}/${player.maxLife}`);
  const scene = {
    look: arenaLook(id),
    wood: TABLE_COLOUR,
    title: t('spoils.title', { name: fighterName(id) }),
    story: hasBoot(view)
      ? `${depthText(view)} ${t('depth.story')}`
      : t('spoils.story', { count: bossesToGo(view), life: lifeOfEscalation(view, id) }),
    facts: `${specialText(special)}\n${t('spoils.life', { lives: listOf(lives) })}`,
    cast: castOf(view, () => true),
    centrepiece: bossPiece(id, 'hurt', view, frame),
  };
  return resultLayout(scene, true, choices, frame);
}

function verdict(view: View, frame?: Frame): ResultLayout {
  const { outcome, boss, beaten, battle, players } = view;
  const won = outcome === 'won';
  const champion = players[battle?.champion ?? -1];
  const fallen = won && boss ? [...beaten, boss.id] : beaten;
  const facts = [
    hasBoot(view)
      ? depthText(view)
      : fallen.length > 0
        ? t('ending.beaten', { bosses: listOf(fallen.map(fighterName)) })
        : t('ending.none'),
    boss && (!won || hasBoot(view)) ? t('ending.left', { name: fighterName(boss.id), count: boss.life }) : [],
  ];
  const crown = (size: number): Node[] => [
    { key: 'crown', x: 0, y: -size * 1.1, picture: symbol('crown', size * 0.3) },
  ];
  const winner =
    champion &&
    ((size: number) => [
      standing('champion', characterFigure(champion.id, size, 'cheer'), { x: 0, y: 0 }),
      ...crown(size),
    ]);
  return {
    look: won ? VICTORY_LOOK : DEFEAT_LOOK,
    wood: TABLE_COLOUR,
    title: t(won ? 'ending.won' : 'ending.lost'),
    story: champion
      ? sentence(t('journal.battle.won', { who: theFighter(champion.id) }))
      : t(`journal.game.${outcome}`),
    facts: battle ? t(`journal.game.${outcome}`) : facts.flat().join('\n'),
    cast: castOf(view, () => won && !champion).filter(({ id }) => id !== champion?.id),
    // The boot stands in the middle of the victory scene, so the cast leaves it a place.
    centrepiece:
      winner ?? (!won && boss ? bossPiece(boss.id, 'gloat', view, frame) : () => [{ key: 'gap', x: 0, y: 0 }]),
  };
}

/** Victory or defeat, with the challenge to the Battle. Each person answers in turn. */
export function endingNodes(context: Context, frame: Frame): Node[] {
  const { view } = context;
  const [retire] = context.moves('retire');
  const note = retire && whoseMove(view, retire);
  const choices: Choice[] = retire
    ? [
        moveChoice(
          context,
          { ...retire, type: 'enter-battle' },
          { key: 'enter-battle', label: t('ending.battle'), note: note ?? t('ending.about'), tone: 'danger' },
        ),
        moveChoice(context, retire, { key: 'retire', label: t('ending.retire'), note, rank: 20 }),
      ]
    : [{ key: 'waiting', label: t('ending.battle') }];
  return resultLayout(verdict(view, frame), view.outcome === 'won', choices, frame);
}

export function resultScreen(
  shell: Pick<Shell, 'send' | 'stage'>,
  view: View,
  again: () => void,
  tale?: Story,
): Screen {
  const { story, facts } = verdict(view);
  const won = view.outcome === 'won';
  announce(`${story} ${facts}`);
  playSound(won || view.battle ? 'fanfare' : 'dirge');
  if (!tale) return { compose: (frame) => resultLayout(verdict(view, frame), won, resultChoices(shell, again), frame) };
  return new RunResult(shell.stage, tale, (frame) => ({
    ending: verdict(view, frame),
    showcase: showcaseOf(view, tale.chronicle),
    won,
    choices: resultChoices(shell, again),
  }));
}
