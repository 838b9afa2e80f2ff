import { CAST } from '../../assets/art/castle/cast';
import { box, line, sunburst } from '../../assets/art/paint/cel';
import { bob, sway } from '../../assets/art/paint/motion';
import { picture } from '../../assets/art/paint/picture';
import { BACK_PATTERNS } from '../../assets/art/rewards/backs';
import { DICE_SETS } from '../../assets/art/rewards/dice';
import { HATS } from '../../assets/art/rewards/hats';
import { dieFace, IVORY } from '../../assets/art/ui/dice';
import { BLUE, GOLD, GREEN, NIGHT, RED, VIOLET, WHITE } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { t } from '../../narration/quests';
import type { Reward, RewardKind } from '../../progress/rewards';
import { centreOf, type Node, type Rect } from '../stage/node';
import { scaled } from '../stage/poses';
import { label } from '../widgets';
import { standing } from '../widgets/scenery';
import { rewardName, rewardPicture, rewardSilhouette } from './reward-look';

/** A reward, or a kind with nothing worn. */
export type Shown = Reward | { kind: 'outfit' | 'dice' | 'back'; id?: undefined };

const CAPTION = 66;
const BACKDROPS: Record<RewardKind, string> = { outfit: VIOLET, dice: BLUE, back: GREEN, trophy: RED };

/** In use, around the origin, within a square of this side. */
function modelled({ kind, id }: Shown, size: number): Node[] {
  if (kind === 'dice') {
    const colours = id ? DICE_SETS[id] : IVORY;
    return [6, 3, 5].map((value, index) => ({
      key: `die:${index}`,
      x: (index - 1) * size * 0.3,
      y: size * (index === 1 ? -0.22 : 0.24),
      angle: (index - 1) * 12,
      motion: bob(4, 1.6, index / 3),
      picture: dieFace(value, 6, Math.round(size * 0.38), colours),
    }));
  }
  const { cardBack } = CAST;
  if (kind === 'back' && cardBack) {
    const pattern = id ? { id, paint: BACK_PATTERNS[id] } : null;
    return (['door', 'treasure'] as const).map((deck, index) => ({
      key: deck,
      x: (index - 0.5) * size * 0.5,
      y: 0,
      angle: (index - 0.5) * 14,
      motion: sway(2, 3, index / 2),
      picture: cardBack(deck, Math.round(size * 0.52), Math.round(size * 0.68), pattern),
    }));
  }
  const hat = kind === 'outfit' && id ? { id, draw: HATS[id] } : null;
  return [
    standing('hero', CAST.hero(size * 0.72, hat), { x: -size * 0.3, y: size * 0.42 }),
    standing('fighter', CAST.friend(size * 0.88, hat), { x: size * 0.17, y: size * 0.49 }),
  ];
}

function artNodes(shown: Shown, isEarned: boolean, size: number): Node[] {
  if (!shown.id || (isEarned && shown.kind !== 'trophy')) return modelled(shown, size);
  const art = (isEarned ? rewardPicture : rewardSilhouette)(shown, Math.round(size * 0.88));
  return [{ key: 'art', x: 0, y: 0, picture: art, motion: bob(3, 2.4) }];
}

/** The wardrobe's large picture, over a name and either where it shows or how far off it is. */
export function previewNodes(shown: Shown, held: number, rect: Rect): Node[] {
  const { width, height } = rect;
  const missing = shown.id ? shown.stars - held : 0;
  const window = { ...rect, height: height - CAPTION };
  const panel = picture(`wardrobe-preview:${shown.kind}`, width, height, (brush) => {
    const opening = box(7, 7, width - 15, window.height - 7, 9);
    drawSlab(brush, width, height, NIGHT, 14);
    sunburst(brush, opening, width / 2, window.height / 2, Math.max(width, height) * 0.6, BACKDROPS[shown.kind]);
    line(brush, opening, 2.4);
  });
  const name = shown.id ? rewardName(shown) : t('rewards.wardrobe.none');
  const note =
    missing > 0 ? t('rewards.wardrobe.missing', { count: missing }) : t(`rewards.wardrobe.uses.${shown.kind}`);
  const text = { x: rect.x + 8, y: rect.y + window.height + 3, width: width - 16 };
  return [
    { key: 'preview', ...centreOf(rect), picture: panel },
    {
      key: `shown:${shown.kind}:${shown.id}`,
      ...centreOf(window),
      enter: { ...scaled(0.6), ms: 260 },
      children: artNodes(shown, missing <= 0, Math.round(Math.min(width * 0.8, window.height - 16))),
    },
    label('shown-name', name, { size: 26, outlined: true, colour: GOLD }, { ...text, height: 32 }),
    label('shown-note', note, { font: 'prose', size: 16, colour: WHITE }, { ...text, y: text.y + 31, height: 24 }),
  ];
}
