import { box, flat } from '../../../assets/art/paint/cel';
import { INK } from '../../../assets/art/paint/colour';
import { type Picture, picture } from '../../../assets/art/paint/picture';
import { write } from '../../../assets/art/ui/lettering';
import { GOLD, NIGHT, SLATE, WHITE } from '../../../assets/art/ui/palette';
import { drawSlab, veil } from '../../../assets/art/ui/surfaces';
import { LANGUAGES, type Language, language, languageName } from '../../../platform/language';
import type { LoadedLogo } from '../../../platform/stand/logo';
import { standSettings } from '../../../platform/stand/settings';
import { centreOf, inGrid, type Node } from '../../stage/node';
import { label } from '../../widgets';
import type { TrailerLayout } from './layout';

/** The operator's logo on its plate, as large as fits a box. */
export function logoPicture({ id, image, backing }: LoadedLogo, widest: number, tallest: number): Picture {
  const margin = Math.min(widest, tallest) * 0.07;
  const scale = Math.min((widest - 2 * margin) / image.width, (tallest - 2 * margin) / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return picture(`logo:${id}`, width + 2 * margin, height + 2 * margin, (brush) => {
    flat(brush, box(0, 0, width + 2 * margin, height + 2 * margin, margin * 1.5), backing);
    brush.imageSmoothingQuality = 'high';
    brush.drawImage(image, margin, margin, width, height);
  });
}

/** The operator's logo, name and line. `title` stands in for a name. */
export function header(title: string, logo: LoadedLogo | undefined, layout: TrailerLayout): Node[] {
  const { header: bar, brand, text } = layout;
  const { name, line } = standSettings();
  const badge = logo && logoPicture(logo, brand.width * 0.22, brand.height);
  const indent = badge ? badge.width + 10 : 0;
  const words = { ...brand, x: brand.x + indent, width: brand.width - indent };
  const nameRect = { ...words, height: line ? text * 1.3 : words.height };
  const lineRect = { ...words, y: words.y + nameRect.height - 2, height: words.height - nameRect.height + 5 };
  const align = badge || brand.width < bar.width * 0.9 ? 'left' : 'center';
  const nameStyle = { font: name ? 'bold' : 'title', size: text * 1.7, colour: GOLD, align } as const;
  return [
    { key: 'header', ...centreOf(bar), picture: veil(bar.width, bar.height, NIGHT) },
    { key: 'header-edge', x: bar.width / 2, y: bar.height, picture: veil(bar.width, 4, INK) },
    ...(badge ? [{ key: 'logo', x: brand.x + badge.width / 2, y: centreOf(brand).y, picture: badge }] : []),
    label('name', name || title, nameStyle, nameRect),
    ...(line ? [label('line', line, { size: text, colour: WHITE, align }, lineRect)] : []),
  ];
}

export function languageButtons({ languages, text }: TrailerLayout, speak: (code: Language) => void): Node[] {
  return inGrid(LANGUAGES, languages, LANGUAGES.length, (code, { width, height, ...corner }) => {
    const selected = code === language();
    return {
      key: `language:${code}`,
      ...centreOf({ ...corner, width, height }),
      picture: picture(`language:${code}:${selected}`, width, height, (brush) => {
        drawSlab(brush, width, height, selected ? GOLD : SLATE);
        const style = { size: text * 1.25, colour: selected ? INK : WHITE };
        write(brush, code.toUpperCase(), style, 2, 1, width - 6, height - 6);
      }),
      control: { label: languageName(code), selected, press: () => speak(code) },
    };
  });
}
