import './builder.css';
import { linkTo } from '../../platform/naheulbeuk/links';
import { keptDungeons } from '../../platform/naheulbeuk/records';
import { dungeonTitle } from '../../platform/naheulbeuk/rooms';
import { problemText, roomName, t } from '../../platform/naheulbeuk/text';
import { IS_PORTAL } from '../../platform/portals/build';
import { isOffice } from '../../rules/naheulbeuk/dungeon';
import {
  checkDungeon,
  type Dungeon,
  DungeonError,
  formatDungeon,
  MAX_DUNGEON_BYTES,
  MAX_NAME_LENGTH,
  readDungeon,
} from '../../rules/naheulbeuk/dungeon-file';
import { download, filePicker } from '../download';
import { element, page, pageButton } from '../elements';
import { roomBrowser } from './room-browser';

/** Outlives the page, so that a dungeon being tried out is still there afterwards. */
const draft: Dungeon = { name: '', rooms: [] };

const isSame = (first: Dungeon, second: Dungeon): boolean => formatDungeon(first) === formatDungeon(second);

class Builder {
  readonly element: HTMLElement;
  private readonly name = element('input', {
    className: 'builder-name',
    maxLength: MAX_NAME_LENGTH,
    placeholder: t('builder.untitled'),
  });
  private readonly status = element('p', { className: 'page-status builder-status', role: 'status' });
  private readonly link = element('input', {
    className: 'builder-name',
    readOnly: true,
    hidden: true,
    ariaLabel: t('builder.link'),
  });
  private readonly route = element('ol', { className: 'page-list' });
  private readonly shelf = element('ul', { className: 'page-list' });
  private readonly browser = roomBrowser((room) => this.toggle(room));

  constructor(play: (dungeon: Dungeon) => void, close: () => void) {
    this.name.oninput = () => Object.assign(draft, { name: this.name.value });
    const actions = element(
      'div',
      { className: 'page-row' },
      pageButton(t('builder.play'), () => this.withDungeon(play), { className: 'go' }),
      pageButton(t('builder.keep'), () => this.withDungeon((dungeon) => this.keep(dungeon))),
      // A link would lead away from the portal.
      ...(IS_PORTAL ? [] : [pageButton(t('builder.share'), () => this.withDungeon((dungeon) => this.share(dungeon)))]),
      pageButton(t('builder.save'), () =>
        this.withDungeon((dungeon) => download(`${dungeonTitle(dungeon)}.json`, formatDungeon(dungeon))),
      ),
      ...filePicker(
        t('builder.open'),
        MAX_DUNGEON_BYTES,
        (bytes, file) => this.open(bytes, file),
        (message) => this.show(draft, message),
      ),
    );
    const heading = (key: string): HTMLElement => element('h3', {}, t(`builder.${key}`));
    const plan = [
      element('label', {}, t('builder.name'), this.name),
      actions,
      this.status,
      this.link,
      heading('route'),
      this.route,
      heading('kept'),
      this.shelf,
    ];
    const columns = [element('div', {}, ...plan), element('div', {}, heading('rooms'), this.browser.element)];
    this.element = page(t('builder.title'), close, element('div', { className: 'builder' }, ...columns));
    this.show(draft);
  }

  private show({ name, rooms }: Dungeon, status = ''): void {
    const focused = document.activeElement?.ariaLabel;
    const wasInAList = [this.route, this.shelf].some((list) => list.contains(document.activeElement));
    Object.assign(draft, { name, rooms: [...rooms] });
    this.name.value = name;
    this.status.textContent = status;
    this.link.hidden = true;
    this.browser.showChosen(rooms);
    const ending = rooms.some(isOffice)
      ? []
      : [element('li', {}, element('span', {}, t(rooms.length > 0 ? 'builder.randomOffice' : 'builder.empty')))];
    this.route.replaceChildren(...rooms.map((room, index) => this.stop(room, index)), ...ending);
    const kept = keptDungeons.read().map((dungeon) => this.keptRow(dungeon));
    this.shelf.replaceChildren(...(kept.length > 0 ? kept : [element('li', {}, t('builder.noneKept'))]));
    if (!wasInAList) return;
    // The pressed button has been made anew, and may now be disabled or gone.
    const buttons = [...this.element.querySelectorAll<HTMLElement>('.page-list button:enabled, .go')];
    (buttons.find(({ ariaLabel }) => ariaLabel === focused) ?? buttons[1] ?? buttons[0])?.focus();
  }

