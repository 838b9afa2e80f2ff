import type { Frame } from './node';

const LONG = 800;
const SHORT = 450;
/** A big screen spends part of its size on more room, rather than all of it on bigger things. */
const ROOMINESS = 0.8;
/** The smallest text is then 12 CSS pixels. */
const LEAST_SCALE = 0.8;
/** A third pixel to the CSS pixel hardly shows in these drawings, and more than doubles the work. */
const MOST_RATIO = 2;
const MOST_PIXELS = 3840 * 2160;

export interface Viewport {
  frame: Frame;
  /** CSS pixels a unit. */
  scale: number;
  /** Canvas pixels a CSS pixel. */
  ratio: number;
}

/** Frees this many units below the frame: from its spare height, then by shrinking it while its text stays legible. */
export function withFooter(viewport: Viewport, footer: number): Viewport {
  const { frame, scale, ratio } = viewport;
  const height = Math.max(frame.portrait ? LONG : SHORT, frame.height - footer);
  const shrink = frame.height / (height + footer);
  if (scale * shrink < LEAST_SCALE) return viewport;
  const width = Math.round(frame.width / shrink);
  return { frame: { ...frame, width, height, hasFooter: true }, scale: scale * shrink, ratio };
}

/** The smallest frame that there is, filling the same display. */
export function forAfar({ frame, scale, ratio }: Viewport): Viewport {
  const { width, height, portrait } = frame;
  const growth = Math.min(Math.max(width, height) / LONG, Math.min(width, height) / SHORT);
  return {
    frame: { width: Math.round(width / growth), height: Math.round(height / growth), portrait },
    scale: scale * growth,
    ratio,
  };
}

/** `largestSide` is the most pixels that the canvas may have across or down. */
export function viewportOf(cssWidth: number, cssHeight: number, pixelRatio: number, largestSide = Infinity): Viewport {
  const [width, height] = [Math.max(1, cssWidth), Math.max(1, cssHeight)];
  const portrait = width < height;
  const fit = portrait ? Math.min(width / SHORT, height / LONG) : Math.min(width / LONG, height / SHORT);
  const scale = Math.max(Math.min(fit, 1), fit * ROOMINESS);
  const ratio = Math.min(
    pixelRatio,
    MOST_RATIO,
    Math.sqrt(MOST_PIXELS / (width * height)),
    largestSide / Math.max(width, height),
  );
  return { frame: { width: Math.round(width / scale), height: Math.round(height / scale), portrait }, scale, ratio };
}
