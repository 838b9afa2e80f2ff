import Phaser from 'phaser';

/** How far from its baked size a picture may be shown and still be copied pixel for pixel. */
const SCALE_SLACK = 0.0005;

/** A container that remembers where on the canvas it was last painted. */
export class Body extends Phaser.GameObjects.Container {
  paintedX: number | undefined;
  paintedY: number | undefined;
}

/**
 * Paints a tree of bodies for the Canvas renderer. Phaser's own way saves and sets the whole context for each object, and
 * resamples every picture. Here an upright picture at rest is copied to whole pixels, which is several times cheaper
 * without a GPU, and sharper.
 */
class CanvasPainter {
  private isUntransformed = false;
  private alpha = 1;
  private glows = false;

  constructor(private readonly brush: CanvasRenderingContext2D) {}

  /** `a` to `f` are the parent's matrix, passed apart so that a frame allocates nothing. */
  paint(body: Body, a: number, b: number, c: number, d: number, e: number, f: number, parentAlpha: number): void {
    const alpha = parentAlpha * body.alpha;
    if (alpha <= 0) return;
    const { x, y, scaleX, scaleY, rotation } = body;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const acrossX = (a * cos + c * sin) * scaleX;
    const acrossY = (b * cos + d * sin) * scaleX;
    const downX = (c * cos - a * sin) * scaleY;
    const downY = (d * cos - b * sin) * scaleY;
    const originX = a * x + c * y + e;
    const originY = b * x + d * y + f;
    const isAtRest = (body.paintedX ?? originX) === originX && (body.paintedY ?? originY) === originY;
    body.paintedX = originX;
    body.paintedY = originY;
    for (const child of body.list) {
      if (child instanceof Body) this.paint(child, acrossX, acrossY, downX, downY, originX, originY, alpha);
      else if (child instanceof Phaser.GameObjects.Image) {
        this.mix(alpha, child.blendMode === Phaser.BlendModes.ADD);
        this.stamp(child, acrossX, acrossY, downX, downY, originX, originY, isAtRest);
      }
    }
  }

  private mix(alpha: number, glows: boolean): void {
    if (alpha !== this.alpha) this.brush.globalAlpha = alpha;
    if (glows !== this.glows) this.brush.globalCompositeOperation = glows ? 'lighter' : 'source-over';
    this.alpha = alpha;
    this.glows = glows;
  }

  private stamp(
    image: Phaser.GameObjects.Image,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    isAtRest: boolean,
  ): void {
    const { brush } = this;
    const { scaleX, scaleY, displayOriginX, displayOriginY } = image;
    const source = image.frame.source.image as HTMLCanvasElement;
    const distortion = Math.max(
      Math.abs(a * scaleX - 1),
      Math.abs(b * scaleX),
      Math.abs(c * scaleY),
      Math.abs(d * scaleY - 1),
    );
    if (isAtRest && distortion < SCALE_SLACK) {
      if (!this.isUntransformed) brush.resetTransform();
      this.isUntransformed = true;
      brush.drawImage(source, Math.round(e - displayOriginX), Math.round(f - displayOriginY));
    } else {
      brush.setTransform(a * scaleX, b * scaleX, c * scaleY, d * scaleY, e, f);
      this.isUntransformed = false;
      brush.drawImage(source, -displayOriginX, -displayOriginY);
    }
  }
}

/** Has the Canvas renderer paint this body and all that it holds with a `CanvasPainter`. WebGL is left to Phaser. */
export function paintedDirectly(root: Body): Body {
  const renderCanvas = ({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer): void =>
    new CanvasPainter(currentContext).paint(root, 1, 0, 0, 1, 0, 0, 1);
  return Object.assign(root, { renderCanvas });
}
