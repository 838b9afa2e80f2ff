import { roomLook } from '../../assets/art/naheulbeuk/rooms';
import { drawStill } from '../../assets/art/paint/picture';
import { paintRoom } from '../../assets/art/room';
import { ROOMS } from '../../assets/content/naheulbeuk/rooms';
import { stepText } from '../../platform/naheulbeuk/describe';
import { roomLine, roomName, t } from '../../platform/naheulbeuk/text';
import { colourOf, letterOf } from '../../rules/naheulbeuk/dungeon';
import type { Step } from '../../rules/naheulbeuk/script';
import { unique } from '../../rules/shared/lists';
import { element } from '../elements';

const FRAME = { width: 800, height: 450, floorY: 290 };
const THUMBNAIL = { width: 320, height: 180 };

/** The Fights and Tests that a room opens with, whichever way the Company chooses. */
function ordeals(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.kind === 'choice') return step.options.flatMap((option) => ordeals(option.steps));
    if (step.kind === 'if') return ordeals([...step.met, ...step.unmet]);
    return step.kind === 'fight' || step.kind === 'test' ? stepText(step) : [];
  });
}

function paintThumbnail(canvas: HTMLCanvasElement): void {
  const brush = canvas.getContext('2d');
  if (!brush) return;
  brush.scale(THUMBNAIL.width / FRAME.width, THUMBNAIL.height / FRAME.height);
  drawStill(brush, paintRoom(roomLook(Number(canvas.dataset.room)), FRAME));
}

export interface RoomBrowser {
  element: HTMLElement;
  showChosen(rooms: readonly number[]): void;
}

/** All the rooms as pictures to press. Each is painted when it scrolls into view. */
export function roomBrowser(toggle: (room: number) => void): RoomBrowser {
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      setTimeout(() => paintThumbnail(target as HTMLCanvasElement));
    }
  });
  const buttons = ROOMS.map(({ number, steps }) => {
    const canvas = element('canvas', THUMBNAIL);
    canvas.dataset.room = String(number);
    watcher.observe(canvas);
    const facts = [`${letterOf(number)}, ${t(`colours.${colourOf(number)}`)}`, ...unique(ordeals(steps))].join(' · ');
    const name = element('span', {}, `${number}. ${roomName(number)}`);
    const properties = { type: 'button', title: roomLine(number, 'intro'), onclick: () => toggle(number) } as const;
    return element('button', properties, canvas, name, element('small', {}, facts));
  });
  return {
    element: element('div', { className: 'builder-rooms' }, ...buttons),
    showChosen: (rooms) => {
      buttons.forEach((button, index) => {
        button.ariaPressed = String(rooms.includes(index + 1));
      });
    },
  };
}
