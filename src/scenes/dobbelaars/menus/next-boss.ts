import { arenaLook, VAULT_LOOK } from '../../../assets/art/dobbelaars/arenas';
import { type BossMood, bossFigure } from '../../../assets/art/dobbelaars/bosses';
import { characterFigure } from '../../../assets/art/dobbelaars/characters';
import { TABLE_COLOUR } from '../../../assets/art/dobbelaars/palette';
import { mysteryTile } from '../../../assets/art/dobbelaars/pieces/cards';
import { sway } from '../../../assets/art/paint/motion';
import { stageText } from '../../../narration/dobbelaars/stage';
import { fighterName, t } from '../../../narration/dobbelaars/text';
import { listOf } from '../../../platform/language';
import { bossesToGo, hasBoot } from '../../../rules/dobbelaars/bosses';
import type { View } from '../../../rules/dobbelaars/state';
import { moveChoice } from '../../play/context';
import type { Frame, Node } from '../../stage/node';
import type { Choice } from '../../widgets';
import { resultLayout } from '../../widgets/result-layout';
import { standing } from '../../widgets/scenery';
import type { Context } from '../context';
import type { TableSelection } from '../selection';

/** She has no marks and no Poison, so the first fight needs no glossary. */
export const FIRST_BOSS = 'sonya';

/** A boss among the cast. It steps aside for a lone player, who would otherwise stand in its face. */
export function bossPiece(id: string, mood: BossMood, { players }: View, frame?: Frame): (size: number) => Node[] {
  const aside = players.length === 1 && !frame?.portrait ? 0.4 : 0;
  return (size) => [standing('boss', bossFigure(id, Math.round(size * 0.9), mood), { x: size * aside, y: -6 })];
}

/** Before each boss: the goal, and the ways to find a foe. A newcomer is offered `startQuickly` first. */
export function gateNodes(
  context: Context,
  selection: TableSelection,
  frame: Frame,
  startQuickly?: () => void,
): Node[] {
  const { beaten, players } = context.view;
  const isOpen = context.moves('choose-boss').length > 0;
  const eager = { tone: 'go', beckons: true, rank: 10 } as const;
  const byLuck = (type: 'roll-for-boss' | 'draw-boss', look: Partial<Choice> = {}): Choice => {
    const [move] = context.moves(type);
    const named = { key: type, label: t(`choice.${type}`), ...look };
    return move ? moveChoice(context, move, named) : named;
  };
  const browse = (): void => {
    selection.isBrowsing = true;
  };
  const quick = {
    key: 'quick-start',
    label: t('choice.quick'),
    note: t('choice.quickAbout'),
    advances: true,
    ...eager,
  };
  // The dice never find a pack's boss.
  const [usual, other] = context.view.packs
    ? (['draw-boss', 'roll-for-boss'] as const)
    : (['roll-for-boss', 'draw-boss'] as const);
  const choices = [
    ...(startQuickly
      ? [{ ...quick, press: isOpen ? startQuickly : undefined }, byLuck(usual)]
      : [byLuck(usual, eager), byLuck(other)]),
    { key: 'browse', label: t('choice.browse'), press: isOpen ? browse : undefined },
  ];
  const mystery = (size: number): Node[] => [
    { key: 'unknown', x: 0, y: -size * 0.55, picture: mysteryTile(size * 0.62, size * 0.8), motion: sway(4, 2.4) },
  ];
  const scene = {
    look: startQuickly ? arenaLook(FIRST_BOSS) : VAULT_LOOK,
    wood: TABLE_COLOUR,
    title: context.view.quick ? t('setup.quick') : stageText(context.view),
    story: hasBoot(context.view) ? t('depth.goal') : t('choice.goal', { count: bossesToGo(context.view) }),
    facts: beaten.length > 0 ? t('ending.beaten', { bosses: listOf(beaten.map(fighterName)) }) : t('choice.how'),
    cast: players.map(({ id }) => ({ id, figure: (size: number) => characterFigure(id, size) })),
    centrepiece: startQuickly ? bossPiece(FIRST_BOSS, 'gloat', context.view, frame) : mystery,
  };
  return resultLayout(scene, false, choices, frame);
}
