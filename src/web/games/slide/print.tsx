import type { ComponentChildren, JSX } from 'preact';
import type { Size } from '../../../games/slide/board.ts';
import './print.css';

/** In hundredths of the board's longer side. */
const MARGIN = 6.5;
const CAPTION = 6;
const NARROWEST = 60;

function measure({ width, height }: Size, hasCaption: boolean) {
  const scale = 100 / Math.max(width, height);
  const margins = hasCaption ? 2 * MARGIN : MARGIN;
  return {
    board: width * scale,
    width: Math.max(width * scale, hasCaption ? NARROWEST : 0) + margins,
    height: height * scale + margins + (hasCaption ? CAPTION : 0),
  };
}

export function printAspect(size: Size, hasCaption: boolean): number {
  const { width, height } = measure(size, hasCaption);
  return width / height;
}

interface PrintProps {
  readonly size: Size;
  /** Without one there is no mat either, only the frame. */
  readonly caption?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A board hung as in a gallery. It fills a box of the shape that `printAspect` gives. */
export function Print({ size, caption, children }: PrintProps): JSX.Element {
  const { board, width } = measure(size, !!caption);
  return (
    <div class="s-print" style={{ '--unit': `${100 / width}cqw`, '--board': board, '--margin': MARGIN }}>
      <figure>
        <div class="s-window">{children}</div>
        {caption && <figcaption>{caption}</figcaption>}
      </figure>
    </div>
  );
}
