import type { Motion } from '../paint/picture';

const TURN = Math.PI * 2;
const cycle = (seconds: number, period: number): number => (seconds / period) % 1;
const fadeAtEnds = (progress: number): number => Math.min(1, progress * 7, (1 - progress) * 4);

export const together =
  (...motions: Motion[]): Motion =>
  (seconds) =>
    Object.assign({}, ...motions.map((motion) => motion(seconds)));

export const flicker = (): Motion => (seconds) => {
  const gust = Math.sin(seconds * 11) * 0.6 + Math.sin(seconds * 17.3) * 0.4;
  return { scaleX: 1 - gust * 0.06, scaleY: 1 + gust * 0.1, angle: Math.sin(seconds * 6.1) * 3 };
};

export const shimmer =
  (period: number, lowest = 0.3): Motion =>
  (seconds) => ({ alpha: lowest + (1 - lowest) * (0.5 + Math.sin((seconds / period) * TURN) / 2) });

export const twinkle =
  (period: number): Motion =>
  (seconds) => {
    const size = Math.sin(cycle(seconds, period) * Math.PI) ** 2;
    return { scaleX: size, scaleY: size, angle: cycle(seconds, period) * 90 };
  };

/** Goes one way, fades and starts again, weaving and tumbling if asked to. */
export const travel =
  (x: number, y: number, period: number, weave = 0, tumble = 0): Motion =>
  (seconds) => {
    const progress = cycle(seconds, period);
    const swing = Math.sin(progress * TURN * 2);
    return { x: x * progress + swing * weave, y: y * progress, angle: swing * tumble, alpha: fadeAtEnds(progress) };
  };

/** Rises and swells, like smoke. */
export const billow =
  (height: number, period: number): Motion =>
  (seconds) => {
    const size = 0.5 + cycle(seconds, period);
    return { ...travel(12, -height, period, 5)(seconds), scaleX: size, scaleY: size };
  };

/** Flies in an arc, turning over once. */
export const toss =
  (x: number, height: number, period: number): Motion =>
  (seconds) => {
    const progress = cycle(seconds, period);
    const alpha = x === 0 ? 1 : fadeAtEnds(progress);
    return { x: x * progress, y: -height * 4 * progress * (1 - progress), angle: progress * 360, alpha };
  };

/** Traces a figure of eight. */
export const wander =
  (x: number, y: number, period: number): Motion =>
  (seconds) => ({ x: Math.sin((seconds / period) * TURN) * x, y: Math.sin((seconds / period) * TURN * 2) * y });

export const flutter =
  (amount: number, period: number): Motion =>
  (seconds) => ({ scaleX: 1 - amount * (0.5 + Math.sin((seconds / period) * TURN) / 2) });

/** Shows for a moment in each period, and fades. */
export const flash =
  (period: number): Motion =>
  (seconds) => ({ alpha: Math.max(0, 1 - cycle(seconds, period) * 3) });
