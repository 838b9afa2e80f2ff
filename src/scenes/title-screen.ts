import { box, line } from '../assets/art/paint/cel';
import { bob } from '../assets/art/paint/motion';
import { type Picture, picture, stamp } from '../assets/art/paint/picture';
import { TITLE_LOOK } from '../assets/art/room/title-look';
import { write } from '../assets/art/ui/lettering';
import { GOLD, PAPER, RED } from '../assets/art/ui/palette';
import { drawSlab } from '../assets/art/ui/surfaces';
import { TITLE_TUNE } from '../assets/sound/tune';
import { t } from '../platform/language';
import { GAMES, type ListedGame } from './games';
import { centred, centreOf, type Frame, inGrid, type Node, type Rect } from './kit/node';
import { scenery } from './kit/scenery';
import type { Screen } from './kit/screen';
import { buttons, label } from './kit/widgets';
import { soundChoices } from './pause-menu';

/** A game's box: the cover above its name, or beside it in a wide cell. */
function boxPicture(game: ListedGame, width: number, height: number, isLoading: boolean): Picture {
  return picture(`game-box:${game.id}:${isLoading}:${t('title')}`, width, height, (brush) => {
    const isWide = width > height * 1.7;
    const art = isWide ? { width: width * 0.42, height: height - 18 } : { width: width - 17, height: height - 104 };
    const text = isWide
      ? { x: art.width + 14, y: height / 2 - 54, width: width - art.width - 26, name: 50, blurb: 56 }
      : { x: 10, y: art.height + 10, width: width - 22, name: 28, blurb: 54 };
    drawSlab(brush, width, height, PAPER, 14);
    brush.save();
    brush.clip(box(7, 7, art.width, art.height, 9));
    stamp(brush, game.cover(art.width, art.height), 7, 7);
    brush.restore();
    line(brush, box(7, 7, art.width, art.height, 9), 2.6);
    write(
      brush,
      t(`games.${game.id}.name`),
      { font: 'title', size: 25, colour: RED },
      text.x,
      text.y,
      text.width,
      text.name,
    );
    const blurb = isLoading ? t('loading') : t(`games.${game.id}.blurb`);
    write(brush, blurb, { font: 'prose', size: 15 }, text.x, text.y + text.name, text.width, text.blurb);
  });
}

function shelf({ width, height, portrait }: Frame, top: number): Rect {
  const room = height - top - 62;
  const middle = { x: width / 2, y: top + room / 2 };
  if (portrait) return centred(middle, Math.min(width - 30, 440), Math.min(room, Math.max(320, GAMES.length * 180)));
  return centred(middle, Math.min(width - 30, GAMES.length * 300), Math.min(room, 290));
}

export function titleScreen(
  choose: (game: ListedGame) => void,
  credits: () => void,
  loading: () => string | undefined,
): Screen {
  return {
    tune: () => TITLE_TUNE,
    compose(frame: Frame): Node[] {
      const { width, height, portrait } = frame;
      const logo = {
        x: 10,
        y: height * (portrait ? 0.04 : 0.02),
        width: width - 20,
        height: portrait ? 170 : height * 0.19,
      };
      const top = logo.y + logo.height + 34;
      const gameBox = (game: ListedGame, cell: Rect, index: number): Node => ({
        key: `game:${game.id}`,
        ...centreOf(cell),
        angle: index % 2 === 0 ? -1.5 : 1.2,
        picture: boxPicture(game, cell.width, cell.height, loading() === game.id),
        enter: { y: 50, alpha: 0, delay: index * 90 },
        control: { label: t('play', { game: t(`games.${game.id}.name`) }), press: () => choose(game), rank: 10 },
      });
      const footer = [
        ...soundChoices(),
        { key: 'credits', label: t('credits.title'), tone: 'quiet' as const, press: credits },
      ];
      return [
        scenery(TITLE_LOOK, frame, height * (portrait ? 0.42 : 0.66)),
        {
          ...label('logo', t('title'), { font: 'title', size: portrait ? 74 : 92, outlined: true, colour: GOLD }, logo),
          motion: bob(3, 4),
        },
        label(
          'tagline',
          t('tagline'),
          { font: 'speech', size: 23, outlined: true },
          { ...logo, y: top - 38, height: 30 },
        ),
        ...inGrid(GAMES, shelf(frame, top), portrait ? 1 : GAMES.length, gameBox, 12),
        ...buttons(footer, centred({ x: width / 2, y: height - 30 }, Math.min(width - 20, 480), 44), 44),
      ];
    },
  };
}
