import { drawPadlock } from '../../assets/art/castle/doors';
import { miniatureFloor, miniatureFrame, miniatureRoof } from '../../assets/art/castle/miniature';
import { themeOf } from '../../assets/art/castle/themes';
import { picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, WHITE } from '../../assets/art/ui/palette';
import { drawParchment, drawSlab, slab } from '../../assets/art/ui/surfaces';
import { drawSymbol, symbol } from '../../assets/art/ui/symbols';
import { range, sum } from '../../lib/lists';
import { t } from '../../narration/quests';
import { reducesMotion } from '../../platform/preferences';
import { isFloorOpen, recordOf, starCount } from '../../progress/adventure';
import { nextPrize } from '../../progress/rewards';
import { FLOOR_COUNT, PLACES } from '../../quests/adventure';
import { centreOf, type Node, type Rect } from '../stage/node';
import { MOST_STARS, whatOpensFloor } from './map-floor';
import { placesOn } from './map-layout';
import { rewardName, rewardPicture } from './reward-look';

const ARROW = 44;
const TALLEST_FLOOR = 64;
const PROSE = { font: 'prose', size: 15 } as const;

export const floorName = (floor: number): string => t(`castle.floors.${themeOf(floor).id}`);
export const floorTitle = (floor: number): string => t('castle.floor', { floor, name: floorName(floor) });

/** The whole castle, small: a button for each floor, between one that goes up and one that goes down. */
export function floorPicker(area: Rect, shown: number, show: (floor: number) => void): Node[] {
  const { x } = centreOf(area);
  const widthOf = (floor: number): number => Math.round(area.width * (1 - (floor - 1) * 0.055));
  const roof = miniatureRoof(widthOf(FLOOR_COUNT) + 6);
  const rise = Math.min(TALLEST_FLOOR, Math.floor((area.height - 2 * ARROW - roof.height) / FLOOR_COUNT));
  const yOf = (floor: number): number => area.y + area.height - ARROW - 4 - (floor - 0.5) * rise;
  const storey = (floor: number): Node => {
    const places = placesOn(floor);
    const [count, most] = [sum(places.map(({ id }) => recordOf(id).stars)), places.length * MOST_STARS];
    const isOpen = isFloorOpen(floor);
    const label = `${floorTitle(floor)}, ${isOpen ? t('stars', { count, most }) : t('castle.locked')}`;
    return {
      key: `floor:${floor}`,
      x,
      y: yOf(floor),
      picture: miniatureFloor(
        floor,
        isOpen ? themeOf(floor).colour : undefined,
        count / most,
        widthOf(floor),
        rise + 3,
      ),
      control: { label, size: [area.width, rise], selected: floor === shown, press: () => show(floor), rank: 40 },
    };
  };
  const arrow = (key: 'up' | 'down', by: number, y: number): Node => {
    const leadsOn = shown + by >= 1 && shown + by <= FLOOR_COUNT;
    return {
      key,
      x,
      y,
      alpha: leadsOn ? 1 : 0.4,
      picture: slab(ARROW, ARROW),
      // It stays a button at the castle's ends, so that the focus stays on it.
      control: { label: t(`castle.${key}`), press: () => show(shown + by), rank: 30 },
      children: [{ key: 'sign', x: 0, y: -2, angle: by * 90, picture: symbol('back', 24) }],
    };
  };
  const glide = reducesMotion() ? undefined : 300;
  return [
    ...range(FLOOR_COUNT).map((index) => storey(FLOOR_COUNT - index)),
    { key: 'roof', x, y: yOf(FLOOR_COUNT) - rise / 2 + 6, origin: [0.5, 1], picture: roof },
    { key: 'shown', x, y: yOf(shown) + 1, glide, picture: miniatureFrame(area.width + 4, rise + 8) },
    arrow('up', 1, area.y + area.height - 1.5 * ARROW - roof.height - FLOOR_COUNT * rise),
    arrow('down', -1, area.y + area.height - ARROW / 2),
  ];
}

export function starCounter(area: Rect): Node {
  const { width, height } = area;
  const count = starCount();
  const label = t('stars', { count, most: PLACES.length * MOST_STARS });
  const art = picture(`star-counter:${count}`, width, height, (brush) => {
    const style = { size: 24, colour: GOLD };
    drawSlab(brush, width, height, NIGHT);
    if (width > height) {
      drawSymbol(brush, 'star', 30, height / 2 - 3, 30);
      write(brush, String(count), style, 48, 0, width - 62, height - 4);
    } else {
      drawSymbol(brush, 'star', width / 2 - 1, 18, 26);
      write(brush, String(count), style, 3, 29, width - 8, height - 35);
    }
  });
  return {
    key: 'stars',
    ...centreOf(area),
    picture: art,
    control: { label, tip: { title: label, text: '' }, rank: 80 },
  };
}

/** The next reward, and how many more stars earn it. */
export function rewardPanel(area: Rect): Node {
  const { width, height } = area;
  const held = starCount();
  const reward = nextPrize(held);
  const text = reward
    ? t('nextReward', { count: reward.stars - held, name: rewardName(reward) })
    : t('castle.allRewards');
  const isFlat = width > height * 2;
  const size = isFlat ? 40 : 46;
  const art = picture(`next-reward:${text}`, width, height, (brush) => {
    const [left, top] = isFlat ? [size + 7, 1] : [5, size + 5];
    drawSlab(brush, width, height, NIGHT);
    write(brush, text, { size: 15, colour: WHITE }, left, top, width - left - 6, height - top - 5);
  });
  const place = isFlat ? { x: (size - width) / 2 + 6, y: -2 } : { x: 0, y: (size - height) / 2 + 6 };
  return {
    key: 'reward',
    ...centreOf(area),
    picture: art,
    control: { label: text, tip: { title: text, text: '', picture: reward && rewardPicture(reward, 80) }, rank: 80 },
    children: [{ key: 'picture', ...place, picture: reward ? rewardPicture(reward, size) : symbol('crown', size) }],
  };
}

export function lockedNotice(floor: number, area: Rect): Node {
  const { width, height } = area;
  const text = whatOpensFloor(floor);
  const art = picture(`locked-floor:${text}`, width, height, (brush) => {
    const [left, top] = width > height ? [34, 3] : [8, 28];
    drawParchment(brush, width, height);
    drawPadlock(brush, width > height ? 21 : width / 2, 20, 20);
    write(brush, text, PROSE, left, top, width - left - 10, height - top - 8);
  });
  return { key: 'locked', ...centreOf(area), picture: art, enter: { alpha: 0 } };
}
