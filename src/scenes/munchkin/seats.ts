import { adventurerFigure } from '../../assets/art/munchkin/adventurer';
import { ownPlate, rivalPlate } from '../../assets/art/munchkin/pieces/plates';
import { pulse } from '../../assets/art/paint/motion';
import { standingText, traitsText } from '../../platform/munchkin/status';
import { cardList, playerName, t } from '../../platform/munchkin/text';
import { playerAt } from '../../rules/munchkin/players';
import type { Player } from '../../rules/munchkin/state';
import { type Control, centreOf, type Node, type Rect, type Tip } from '../kit/node';
import { standing } from '../kit/scenery';
import type { Desk } from './desk';
import { adventurerOf, attitudeText, grudgeOf, plateFace, portraitOf } from './faces';
import type { Layout } from './layout';
import { seatSheet } from './sheets/seat';

/** Rivals sit in the order of play, starting after the near seat. */
export function seatRect({ view, me }: Desk, layout: Layout, seat: number): Rect {
  const { length } = view.players;
  return layout.rivals[((seat - me.seat + length) % length) - 1] ?? layout.own;
}

export const seatControl = (desk: Desk, player: Player): Control => ({
  label: standingText(desk.view, player),
  press: () => desk.open(seatSheet(desk, player.seat)),
  rank: 70,
});

/** Spells out the figures and the badges on a plate. */
function plateTip({ view, me }: Desk, player: Player): Tip {
  const { level, goal, strength, cards } = plateFace(view, player, me);
  const hexes = player.hexes.length > 0 && t('seat.hexed', { cards: cardList(player.hexes) });
  const lines = [t('seat.figures', { level, goal, strength, cards }), attitudeText(player, me), hexes, t('seat.press')];
  return { title: playerName(view, player.seat), text: lines.filter(Boolean).join('\n') };
}

function rivalNode(desk: Desk, player: Player, rect: Rect): Node {
  const face = plateFace(desk.view, player, desk.me);
  const portrait = portraitOf(player, 41, grudgeOf(player, desk.me) > 0 ? 'fierce' : 'calm');
  return {
    key: `seat:${player.seat}`,
    ...centreOf(rect),
    ...rivalPlate(face, portrait, rect.width, rect.height),
    alpha: player.dead ? 0.6 : 1,
    glide: 300,
    motion: face.isActive ? pulse(0.015, 1.4) : undefined,
    control: { ...seatControl(desk, player), tip: plateTip(desk, player) },
  };
}

function ownNode(desk: Desk, rect: Rect): Node {
  const { view, me } = desk;
  const figure = adventurerFigure(adventurerOf(me), rect.height - 38, me.dead ? 'slump' : 'stand');
  const plate = ownPlate(plateFace(view, me, me), traitsText(me), rect.width);
  return {
    key: `seat:${me.seat}`,
    ...centreOf(rect),
    control: { ...seatControl(desk, me), tip: plateTip(desk, me), size: [rect.width, rect.height] },
    children: [
      { ...standing('me', figure, { x: 0, y: rect.height / 2 - 51 }), alpha: me.dead ? 0.5 : 1 },
      { key: 'plate', x: 0, y: rect.height / 2 - 27, picture: plate },
    ],
  };
}

export const seatNodes = (desk: Desk, layout: Layout): Node[] =>
  desk.view.players.map(({ seat }) =>
    seat === desk.me.seat
      ? ownNode(desk, layout.own)
      : rivalNode(desk, playerAt(desk.view, seat), seatRect(desk, layout, seat)),
  );
