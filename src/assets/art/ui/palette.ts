export const PAPER = '#f8ecca';
export const WHITE = '#fffaf0';
export const GOLD = '#f2c14e';
export const RED = '#cf3540';
export const GREEN = '#4fae3d';
export const BLUE = '#3f7fd6';
export const VIOLET = '#7a55b8';
export const ORANGE = '#f08a24';
export const SLATE = '#5d5470';
export const NIGHT = '#2e2040';
export const WOOD = '#6e4328';
/** Secondary text on paper. */
export const SEPIA = '#6b4630';