  private stop(room: number, index: number): HTMLElement {
    const { rooms } = draft;
    const mover = (sign: string, key: string, to: number): HTMLElement => {
      const other = rooms[to];
      const swap = (): void => this.show({ ...draft, rooms: rooms.with(index, other ?? room).with(to, room) });
      const disabled = other === undefined || isOffice(other) || isOffice(room);
      return pageButton(sign, swap, { ariaLabel: t(`builder.${key}`, { room: roomName(room) }), disabled });
    };
    const remove = pageButton('×', () => this.toggle(room), {
      ariaLabel: t('builder.remove', { room: roomName(room) }),
    });
    return element(
      'li',
      {},
      element('span', {}, `${room}. ${roomName(room)}`),
      mover('↑', 'earlier', index - 1),
      mover('↓', 'later', index + 1),
      remove,
    );
  }

  private keptRow(dungeon: Dungeon): HTMLElement {
    const name = dungeonTitle(dungeon);
    const forget = (): void => {
      keptDungeons.update((all) => all.filter((other) => !isSame(other, dungeon)));
      // It moves to the bench when that is free, so a slip can be undone with Keep.
      this.show(
        draft.rooms.length > 0 ? draft : dungeon,
        t('builder.forgotten', { name, rooms: dungeon.rooms.join(' - ') }),
      );
    };
    return element(
      'li',
      {},
      element('span', {}, t('builder.summary', { name, count: dungeon.rooms.length })),
      pageButton(t('builder.load'), () => this.show(dungeon), { ariaLabel: `${t('builder.load')}: ${name}` }),
      pageButton('×', forget, { ariaLabel: t('builder.forget', { name }) }),
    );
  }

  /** The Office stays last, and another Office takes its place. */
  private toggle(room: number): void {
    const others = draft.rooms.filter((other) => other !== room);
    const halls = others.filter((other) => !isOffice(other));
    const added = isOffice(room) ? [...halls, room] : [...halls, room, ...others.filter(isOffice)];
    this.show({ ...draft, rooms: draft.rooms.includes(room) ? others : added });
  }

  private attempt(action: () => void, file?: string): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof DungeonError)) throw error;
      const problem = problemText(error);
      this.status.textContent = file ? t('builder.badFile', { file, problem }) : problem;
    }
  }

  private withDungeon(use: (dungeon: Dungeon) => void): void {
    this.attempt(() => use(checkDungeon(draft.name, draft.rooms)));
  }

  private keep(dungeon: Dungeon): void {
    keptDungeons.update((all) => [dungeon, ...all.filter((other) => !isSame(other, dungeon))]);
    this.show(dungeon, t('builder.keptNow', { name: dungeonTitle(dungeon) }));
  }

  private share(dungeon: Dungeon): void {
    Object.assign(this.link, { value: linkTo(dungeon, location.href), hidden: false }).select();
    this.status.textContent = t('builder.copy');
    // A frame may forbid the clipboard; the link is on show either way.
    navigator.clipboard?.writeText(this.link.value).then(
      () => Object.assign(this.status, { textContent: t('builder.copied') }),
      () => undefined,
    );
  }

  private open(bytes: Uint8Array, file: string): void {
    this.attempt(() => this.show(readDungeon(bytes), t('builder.opened', { file })), file);
  }
}

export const builderPage = (play: (dungeon: Dungeon) => void, close: () => void): HTMLElement =>
  new Builder(play, close).element;
