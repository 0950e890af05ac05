import type { Size } from '../../../games/slide/board.ts';

/** The part of an image to keep, in its pixels. */
export interface Region extends Size {
  readonly left: number;
  readonly top: number;
}

/** Rejects if it cannot be fetched or decoded. The browser has already turned it upright by its EXIF orientation. */
export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    // Decoded off the main thread, which its first drawing would otherwise hold up.
    image.onload = () =>
      image
        .decode()
        .catch(() => {})
        .then(() => resolve(image));
    image.onerror = reject;
    image.src = url;
  });
}

export const sizeOf = (image: HTMLImageElement): Size => ({ width: image.naturalWidth, height: image.naturalHeight });

/** Draws a region at a new size, on white where the image is transparent. */
export function resample(image: HTMLImageElement, from: Region, { width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, from.left, from.top, from.width, from.height, 0, 0, width, height);
  return context;
}
