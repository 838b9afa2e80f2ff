import type Phaser from 'phaser';
import { bake, type Picture } from '../../assets/art/paint/picture';
import { edition } from '../../platform/preferences';

/** Pixels of unused pictures that are kept in case they come back. */
const SPARE_PIXELS = 8_000_000;

/** Bakes each picture once for a density, and frees the longest unused when there are too many. */
export class TextureBank {
  private readonly baked = new Map<string, { users: number; pixels: number }>();
  /** In the order that they fell out of use. */
  private readonly spare = new Set<string>();
  private sparePixels = 0;

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  static keyOf(picture: Picture, density: number): string {
    return `${picture.key}*${density.toFixed(2)}${edition()}`;
  }

  take(picture: Picture, density: number): string {
    const key = TextureBank.keyOf(picture, density);
    let entry = this.baked.get(key);
    if (!entry) {
      const canvas = bake(picture, density);
      // `addCanvas` would read every pixel back; as an image, the canvas is only ever drawn from.
      this.textures.addImage(key, canvas as unknown as HTMLImageElement);
      entry = { users: 0, pixels: canvas.width * canvas.height };
      this.baked.set(key, entry);
    }
    if (this.spare.delete(key)) this.sparePixels -= entry.pixels;
    entry.users++;
    return key;
  }

  release(key: string): void {
    const entry = this.baked.get(key);
    if (!entry || --entry.users > 0) return;
    this.spare.add(key);
    this.sparePixels += entry.pixels;
  }

  sweep(): void {
    for (const key of this.spare) {
      if (this.sparePixels <= SPARE_PIXELS) return;
      this.sparePixels -= this.baked.get(key)?.pixels ?? 0;
      this.spare.delete(key);
      this.baked.delete(key);
      this.textures.remove(key);
    }
  }
}
