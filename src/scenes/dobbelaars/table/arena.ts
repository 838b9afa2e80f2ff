import { arenaLook, VICTORY_LOOK } from '../../../assets/art/dobbelaars/arenas';
import { TABLE_COLOUR } from '../../../assets/art/dobbelaars/palette';
import { glyphLine } from '../../../assets/art/dobbelaars/pieces/glyphs';
import { sheetPicture } from '../../../assets/art/dobbelaars/pieces/plates';
import { RED } from '../../../assets/art/ui/palette';
import { slab } from '../../../assets/art/ui/surfaces';
import { briefSpecialText } from '../../../narration/dobbelaars/describe';
import { stageText } from '../../../narration/dobbelaars/stage';
import { t } from '../../../narration/dobbelaars/text';
import { memoizePerLanguage } from '../../../platform/language';
import { strengthened, strengthenedSpecial, strongBehindDie } from '../../../rules/dobbelaars/boss-sheet';
import type { Special } from '../../../rules/dobbelaars/cards';
import { comingCollapse } from '../../../rules/dobbelaars/ceiling';
import { bossOf } from '../../../rules/dobbelaars/library';
import type { Fighter, View } from '../../../rules/dobbelaars/state';
import { centreOf, type Frame, type Node, type Rect } from '../../stage/node';
import { label } from '../../widgets';
import { scenery, table } from '../../widgets/scenery';
import type { Director } from '../action/director';
import { isFirstRoundOfAll } from '../bare-table';
import { facesTip } from '../faces';
import type { Layout } from '../layout';
import { asFeltBy, specialGlyphs, threatsGlyphs } from '../notation';
import type { TableSelection } from '../selection';
import { bossNodes, partyNodes, plateNodes } from './fighters';
import { twistNodes } from './twist';

const printedSheet = memoizePerLanguage(
  (boss: string, beaten: readonly string[], players: number, strong: number, die: number) => {
    const { faces, special } = bossOf(boss);
    const escalation = (id: string): Special => strengthenedSpecial(bossOf(id).escalation.special, strong);
    return {
      special: briefSpecialText(strengthenedSpecial(special, strong)),
      faces: faces.map((face) => threatsGlyphs(asFeltBy(players, strengthened(face, die)))),
      escalations: beaten.map((id) => [{ boss: id }, ...specialGlyphs(escalation(id), players)]),
    };
  },
  1,
);

export function sheetNode(view: View, { id, strong }: Pick<Fighter, 'id' | 'strong'>, rect: Layout['sheet']): Node {
  const { bossRolls, beaten, players } = view;
  const die = strongBehindDie(view);
  const sheet = { ...printedSheet(id, beaten, players.length, strong, die), rolled: bossRolls.map(({ face }) => face) };
  const control = {
    label: `${t('tips.bossDie')}. ${sheet.special}`,
    tip: facesTip(id, die, view.packs ?? []),
    rank: 80,
  };
  return {
    key: 'sheet',
    ...centreOf(rect),
    picture: sheetPicture(sheet, rect.width, rect.line),
    control,
    enter: { x: 80, alpha: 0 },
  };
}

function progressText(view: View): string {
  const { battle, round, quick, quest } = view;
  if (quick && round === 0) return '';
  if (quest?.lastRound) return t('table.roundOf', { round, of: quest.lastRound });
  if (quick) return t('table.roundOnly', { round });
  const stage = battle ? t('table.battle') : stageText(view);
  return round > 0 ? t('table.round', { stage, round }) : stage;
}

function progress(view: View, rect: Rect): Node[] {
  const text = progressText(view);
  if (!text || isFirstRoundOfAll(view)) return [];
  const isLast = view.round === view.quest?.lastRound;
  return [
    { key: 'progress-slab', ...centreOf(rect), picture: slab(rect.width, rect.height, isLast ? RED : undefined) },
    label(
      'progress',
      text,
      { size: 17, colour: '#ffeeb0' },
      { ...rect, x: rect.x + 3, width: rect.width - 8, height: rect.height - 3 },
    ),
  ];
}

/** Hangs over the fighters from the first warning on. */
function ceilingNotice(view: View, area: Rect): Node[] {
  const collapse = comingCollapse(view);
  if (!collapse) return [];
  const { round, count } = collapse;
  const words = round > view.round ? t('table.ceilingSoon', { round }) : t('table.ceiling');
  const picture = glyphLine([words, { sign: 'pierce' }, String(count)], 16);
  return [{ key: 'ceiling', x: centreOf(area).x, y: area.y + 14, picture, enter: { y: -40, alpha: 0 } }];
}

/** The room, the boss with all that it can do, and the party. */
export function arena(view: View, director: Director, selection: TableSelection, layout: Layout, frame: Frame): Node[] {
  const { boss, battle } = view;
  const { edge, ground } = layout;
  const left = frame.portrait ? 10 : layout.boss.x + 30;
  const ring = { x: left, y: 46, width: frame.width - left - 10, height: edge - 50 };
  const floor = battle ? ring : ground;
  return [
    scenery(boss ? arenaLook(boss.id) : VICTORY_LOOK, { ...frame, height: edge + 2 }, edge * 0.72),
    table(frame, edge, TABLE_COLOUR),
    ...(floor ? partyNodes(director, floor) : []),
    ...bossNodes(view, director, layout.boss),
    ...(boss && !isFirstRoundOfAll(view) ? [sheetNode(view, director.view.boss ?? boss, layout.sheet)] : []),
    ...twistNodes(director.view, layout.twist),
    ...progress(view, layout.progress),
    ...ceilingNotice(view, boss ? layout.boss : ring),
    ...plateNodes(view, director, selection, layout.plates),
  ];
}
