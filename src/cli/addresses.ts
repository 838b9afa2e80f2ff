import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const OWN_DEVICE = '127.0.0.1';
export const STAND_QUERY = '?mode=stand';
/** Routers and hotspots give out these before the others, which a VPN or a container is more likely to have. */
const HOME_NETWORK = '192.168.';

type Bound = Pick<AddressInfo, 'address' | 'port'>;
type Interfaces = () => NodeJS.Dict<NetworkInterfaceInfo[]>;

/** A stand is there for visitors' phones to reach. */
export const usualHost = (isStand: boolean): string => (isStand ? '0.0.0.0' : OWN_DEVICE);

const urlAt = (name: string, { port }: Bound): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;

/** Where other devices reach a server that listens on every interface, the likeliest first. */
export function networkUrls(bound: Bound, interfaces: Interfaces): string[] {
  if (!EVERY_INTERFACE.includes(bound.address)) return [];
  const outward = Object.values(interfaces()).flatMap((addresses = []) =>
    addresses.filter(({ internal }) => !internal),
  );
  const isHome = ({ address }: NetworkInterfaceInfo): number => Number(address.startsWith(HOME_NETWORK));
  // Node answers IPv4 on `::` too. A link-local IPv6 address needs a zone, which browsers refuse.
  return [
    ...outward.filter(({ family }) => family === 'IPv4').sort((one, other) => isHome(other) - isHome(one)),
    ...outward.filter(({ family, scopeid }) => bound.address === '::' && family === 'IPv6' && !scopeid),
  ].map(({ address }) => urlAt(address, bound));
}

/** Says where the game can be opened. No device can open the address that stands for every interface. */
export function addressLines(host: string, bound: Bound, query: string, interfaces: Interfaces): string[] {
  if (!EVERY_INTERFACE.includes(bound.address)) return [`Dungeon Night is at ${urlAt(host, bound)}${query}`];
  const [first, ...others] = networkUrls(bound, interfaces).map((url) => url + query);
  const own = urlAt(OWN_DEVICE, bound) + query;
  if (!first) return [`Dungeon Night is at ${own}`, 'This device is on no network, so no other can open it.'];
  return [`Dungeon Night is at ${first}`, ...others.map((url) => `or at ${url}`), `On this device: ${own}`];
}

/** The big screen's own address comes first: it keeps the screen awake, and its scores whatever the network. */
export function standLines(bound: Bound, interfaces: Interfaces): string[] {
  const [phones] = networkUrls(bound, interfaces);
  return [
    `Dungeon Night is at ${urlAt(OWN_DEVICE, bound)}${STAND_QUERY}`,
    phones
      ? `Phones, and anybody else on this network, reach it at ${phones}`
      : 'This device is on no network. Phones can join once it is on one.',
  ];
}
