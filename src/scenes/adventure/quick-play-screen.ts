import { TITLE_LOOK } from '../../assets/art/room/title-look';
import { GOLD } from '../../assets/art/ui/palette';
import { starPicture } from '../../assets/art/ui/stars';
import { symbol } from '../../assets/art/ui/symbols';
import { TITLE_TUNE, type Tune } from '../../assets/sound/tune';
import { range } from '../../lib/lists';
import { questName, t } from '../../narration/quests';
import { numberText } from '../../platform/language';
import { adventure, isWon, recordOf } from '../../progress/adventure';
import { FIRST_PLACE, PLACES, type Place } from '../../quests/adventure';
import { type Frame, inGrid, inset, type Node, type Rect } from '../stage/node';
import type { Screen } from '../stage/screen';
import { button, type Choice, label, symbolButton } from '../widgets';
import { dimmer } from '../widgets/dialog';
import { scenery } from '../widgets/scenery';
import { placePicture } from './place-look';
import { rowsOf } from './sheet-parts';

export interface QuickPlayActions {
  play(place: Place): void;
  endless(): void;
  back(): void;
}

/** Each Test's first quest, which is the Test with no twist. */
const PLAIN_TESTS = PLACES.filter((place) => place.test && PLACES.find(({ test }) => test === place.test) === place);

/** A title that has no Tests has its first quest in the mix from the start. */
const ALWAYS_OPEN = PLAIN_TESTS.length > 0 ? PLAIN_TESTS : [FIRST_PLACE];

export const quickPlaces = (): Place[] => PLACES.filter((place) => ALWAYS_OPEN.includes(place) || isWon(place));

const HEADING = { font: 'speech', size: 23, outlined: true } as const;
const CELL = 56;
const PAGE = 8;

/** The endless mix, the eight Tests, and the quests that have been won. */
export class QuickPlayScreen implements Screen {
  private pageIndex = 0;

  constructor(private readonly actions: QuickPlayActions) {}

  tune(): Tune {
    return TITLE_TUNE;
  }

  compose(frame: Frame): Node[] {
    const { width, height, portrait } = frame;
    const columns = portrait ? 2 : 4;
    const listHeight = (PAGE / columns) * (portrait ? CELL + 8 : CELL + 2);
    const across = Math.min(width - 16, 900);
    const tall = 54 + (portrait ? 96 : 70) + (PLAIN_TESTS.length > 0 ? 2 : 1) * (listHeight + 40);
    const next = rowsOf({ x: (width - across) / 2, y: Math.max(0, (height - tall) / 3), width: across, height });
    const best = adventure().endless;
    const endless: Choice = {
      key: 'endless',
      label: t('endless.title'),
      note: best > 0 ? t('endless.best', { score: numberText(best) }) : t('endless.about'),
      art: symbol('heart', 44),
      tone: 'go',
      beckons: true,
      rank: 5,
      press: this.actions.endless,
    };
    const tests = PLAIN_TESTS.map((place) => this.choice(place, `test:${place.test}`, t(`quick.kinds.${place.test}`)));
    return [
      scenery(TITLE_LOOK, frame, height * (portrait ? 0.42 : 0.66)),
      dimmer('quick', frame, 0.45),
      label(
        'heading',
        t('quick.title'),
        { font: 'title', size: 40, outlined: 0.14, colour: GOLD },
        inset(next(54), 50, 2),
      ),
      button(endless, inset(next(portrait ? 96 : 70), portrait ? 0 : across / 6, 0)),
      ...(tests.length > 0
        ? [label('tests', t('quick.tests'), HEADING, next(36)), ...inGrid(tests, next(listHeight), columns, button, 4)]
        : []),
      ...this.finished(next(44), next(listHeight), columns),
      symbolButton('back', 'back', { x: 26, y: 25 }, { label: t('back'), press: this.actions.back, rank: 90 }),
    ];
  }

  private choice(place: Place, key: string, name: string): Choice {
    const marks = range(recordOf(place.id).stars).map((at) => ({ key: `star:${at}`, picture: starPicture(true, 20) }));
    return { key, label: name, art: placePicture(place, 44), marks, press: () => this.actions.play(place) };
  }

  private finished(heading: Rect, area: Rect, columns: number): Node[] {
    const won = PLACES.filter((place) => isWon(place) && !PLAIN_TESTS.includes(place));
    const title = label('finished', t('quick.finished'), HEADING, inset(heading, 100, 4));
    if (won.length === 0)
      return [title, label('none', t('quick.none'), { ...HEADING, size: 19 }, { ...area, height: 60 })];
    const pages = Math.ceil(won.length / PAGE);
    const shown = won.slice(this.pageIndex * PAGE, (this.pageIndex + 1) * PAGE);
    const choices = shown.map((place) => this.choice(place, `quest:${place.id}`, questName(place.id)));
    const turn = (key: 'earlier' | 'later', by: number): Node => {
      const press = (): void => {
        this.pageIndex = (this.pageIndex + by + pages) % pages;
      };
      const place = { x: heading.x + heading.width / 2 + by * 160, y: heading.y + 21 };
      return symbolButton(key, by < 0 ? 'back' : 'forward', place, { label: t(`quick.${key}`), press }, 40);
    };
    const height = (area.height * Math.ceil(choices.length / columns) * columns) / PAGE;
    return [
      title,
      ...inGrid(choices, { ...area, height }, columns, button, 4),
      ...(pages > 1 ? [turn('earlier', -1), turn('later', 1)] : []),
    ];
  }
}
