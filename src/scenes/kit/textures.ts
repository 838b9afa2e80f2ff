import type Phaser from 'phaser';
import { bake, type Picture } from '../../assets/art/paint/picture';
import { textsSet } from '../../assets/art/ui/lettering';
import { edition } from '../../platform/preferences';
import { canvasPress, type Pixels, type Press } from './press';

/** Unused pictures that are kept in case they come back. A canvas costs some 25 kB besides its pixels. */
const SHELF = { pixels: 8_000_000, prints: 250 };
/** This far into a frame, what is left to bake waits for the next. */
const BAKING_MS = 32;
/** A picture this large, such as a room, takes longer than that alone. So it waits for a frame that has barely begun. */
const LARGE = { pixels: 400_000, headStartMs: 27 };

/** A baked picture. */
export interface Print {
  readonly texture: string;
  readonly source: Pixels;
  /** The share of the texture's width and height that the picture covers. */
  readonly cover: readonly [number, number];
  readonly pixels: number;
  readonly recurs: boolean;
  users: number;
}

/** Grows a picture to whole pixels, so that it is shown pixel for pixel. A soft one is stretched to them instead. */
function padded(picture: Picture, density: number): Picture {
  if (picture.density !== undefined) return picture;
  const whole = (units: number): number => Math.max(1, Math.ceil(units * density)) / density;
  return { ...picture, width: whole(picture.width), height: whole(picture.height) };
}

/** Unused pictures, in the order that they fell out of use. */
class Shelf {
  private readonly prints = new Set<Print>();
  private pixels = 0;

  add(print: Print): void {
    this.prints.add(print);
    this.pixels += print.pixels;
  }

  remove(print: Print): void {
    if (this.prints.delete(print)) this.pixels -= print.pixels;
  }

  emptyInto(other: Shelf): void {
    for (const print of this.prints) {
      this.remove(print);
      other.add(print);
    }
  }

  /** The longest unused, while the shelf is too full. */
  surplus(): Print | undefined {
    const isFull = this.pixels > SHELF.pixels || this.prints.size > SHELF.prints;
    return isFull ? this.prints.values().next().value : undefined;
  }
}

/** Bakes each picture once for a density, and frees the longest unused when there are too many. */
export class TextureBank {
  /** True when this frame has had to leave a picture unbaked. */
  isBehind = false;
  private readonly prints = new Map<string, Print>();
  private readonly spare = new Shelf();
  /** Apart, so that a stream of captions and plates does not push them out. */
  private readonly recurring = new Shelf();
  private recurringUses = 0;
  private deadline = Infinity;
  /** A frame that follows an unfinished one bakes at least one picture, however slow the machine. */
  private owesOne = false;

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    private readonly press: Press = canvasPress(),
  ) {}

  /** `mayWait` lets the frame leave pictures for the next. */
  beginFrame(now: number, mayWait: boolean): void {
    this.deadline = mayWait ? now + BAKING_MS : Infinity;
    this.owesOne = this.isBehind;
    this.isBehind = false;
  }

  /** Undefined when the picture has to wait for another frame. */
  take(picture: Picture, density: number): Print | undefined {
    const name = `${picture.key}*${density.toFixed(3)}`;
    const print =
      this.prints.get(name + edition(true)) ??
      this.prints.get(name + edition(false)) ??
      this.bake(picture, density, name);
    if (!print) return undefined;
    if (print.users++ === 0) for (const shelf of [this.spare, this.recurring]) shelf.remove(print);
    if (print.recurs) this.recurringUses++;
    return print;
  }

  release(print: Print | undefined): void {
    if (print?.recurs) this.recurringUses--;
    if (!print || --print.users > 0) return;
    (print.recurs ? this.recurring : this.spare).add(print);
  }

  sweep(): void {
    // With none of them on show, play has moved on to another title.
    if (this.recurringUses === 0 && !this.isBehind) this.recurring.emptyInto(this.spare);
    this.trim(this.spare);
    this.trim(this.recurring);
  }

  private trim(shelf: Shelf): void {
    for (let print = shelf.surplus(); print; print = shelf.surplus()) {
      shelf.remove(print);
      this.prints.delete(print.texture);
      this.textures.remove(print.texture);
      if ('close' in print.source) print.source.close();
    }
  }

  private bake(picture: Picture, density: number, name: string): Print | undefined {
    const isLarge = picture.width * picture.height * (density * (picture.density ?? 1)) ** 2 > LARGE.pixels;
    this.isBehind ||= !this.owesOne && performance.now() + (isLarge ? LARGE.headStartMs : 0) > this.deadline;
    if (this.isBehind) return undefined;
    this.owesOne = false;
    const sheet = padded(picture, density);
    const textsBefore = textsSet();
    const source = this.press(bake(sheet, density));
    const texture = name + edition(textsSet() > textsBefore);
    // `addCanvas` would read every pixel back; as an image, the source is only ever drawn from.
    this.textures.addImage(texture, source as unknown as HTMLImageElement);
    const cover = [picture.width / sheet.width, picture.height / sheet.height] as const;
    const print = {
      texture,
      source,
      cover,
      pixels: source.width * source.height,
      recurs: picture.recurs ?? false,
      users: 0,
    };
    this.prints.set(texture, print);
    return print;
  }
}
