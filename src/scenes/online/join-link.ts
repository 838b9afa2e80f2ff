import { linkWith } from '../../progress/share';
import { NETWORK_PATH } from '../../protocol/address';
import { isOwnDevice } from '../shell/table-server';

/** Where other devices reach a page that is open on its server's own device. */
let networkUrl: string | undefined;

/** Asks afresh, since a device may join a network or move to another. */
export async function findNetwork(server: URL): Promise<void> {
  if (server.origin !== location.origin || !isOwnDevice(server)) return;
  const answer = await fetch(new URL(NETWORK_PATH, server))
    .then((response) => response.json() as Promise<{ url?: string }>)
    .catch(() => undefined);
  networkUrl = answer?.url;
}

export const linkTo = (code: string, more = {}): string =>
  linkWith(networkUrl ?? location.href, { table: code, ...more });

/** False where a link works on this device alone. */
export const isReachable = (link: string): boolean => !isOwnDevice(new URL(link));
