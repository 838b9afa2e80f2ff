export interface Probe {
  /** The smallest lettering of each picture drawn on the stage since this was last emptied, in CSS pixels. */
  lettering: Map<string, number>;
  /** What the browser says that its user reads. */
  languages: string[];
  /** Has the next frame paint the whole stage, and empties `lettering` for it. */
  lookAfresh(): void;
  /** The timer from before the clock was frozen. */
  setTimeout: typeof setTimeout;
}

declare global {
  var probe: Probe;
}

/** Runs in the page before the game does. It follows lettering from picture to picture, through every scaling. */
export function installProbe(): void {
  const probe: Probe = {
    lettering: new Map(),
    languages: ['en'],
    setTimeout: setTimeout.bind(globalThis),
    lookAfresh() {
      probe.lettering.clear();
      document.querySelector('#stage canvas')?.dispatchEvent(new Event('contextrestored'));
    },
  };
  const smallest = new WeakMap<object, { text: string; pixels: number }>();
  const brush = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = brush;
  const mark = (context: CanvasRenderingContext2D, text: string, size: number): void => {
    const { c, d } = context.getTransform();
    const pixels = size * Math.hypot(c, d);
    if (context.canvas.parentElement?.id === 'stage') {
      const css = (pixels * context.canvas.clientHeight) / context.canvas.height;
      probe.lettering.set(text, Math.min(css, probe.lettering.get(text) ?? Infinity));
    } else if (pixels < (smallest.get(context.canvas)?.pixels ?? Infinity))
      smallest.set(context.canvas, { text, pixels });
  };
  brush.fillText = function (this: CanvasRenderingContext2D, ...given: Parameters<typeof fillText>) {
    if (given[0].trim()) mark(this, given[0], Number(/([\d.]+)px/.exec(this.font)?.[1]));
    fillText.apply(this, given);
  };
  brush.drawImage = function (this: CanvasRenderingContext2D, source: HTMLCanvasElement, ...box: number[]) {
    const found = smallest.get(source);
    const from = box.length === 8 ? (box[3] ?? 1) : source.height;
    if (found) mark(this, found.text, (found.pixels * (box.length > 2 ? (box.at(-1) ?? 0) : from)) / from);
    Reflect.apply(drawImage, this, [source, ...box]);
  } as typeof drawImage;
  // The Canvas renderer draws from a bitmap of each picture.
  const offscreen = OffscreenCanvasRenderingContext2D.prototype;
  const copy = offscreen.drawImage;
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  let copied: object = {};
  offscreen.drawImage = function (
    this: OffscreenCanvasRenderingContext2D,
    source: HTMLCanvasElement,
    ...box: number[]
  ) {
    copied = source;
    Reflect.apply(copy, this, [source, ...box]);
  } as typeof copy;
  OffscreenCanvas.prototype.transferToImageBitmap = function (this: OffscreenCanvas) {
    const bitmap = transferToImageBitmap.call(this);
    const found = smallest.get(copied);
    if (found) smallest.set(bitmap, found);
    return bitmap;
  };
  Object.defineProperty(navigator, 'languages', { get: () => probe.languages });
  globalThis.probe = probe;
}
