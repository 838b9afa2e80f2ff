import { range } from '../../src/lib/lists';
import type { GamePage } from '../../tests/browser/game-page';
import { playPartyMove } from '../../tests/support/party-guest';
import { TableClient } from '../../tests/support/table-client';

const PHONES = 4;
const FRAME_MS = 100;

/** Moves whenever its last move has been answered, until its connection closes. */
function playOn(phone: TableClient): void {
  let isMoving = false;
  const move = async (): Promise<void> => {
    if (isMoving) return;
    isMoving = true;
    await playPartyMove(phone).catch(() => undefined);
    isMoving = false;
  };
  phone.onNotice = () => void setTimeout(move, 10);
}

/** Four scripted phones join the stand's table and play a round, from which one walks off. Resolves to its phases. */
export async function partyRound(big: GamePage, url: string, number: number): Promise<Set<string | null>> {
  await big.waitFor(big.page.locator('html[data-table]'));
  const code = (await big.attribute('table')) ?? '';
  const phones = await Promise.all(
    range(PHONES).map((seat) => TableClient.enter(url, { code, name: `P${number}-${seat}` })),
  );
  const phases = new Set<string | null>();
  phones.forEach(playOn);
  await big.until('screen', 'playing');
  await phones[0]?.room.leave();
  while ((await big.attribute('screen')) === 'playing') {
    phases.add(await big.attribute('phase'));
    await big.tick(FRAME_MS);
  }
  for (const phone of phones.slice(1)) if (phone.closeCode === undefined) await phone.room.leave();
  await big.until('phase', 'attract');
  return phases;
}
