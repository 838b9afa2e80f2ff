import { bob, pulse } from '../../../assets/art/paint/motion';
import { picture } from '../../../assets/art/paint/picture';
import { GOLD, NIGHT, WHITE } from '../../../assets/art/ui/palette';
import { veil } from '../../../assets/art/ui/surfaces';
import { symbol } from '../../../assets/art/ui/symbols';
import { t } from '../../../platform/stand/text';
import { centreOf, type Node } from '../../stage/node';
import { label } from '../../widgets';
import { drawQrCode, marquee, qrCard } from '../pictures';
import type { TrailerLayout } from './layout';

/** The table that phones may join. */
export interface Invitation {
  address: string;
  code: string;
}

export function touchSign({ invitation: sign, text }: TrailerLayout): Node {
  const hand = { x: sign.width / 2 - text * 1.5, y: sign.height / 2 - text * 1.2, angle: -25, motion: bob(5, 0.7) };
  return {
    key: 'invitation',
    ...centreOf(sign),
    motion: pulse(0.025, 1.4),
    children: [
      { key: 'sign', x: 0, y: 0, picture: marquee(t('touch'), sign.width, sign.height) },
      { key: 'hand', ...hand, picture: symbol('pointer', text * 2.4) },
    ],
  };
}

export const homeCode = (address: string, { homeCode: card, text }: TrailerLayout): Node => ({
  key: 'address',
  ...centreOf(card),
  picture: qrCard(address, t('scan'), card.width, Math.round(text * 0.85)),
});

/** Nothing in it moves, so that a camera can read it at any moment. */
export function scanPanel({ address, code }: Invitation, { invitation: panel, text }: TrailerLayout): Node[] {
  const side = Math.floor(Math.min(panel.width - text, panel.height - text * 5.2));
  const top = panel.y + (panel.height - side - text * 5.2) / 2;
  const line = (y: number, height: number) => ({ x: panel.x + 6, y, width: panel.width - 12, height });
  const qr = picture(`scan:${address}`, side, side, (brush) => drawQrCode(brush, address, side));
  const foot = top + text * 2 + side;
  return [
    { key: 'panel', ...centreOf(panel), picture: veil(panel.width, panel.height, NIGHT) },
    label('scan', t('trailer.scan'), { size: text * 1.7, colour: GOLD }, line(top, text * 2)),
    { key: 'qr', x: centreOf(panel).x, y: foot - side / 2, picture: qr },
    label('code', [...code].join('\u2009'), { size: text * 1.6, colour: GOLD }, line(foot, text * 1.85)),
    label('or-touch', t('trailer.orTouch'), { size: text, colour: WHITE }, line(foot + text * 1.8, text * 1.3)),
  ];
}
