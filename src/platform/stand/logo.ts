import * as v from 'valibot';
import { blankCanvas, freeCanvas } from '../../assets/art/paint/picture';
import { hashText } from '../../lib/random';
import { Stored } from '../storage';
import { safeStorage } from '../storage/safe-storage';

export const MOST_MEGABYTES = 2;
export const MOST_MEGAPIXELS = 25;
/** It is kept no larger than it is shown, so that it leaves room in local storage for the scores. */
const KEPT_SIDE = 512;
const BACKINGS = { light: '#ffffff', dark: '#2e2040' };

const LOGO = v.object({ png: v.pipe(v.string(), v.startsWith('data:image/png;')), backing: v.string() });
export type Logo = v.InferOutput<typeof LOGO>;

export interface LoadedLogo {
  id: number;
  image: HTMLImageElement;
  /** The colour to show it on. */
  backing: string;
}

export type LogoRefusal = 'tooLarge' | 'notImage' | 'damaged' | 'tooManyPixels' | 'notSaved';

const stored = new Stored<Logo | undefined>('stand:logo', LOGO, undefined);

export const storedLogo = (): Logo | undefined => stored.read();
export const removeLogo = (): void => stored.clear();

/** Resolves once its size is known. Unlike `decode`, that unpacks no pixels. */
const imageAt = (src: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src });
  });

export async function loadLogo(): Promise<LoadedLogo | undefined> {
  const logo = stored.read();
  const image = logo && (await imageAt(logo.png).catch(() => undefined));
  return logo && image && { id: hashText(logo.png), image, backing: logo.backing };
}

/** A white logo on a clear ground would vanish on white. */
function backingFor({ data }: ImageData): string {
  let [cover, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = [data[at], data[at + 1], data[at + 2], data[at + 3]];
    cover += alpha / 255;
    if (Math.min(red, green, blue) > 200) light += alpha / 255;
  }
  return cover < (data.length / 4) * 0.9 && light > cover / 2 ? BACKINGS.dark : BACKINGS.light;
}

function shrunk(source: ImageBitmap | HTMLImageElement, largestScale: number): Logo {
  const scale = Math.min(largestScale, KEPT_SIDE / Math.max(source.width, source.height));
  const brush = blankCanvas(source.width * scale, source.height * scale, true);
  const { width, height } = brush.canvas;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(source, 0, 0, width, height);
  const logo = { png: brush.canvas.toDataURL(), backing: backingFor(brush.getImageData(0, 0, width, height)) };
  freeCanvas(brush.canvas);
  return logo;
}

async function read(file: File, address: string): Promise<Logo | 'tooManyPixels'> {
  const image = await imageAt(address);
  // A drawing has no pixels of its own, and `createImageBitmap` does not read one from a file.
  if (file.type === 'image/svg+xml') return shrunk(image, Infinity);
  if (image.width * image.height > MOST_MEGAPIXELS * 1e6) return 'tooManyPixels';
  // An image element would show the first half of a file that is cut short.
  const bitmap = await createImageBitmap(file);
  const logo = shrunk(bitmap, 1);
  bitmap.close();
  return logo;
}

function save(logo: Logo): boolean {
  const old = stored.read();
  stored.update(() => logo);
  if (safeStorage.isStored(stored.name)) return true;
  stored.clear();
  if (old) stored.update(() => old);
  return false;
}

/** On a refusal the old logo stays. */
export async function chooseLogo(file: File): Promise<LogoRefusal | undefined> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) return 'tooLarge';
  const address = URL.createObjectURL(file);
  const logo = await read(file, address).catch(() => (file.type.startsWith('image/') ? 'damaged' : 'notImage'));
  URL.revokeObjectURL(address);
  if (typeof logo === 'string') return logo;
  return save(logo) ? undefined : 'notSaved';
}
