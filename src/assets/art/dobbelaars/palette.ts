// The game's own colours: Delft blue, tulip orange and the felt of a dice tray.
export const DELFT = '#3566cc';
export const MIDNIGHT = '#1f2a5c';
export const ORANGE = '#ff8a2a';
export const FELT = '#1f9c84';
export const TULIP = '#ee4a7c';
export const PLUM = '#8a4cc8';
export const BUTTER = '#ffe27a';
export const VENOM = '#9be03c';
export const ICE = '#c4ecfa';
export const COPPER = '#dd7f44';
export const SAND = '#e6c486';
export const SLATE = '#505878';
export const PEACH = '#f8c8a0';
export const TABLE_COLOUR = '#3a4684';
