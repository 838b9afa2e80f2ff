import { type TextStyle, wrapText } from '../../assets/art/ui/lettering';

/** What the tables' plates and tags hold. */
const PLATE_LETTERS = 10;

const cut = (name: string, letters: number): string =>
  [...name].length > letters
    ? `${[...name]
        .slice(0, letters - 1)
        .join('')
        .trim()}…`
    : name;

export const shortName = (name: string): string => cut(name, PLATE_LETTERS);

/** As much of a name as one line of this width holds. */
export function fittedName(name: string, style: TextStyle, width: number): string {
  let letters = [...name].length;
  while (letters > 2 && wrapText(cut(name, letters), style).width > width) letters--;
  return cut(name, letters);
}
