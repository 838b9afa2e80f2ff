const MB = 1_000_000;

export interface CoverSize {
  width: number;
  height: number;
}

interface PortalTerms {
  files: number;
  /** The whole zip is held to the size allowed before first play. */
  bytes: number;
  covers: readonly CoverSize[];
  /** CrazyGames wants the game's name on a cover, and Poki no text at all. */
  namesCovers: boolean;
}

const size = (width: number, height: number): CoverSize => ({ width, height });

/** What each portal accepts and asks for. */
export const PORTALS = {
  itch: { files: 1000, bytes: Number.POSITIVE_INFINITY, covers: [size(630, 500)], namesCovers: true },
  crazygames: {
    files: 1500,
    bytes: 20 * MB,
    covers: [size(1920, 1080), size(800, 1200), size(800, 800)],
    namesCovers: true,
  },
  poki: {
    files: Number.POSITIVE_INFINITY,
    bytes: 5 * MB,
    covers: [size(628, 628), size(1256, 1256)],
    namesCovers: false,
  },
} satisfies Record<string, PortalTerms>;

export type PortalName = keyof typeof PORTALS;

export const isPortal = (name: string): name is PortalName => Object.hasOwn(PORTALS, name);
