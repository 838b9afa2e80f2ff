import { spin } from '../../../assets/art/paint/motion';
import { type Picture, picture } from '../../../assets/art/paint/picture';
import { TITLE_LOOK } from '../../../assets/art/room/title-look';
import { rays } from '../../../assets/art/ui/impacts';
import { write } from '../../../assets/art/ui/lettering';
import { GOLD, NIGHT, PAPER, RED, SEPIA, WHITE } from '../../../assets/art/ui/palette';
import { drawSlab, slab } from '../../../assets/art/ui/surfaces';
import { drawSymbol, symbol } from '../../../assets/art/ui/symbols';
import { playSound } from '../../../platform/sound';
import type { LoadedLogo } from '../../../platform/stand/logo';
import { boardOf, type Entry } from '../../../platform/stand/scores';
import { standSettings } from '../../../platform/stand/settings';
import { t } from '../../../platform/stand/text';
import { confetti } from '../../effects';
import { centred, centreOf, grid, inset } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { label } from '../../widgets';
import { logoPicture } from './header';
import type { Shot } from './shot';

const CHAMPIONS_A_CARD = 3;
const READING_MS = 3600;

export interface Champion extends Entry {
  round: string;
}

/** Whoever leads each of these boards today. */
export const championsOf = (rounds: readonly string[]): Champion[] =>
  rounds.flatMap((round) =>
    boardOf(round)
      .slice(0, 1)
      .map((entry) => ({ ...entry, round })),
  );

function championPlate({ round, initials, score }: Champion, width: number, height: number): Picture {
  return picture(`champion:${round}:${score}:${initials}`, width, height, (brush) => {
    const crown = Math.min(height * 0.7, width * 0.13);
    const [left, right] = [crown + 16, width * 0.72];
    const name = { size: height * 0.5, colour: RED, align: 'left' } as const;
    const subject = { size: Math.max(15, height * 0.27), colour: SEPIA, align: 'left' } as const;
    drawSlab(brush, width, height, PAPER);
    drawSymbol(brush, 'crown', 9 + crown / 2, height / 2 - 2, crown);
    write(brush, initials.replaceAll(' ', '\u00a0'), name, left, 2, right - left, height * 0.56);
    write(brush, t(`rounds.${round}.name`), subject, left, height * 0.52, right - left, height * 0.34);
    const points = { size: height * 0.55, colour: GOLD, outlined: true, align: 'right' } as const;
    write(brush, String(score), points, right, 0, width - right - 10, height - 5);
  });
}

const cardOf = (champions: readonly Champion[]): Shot => ({
  caption: 'trailer.champions',
  look: TITLE_LOOK,
  *play(set) {
    const { clear, frame } = set;
    const area = centred(
      centreOf(clear),
      Math.min(clear.width - 16, 420),
      Math.min(clear.height, champions.length * 88),
    );
    const cells = grid(area, champions.length, 1, 2);
    set.put(confetti(frame.width, frame.height));
    for (const [place, champion] of champions.entries()) {
      const cell = cells[place] ?? area;
      const plate = championPlate(champion, cell.width, cell.height);
      set.put({ key: champion.round, ...centreOf(cell), picture: plate, enter: { x: -frame.width } });
      playSound('stamp');
      yield 400;
    }
    yield READING_MS;
  },
});

const NO_CHAMPION: Shot = {
  caption: 'trailer.noChampion',
  look: TITLE_LOOK,
  *play(set) {
    const size = Math.min(set.clear.width, set.clear.height);
    set.put({ key: 'rays', ...centreOf(set.clear), picture: rays(GOLD), scale: size / 170, motion: spin(24) });
    set.put({ key: 'crown', ...centreOf(set.clear), picture: symbol('crown', size * 0.85), enter: scaled(0) });
    playSound('sparkle');
    yield READING_MS * 0.7;
  },
};

/** When there are more than one card holds, each `turn` shows the next few. */
export function championCard(champions: readonly Champion[], turn: number): Shot {
  const count = Math.ceil(champions.length / CHAMPIONS_A_CARD);
  return count > 0 ? cardOf(champions.filter((_, place) => place % count === turn % count)) : NO_CHAMPION;
}

/** The operator's logo, name and line, large. None without any of them. */
export function operatorCards(logo: LoadedLogo | undefined): Shot[] {
  const { name, line } = standSettings();
  const card: Shot = {
    caption: 'trailer.welcome',
    look: TITLE_LOOK,
    *play(set) {
      const { clear } = set;
      const whole = centred(centreOf(clear), Math.min(clear.width - 20, 420), Math.min(clear.height, 300));
      const { x, y, width, height } = inset(whole, 12, 10);
      const shares = [logo ? 2.2 : 0, name ? 1 : 0, line ? 0.9 : 0] as const;
      const unit = height / (shares[0] + shares[1] + shares[2]);
      const logoRect = { x, y, width, height: unit * shares[0] };
      const nameRect = { x, y: y + logoRect.height, width, height: unit * shares[1] };
      const lineRect = { x, y: nameRect.y + nameRect.height, width, height: unit * shares[2] };
      set.put({ key: 'card', ...centreOf(whole), picture: slab(whole.width, whole.height, NIGHT) });
      if (logo) set.put({ key: 'logo', ...centreOf(logoRect), picture: logoPicture(logo, width, logoRect.height) });
      if (name) set.put(label('name', name, { size: 52, colour: GOLD }, nameRect));
      if (line) set.put(label('line', line, { size: 28, colour: WHITE }, lineRect));
      yield READING_MS;
    },
  };
  return logo || name || line ? [card] : [];
}
