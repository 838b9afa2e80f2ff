import { adventurerFigure } from '../../../assets/art/munchkin/adventurer';
import { standingText } from '../../../platform/munchkin/status';
import { playerName, t } from '../../../platform/munchkin/text';
import type { CardId } from '../../../rules/munchkin/cards';
import type { Move } from '../../../rules/munchkin/moves';
import { playerAt } from '../../../rules/munchkin/players';
import { ASKINGS, type Player } from '../../../rules/munchkin/state';
import { following } from '../../../rules/shared/lists';
import type { Choice } from '../../kit/widgets';
import type { Exhibit } from '../card-grid';
import { type Desk, type Sheet, sheetChoice } from '../desk';
import { adventurerOf, attitudeText } from '../faces';
import { cardSheet } from './card';
import { gallery } from './gallery';
import { approachOf, proposalSheet } from './offer';

function askingChoice(desk: Desk): Choice[] {
  const { seat, asking } = desk.me;
  const move: Move = { type: 'prefer', seat, asking: following(ASKINGS, asking) };
  if (desk.personMoves.length === 0 || desk.refusalOf(move)) return [];
  const press = (): void => {
    if (desk.play(move) && desk.me.seat === seat) desk.open(seatSheet(desk, seat));
  };
  return [{ key: 'asking', label: t('setup.asking'), note: t(`asking.${asking}`), press }];
}

function rivalChoices(desk: Desk, { seat }: Player): Choice[] {
  const { view, me } = desk;
  const lend = desk.lendTo(seat);
  const label = t(`act.${approachOf(view, me.seat)}`);
  return [
    ...desk
      .moves('propose')
      .filter(({ target }) => target === seat)
      .map((move) => sheetChoice(desk, () => proposalSheet(desk, move), { key: 'approach', label })),
    ...(lend ? [{ key: 'lend', label: t('curtain.lend', { name: playerName(view, seat) }), press: lend }] : []),
  ];
}

/** Everything that lies open in front of a player. */
export const seatSheet =
  (desk: Desk, seat: number): Sheet =>
  (frame) => {
    const { view, me } = desk;
    const player = playerAt(view, seat);
    const shown = (cards: (CardId | null)[], note?: string): Exhibit[] =>
      cards
        .filter((card) => card !== null)
        .map((card) => ({ card, note, press: () => desk.open(cardSheet(desk, card)) }));
    const exhibits = [
      ...shown([player.race, player.class]),
      ...shown(player.worn, t('seat.worn')),
      ...shown(player.carried, t('seat.carried')),
      ...shown(player.hexes, t('kinds.curse')),
    ];
    const about = player.person ? [] : `${attitudeText(player, me)} ${t(`characters.${player.character}.about`)}`;
    return gallery(desk, frame, {
      title: playerName(view, seat),
      text: [standingText(view, player), about].flat().join('\n'),
      figure: (height) => adventurerFigure(adventurerOf(player), height, player.dead ? 'slump' : 'stand'),
      shelves: [{ key: 'open', exhibits }],
      choices: seat === me.seat ? askingChoice(desk) : rivalChoices(desk, player),
    });
  };
