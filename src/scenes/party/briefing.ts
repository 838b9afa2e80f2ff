import { dobbelaarsCover } from '../../assets/art/dobbelaars/cover';
import { munchkinCover } from '../../assets/art/munchkin/cover';
import { fightCover, speedCover } from '../../assets/art/naheulbeuk/round-covers';
import { box, line } from '../../assets/art/paint/cel';
import { picture, stamp } from '../../assets/art/paint/picture';
import { GOLD, NIGHT } from '../../assets/art/ui/palette';
import { ribbon } from '../../assets/art/ui/surfaces';
import { t } from '../../narration/party/text';
import type { View } from '../../rules/party/state';
import { actOf } from '../../rules/party/table';
import { centred, type Frame, type Node } from '../stage/node';
import { scaled } from '../stage/poses';
import { label } from '../widgets';
import { dimmer } from '../widgets/dialog';
import { badge, secondsIn } from './pictures';

const COVERS = { fight: fightCover, speed: speedCover, boss: dobbelaarsCover, showdown: munchkinCover };
const COVER = 210;

/** An act's name and its one rule, over the table that is laid for it. */
export function briefingNodes(view: View, frame: Frame): Node[] {
  const { width, height, portrait } = frame;
  const act = actOf(view);
  const [x, y] = [width / 2, height / 2];
  const cover = picture(`party-cover:${act}`, COVER, COVER, (brush) => {
    const outline = box(3, 3, COVER - 6, COVER - 6, 18);
    brush.save();
    brush.clip(outline);
    stamp(brush, COVERS[act](COVER, COVER), 0, 0);
    brush.restore();
    line(brush, outline, 5, GOLD);
  });
  const name = `${view.index + 1}/${view.acts.length} · ${t(`acts.${act}.name`)}`;
  const rule = t(`acts.${act}.rule`);
  const words = portrait ? centred({ x, y: y + 100 }, width - 30, 220) : centred({ x: x + 120, y }, 500, 220);
  const seconds = secondsIn(view.left);
  return [
    dimmer('briefing', frame, 0.85),
    {
      key: `title:${view.index}`,
      x,
      y: y - (portrait ? 300 : 168),
      picture: ribbon(name, Math.min(width - 10, 680), portrait ? 70 : 86),
      enter: { y: -60 },
    },
    {
      key: `cover:${view.index}`,
      ...(portrait ? { x, y: y - 130 } : { x: x - 262, y }),
      angle: -4,
      picture: cover,
      enter: scaled(0.3),
    },
    { ...label('rule', rule, { size: 42, outlined: true }, words), control: { label: `${name}. ${rule}` } },
    {
      key: `count:${seconds}`,
      x,
      y: y + (portrait ? 280 : 168),
      picture: badge(String(seconds), NIGHT, 90, 80),
      enter: scaled(1.6),
    },
  ];
}
