import { symbol } from '../../assets/art/ui/symbols';
import { botIcon } from '../../assets/art/ui/talk';
import { invitationPage } from '../../pages/online/invitation';
import { namePage } from '../../pages/online/name';
import { t } from '../../platform/online-text';
import { setPlayerName } from '../../progress/challenge';
import type { Member, Request } from '../../protocol/messages';
import type { CastMember } from '../play/game-module';
import { qrCard } from '../stand/pictures';
import type { Choice } from '../widgets';
import { type Dialog, dialog } from '../widgets/dialog';
import { shortName } from '../widgets/names';
import type { Joined, OnlineShell, Sheet } from './context';
import { isReachable, linkTo } from './join-link';
import { ownName } from './names';
import { statusText } from './news';

/** As many as a dialog has room for. Those who are left out come up as others leave. */
const MOST_LISTED = 9;

/** Asked for at each redraw, so that it follows the table. */
export const dialogSheet =
  (shell: OnlineShell, question: () => Omit<Dialog, 'close'>): Sheet =>
  (frame) =>
    dialog({ ...question(), close: () => shell.show() }, frame);

/** A press that closes its sheet and asks the server. */
export const requesting = (shell: OnlineShell, request: Request) => (): void => {
  shell.show();
  void shell.table.request(request);
};

export function castMemberAt({ party, game, match }: Joined, seat: number): CastMember | undefined {
  const id = match?.characterAt(seat) ?? party.table.seats[seat]?.character;
  return game.module.online.characters().find((character) => character.id === id);
}

export function invite(shell: OnlineShell): void {
  const { code } = shell.table.party.table;
  const link = linkTo(code);
  const links = { link, bigLink: linkTo(code, { view: 'big' }), isOwnDevice: !isReachable(link) };
  shell.showPage(invitationPage({ code, ...links, qr: qrCard(link, code, 190), close: () => shell.showPage() }));
}

export function rename(shell: OnlineShell): void {
  const old = shell.table.party.me?.name ?? '';
  let isTyped = false;
  const type = (name: string): void => {
    isTyped = true;
    setPlayerName(name);
  };
  const close = (): void => {
    if (isTyped && ownName()) void shell.table.request({ type: 'rename', name: ownName() });
    shell.showPage();
  };
  shell.showPage(namePage(old, type, close));
}

export function confirmSheet(shell: OnlineShell, what: 'leave' | 'end' | 'remove', act: () => void, name = ''): Sheet {
  return dialogSheet(shell, () => ({
    key: what,
    title: t(`confirm.${what}.title`),
    text: t(`confirm.${what}.text`, { name }),
    choices: [
      { key: 'cancel', label: t('confirm.cancel'), tone: 'go', press: () => shell.show() },
      { key: 'confirm', label: t(`confirm.${what}.title`), tone: 'danger', press: act },
    ],
  }));
}

export const leaveSheet = (shell: OnlineShell): Sheet => confirmSheet(shell, 'leave', () => shell.leave());

export const removeSheet = (shell: OnlineShell, { id, name }: Member): Sheet =>
  confirmSheet(shell, 'remove', requesting(shell, { type: 'remove', member: id }), name);

/** Everybody at the table. The host presses one to remove them. */
export const peopleSheet = (shell: OnlineShell): Sheet =>
  dialogSheet(shell, () => {
    const { party } = shell.table;
    const { code, seats } = party.table;
    const row = (member: Member): Choice => {
      const seat = seats.findIndex((one) => one.member === member.id);
      const mayRemove = party.isHost && member !== party.me;
      return {
        key: `person:${member.id}`,
        label: statusText(party, { ...member, name: shortName(member.name) }),
        art: castMemberAt(shell.table, seat)?.head(36) ?? symbol('eye', 28),
        tone: member.id === party.table.host ? 'gold' : 'quiet',
        press: () => mayRemove && shell.show(removeSheet(shell, member)),
      };
    };
    const seated = seats.flatMap(({ member }) => party.member(member) ?? []);
    return {
      key: 'people',
      title: t('people.title', { code }),
      text: party.isHost ? t('people.forHost') : t('status.host', { name: party.host?.name }),
      columns: 2,
      choices: [
        ...[...seated, ...party.watchers.toReversed()].slice(0, MOST_LISTED).map(row),
        { key: 'invite', label: t('invite.title'), tone: 'go', press: () => invite(shell) },
      ],
    };
  });

/** The bots that a watcher may take over from. */
export const seatsSheet = (shell: OnlineShell): Sheet =>
  dialogSheet(shell, () => ({
    key: 'seats',
    title: t('seats.take'),
    text: t('seats.about'),
    columns: shell.table.party.botSeats.length > 3 ? 2 : 1,
    choices: shell.table.party.botSeats.map((seat) => {
      const character = castMemberAt(shell.table, seat);
      const press = requesting(shell, { type: 'sit', seat });
      return { key: `sit:${seat}`, label: character?.name ?? '', art: character?.head(40) ?? botIcon(36), press };
    }),
  }));
