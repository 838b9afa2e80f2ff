import { channels, INK, mix } from '../paint/colour';

/** How the player wants things drawn. The stage sets it, and bakes every picture anew when it changes. */
export const legibility = { textScale: 1, highContrast: false };

function brightness(colour: string): number {
  const [red, green, blue] = channels(colour);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** In high contrast, dark lettering goes darker and light lettering lighter, keeping a trace of its hue. */
export function textColour(colour: string, isOutlined: boolean): string {
  if (!legibility.highContrast || !colour.startsWith('#')) return colour;
  if (isOutlined || brightness(colour) > 0.6) return mix(colour, '#ffffff', 0.6);
  return brightness(colour) < 0.42 ? mix(colour, INK, 0.65) : colour;
}

/** In high contrast, a surface that carries white lettering goes darker. */
export const surfaceColour = (colour: string): string => (legibility.highContrast ? mix(colour, INK, 0.5) : colour);
