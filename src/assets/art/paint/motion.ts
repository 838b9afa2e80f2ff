import type { Motion } from './picture';

const wave = (seconds: number, period: number, phase: number): number =>
  Math.sin((seconds / period + phase) * Math.PI * 2);

export const bob =
  (height: number, period: number, phase = 0): Motion =>
  (seconds) => ({ y: wave(seconds, period, phase) * height });

export const sway =
  (degrees: number, period: number, phase = 0): Motion =>
  (seconds) => ({ angle: wave(seconds, period, phase) * degrees });

export const spin =
  (period: number): Motion =>
  (seconds) => ({ angle: ((seconds / period) % 1) * 360 });

export const breathe =
  (amount: number, period: number, phase = 0): Motion =>
  (seconds) => {
    const swell = wave(seconds, period, phase) * amount;
    return { scaleX: 1 - swell / 2, scaleY: 1 + swell };
  };

export const pulse =
  (amount: number, period: number, phase = 0): Motion =>
  (seconds) => {
    const scale = 1 + wave(seconds, period, phase) * amount;
    return { scaleX: scale, scaleY: scale };
  };
