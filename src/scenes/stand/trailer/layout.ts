import type { Frame, Rect } from '../../stage/node';

export interface TrailerLayout {
  /** The size of the smallest text, which reads on a large screen shrunk to a quarter. */
  text: number;
  header: Rect;
  brand: Rect;
  languages: Rect;
  /** Where the shots play, and the part of it that nothing covers. */
  window: Rect;
  clear: Rect;
  caption: Rect;
  /** The sign that lies over the shot, or the panel with the QR code beside it. */
  invitation: Rect;
  /** The operator's own QR code, beside the sign. */
  homeCode: Rect;
}

/** `code` is the one QR code on show. */
export function trailerLayout({ width, height, portrait }: Frame, code?: 'table' | 'home'): TrailerLayout {
  const hasTable = code === 'table';
  const text = Math.round(portrait ? Math.min(width / 21, height / 38) : Math.min(width / 38, height / 21));
  const header = { x: 0, y: 0, width, height: Math.round(text * (portrait ? 6.2 : 2.7)) };
  const row = Math.round(text * 2.1);
  const languages = portrait
    ? { x: width / 2 - text * 6, y: header.height - row - 5, width: text * 12, height: row }
    : { x: width - text * 9 - 8, y: (header.height - row) / 2, width: text * 9, height: row };
  const brand = portrait
    ? { x: 8, y: 4, width: width - 16, height: languages.y - 7 }
    : { x: 8, y: 4, width: languages.x - 16, height: header.height - 10 };
  const below = { x: 0, y: header.height, width, height: height - header.height };
  const side = Math.round(portrait ? height * 0.31 + text * 5.2 : Math.min(width * 0.42, height * 0.62));
  const panel = portrait ? { ...below, y: height - side, height: side } : { ...below, x: width - side, width: side };
  const beside = portrait ? { ...below, height: below.height - side } : { ...below, width: width - side };
  const window = hasTable ? beside : below;
  const homeSide = Math.round(text * 5.6);
  const homeCode = { x: width - homeSide - 4, y: height - homeSide - 28, width: homeSide, height: homeSide + 24 };
  const isCrowded = portrait && code === 'home';
  const room = isCrowded ? homeCode.x : width;
  const signWidth = Math.min(room - 16, text * 21);
  const signHeight = Math.round(text * (isCrowded ? 6.2 : portrait ? 4.2 : 3.5));
  const sign = { x: (room - signWidth) / 2, y: height - signHeight - 6, width: signWidth, height: signHeight };
  const caption = { x: 8, y: window.y + 2, width: window.width - 16, height: Math.round(text * 2.6) };
  const top = caption.y + caption.height;
  const foot = hasTable ? window.y + window.height - text * 0.6 : sign.y;
  const clear = { ...window, y: top, height: foot - top };
  return { text, header, brand, languages, window, clear, caption, invitation: hasTable ? panel : sign, homeCode };
}
