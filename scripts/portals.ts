const MB = 1_000_000;

/** What each portal accepts. The whole zip is held to the size allowed before first play. */
export const PORTALS = {
  itch: { files: 1000, bytes: Number.POSITIVE_INFINITY },
  crazygames: { files: 1500, bytes: 20 * MB },
  poki: { files: Number.POSITIVE_INFINITY, bytes: 5 * MB },
};

export type PortalName = keyof typeof PORTALS;

export const isPortal = (name: string): name is PortalName => Object.hasOwn(PORTALS, name);
