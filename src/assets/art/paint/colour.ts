/** Every outline in the game is this near-black. */
export const INK = '#1c1016';

export function channels(hex: string): [number, number, number] {
  const value = Number.parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Blends two `#rrggbb` colours; 0 gives the first and 1 the second. */
export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  const blended = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * amount));
  return `#${blended.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

// Shadows lean violet and lights lean warm, like the rooms' own lighting.
export const darker = (colour: string, amount = 0.3): string => mix(colour, '#2a1038', amount);
export const lighter = (colour: string, amount = 0.3): string => mix(colour, '#fff6dc', amount);
export const faded = (colour: string, alpha: number): string => `rgba(${channels(colour).join(',')},${alpha})`;
