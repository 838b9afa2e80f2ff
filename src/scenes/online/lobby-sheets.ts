import { t } from '../../platform/online-text';
import { Parameters } from '../../platform/parameters';
import { settings } from '../../platform/settings';
import { toast } from '../../platform/toast';
import type { GameId, Member } from '../../protocol/messages';
import { gameBox } from '../shell/title-pictures';
import { centred, centreOf, inGrid, inset } from '../stage/node';
import type { Choice } from '../widgets';
import { dimmer, sheet } from '../widgets/dialog';
import { shortName } from '../widgets/names';
import type { OnlineShell, Sheet } from './context';
import { dialogSheet, removeSheet, requesting } from './party-sheets';

/** The characters that a seat may have: any but another person's. */
function characterChoices(shell: OnlineShell, seat: number): Choice[] {
  const { party, game } = shell.table;
  const { seats, characters } = party.table;
  const cast = game.module.online.characters().filter(({ id }) => characters.includes(id));
  return cast.map(({ id, name, head }) => {
    const holder = seats.find(({ character }) => character === id);
    const isOwn = holder !== undefined && holder === seats[seat];
    const owner = isOwn ? undefined : party.member(holder?.member ?? null);
    const press = requesting(shell, { type: 'character', character: id, seat });
    const label = owner ? `${name} (${shortName(owner.name)})` : name;
    return { key: `character:${id}`, label, art: head(42), selected: isOwn, press: owner ? undefined : press };
  });
}

/** What can be done about one's own seat, or by the host, about a bot's. */
export const characterSheet = (shell: OnlineShell, seat: number): Sheet =>
  dialogSheet(shell, () => {
    const { table, you } = shell.table.party;
    const count = table.seats.length - 1;
    const watch: Choice = {
      key: 'watch',
      label: t('lobby.watch'),
      tone: 'quiet',
      press: requesting(shell, { type: 'watch' }),
    };
    const fewer: Choice = {
      key: 'remove-bot',
      label: t('lobby.removeBot'),
      tone: 'danger',
      press: count >= table.seatRange.min ? requesting(shell, { type: 'seats', count }) : undefined,
    };
    return {
      key: 'characters',
      title: t('lobby.character'),
      columns: 2,
      choices: [...characterChoices(shell, seat), seat === you.seat ? watch : fewer],
    };
  });

/** What a press on a seat does, for this player. */
export function seatPress(shell: OnlineShell, seat: number, member: Member | undefined): (() => void) | undefined {
  const { party, isBig } = shell.table;
  if (seat === party.you.seat || (party.isHost && !member)) return () => shell.show(characterSheet(shell, seat));
  if (member) return party.isHost ? () => shell.show(removeSheet(shell, member)) : undefined;
  return party.you.seat === null && !isBig ? requesting(shell, { type: 'sit', seat }) : undefined;
}

/** The titles, each at its usual set-up. */
export const gamesSheet =
  (shell: OnlineShell): Sheet =>
  (frame) => {
    const { portrait, width, height } = frame;
    const rect = centred({ x: width / 2, y: height / 2 + 8 }, portrait ? 340 : 740, portrait ? 680 : 270);
    const area = { ...inset(rect, 18), y: rect.y + 38, height: rect.height - 58 };
    const boxes = inGrid(shell.games, area, portrait ? 1 : shell.games.length, (game, cell) => {
      const { id, listed } = game;
      const choose = async (): Promise<void> => {
        shell.show();
        const { linkedOptions } = await game.load();
        const options = { ...linkedOptions(new Parameters('', toast)), bots: settings().bots };
        await shell.table.request({ type: 'setup', game: id as GameId, options });
      };
      const isChosen = game === shell.table.game;
      const press = (): void => (isChosen ? shell.show() : void choose().catch(() => shell.failedToLoad()));
      const control = { label: t(`games.${id}.name`), selected: isChosen, press };
      return { key: `game:${id}`, ...centreOf(cell), picture: gameBox(listed, cell.width, cell.height, true), control };
    });
    return [dimmer('games', frame), ...sheet('games', t('lobby.game'), rect, () => shell.show()), ...boxes];
  };
