import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OFFSETS } from '../../../../core/direction.ts';
import { EMPTY, type Field, formatField, GARBAGE, parseField, withCells } from '../../../../games/blocks/field.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../../../../games/blocks/options.ts';
import type { Cell } from '../../../../games/blocks/pieces.ts';
import { playText } from '../../../play/wording.ts';
import { announce } from '../../../ui/announce.ts';
import { clamp } from '../../../ui/clamp.ts';
import { arrowOf } from '../../../ui/keys.ts';
import { preventFling } from '../../../ui/use-swipe.ts';
import { BoardView } from '../board.tsx';
import { pictureOf } from '../picture.ts';
import { editorText } from './wording.ts';

const within = (x: number, y: number): Cell => [
  clamp(Math.floor(x), 0, MODERN_WIDTH - 1),
  clamp(Math.floor(y), 0, MODERN_HEIGHT - 1),
];
const contentAt = ({ rows }: Field, [x, y]: Cell): string => rows[y]?.[x] ?? EMPTY;

/** Reading the text back drops the rows that erasing has left empty. */
const painted = (field: Field, cells: readonly Cell[], paint: string): string =>
  formatField(parseField(formatField(withCells(field, cells, paint)), MODERN_WIDTH));

/** A fast stroke skips cells between two events. */
function lineBetween([fromX, fromY]: Cell, [x, y]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromX, x, step + 1), along(fromY, y, step + 1)]);
}

function cellUnder(event: PointerEvent & { currentTarget: Element }): Cell {
  const { left, bottom, width, height } = event.currentTarget.getBoundingClientRect();
  return within(((event.clientX - left) / width) * MODERN_WIDTH, ((bottom - event.clientY) / height) * MODERN_HEIGHT);
}

function describe(cell: Cell, content: string): string {
  return editorText.cell(
    cell[0] + 1,
    cell[1] + 1,
    { [EMPTY]: playText.empty, [GARBAGE]: editorText.garbage }[content] ?? content,
  );
}

interface EaselProps {
  readonly text: string;
  readonly brush: string;
  /** Once for a whole stroke. */
  onChange(text: string): void;
}

/** The field, to be painted on. A stroke that starts on a cell of the brush's own kind erases. */
export function Easel({ text, brush, onChange }: EaselProps): JSX.Element {
  const field = parseField(text, MODERN_WIDTH);
  const [stroke, setStroke] = useState<{ readonly paint: string; readonly cells: readonly Cell[] }>();
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const shown = stroke ? painted(field, stroke.cells, stroke.paint) : text;
  const paintFor = (cell: Cell): string => (contentAt(field, cell) === brush ? EMPTY : brush);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = arrowOf(event);
    if (direction) {
      // Rows count up from the floor.
      const next = within(cursor[0] + OFFSETS[direction].x, cursor[1] - OFFSETS[direction].y);
      setCursor(next);
      announce(describe(next, contentAt(field, next)));
    } else if (event.code === 'Space' || event.code === 'Enter') {
      onChange(painted(field, [cursor], paintFor(cursor)));
      announce(describe(cursor, paintFor(cursor)));
    } else return;
    event.preventDefault();
  }

  return (
    <BoardView bare state={pictureOf(shown, MODERN_HEIGHT)}>
      <button
        type="button"
        class="b-over-well b-easel"
        aria-label={editorText.easel}
        data-position={shown}
        style={{ '--x': cursor[0], '--y': cursor[1] }}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          const cell = cellUnder(event);
          event.currentTarget.setPointerCapture(event.pointerId);
          setStroke({ paint: event.button === 0 ? paintFor(cell) : EMPTY, cells: [cell] });
        }}
        onTouchMove={preventFling}
        onPointerMove={(event) => {
          const added = stroke ? lineBetween(stroke.cells[stroke.cells.length - 1], cellUnder(event)) : [];
          if (stroke && added.length > 0) setStroke({ ...stroke, cells: [...stroke.cells, ...added] });
        }}
        onPointerUp={() => onChange(shown)}
        onLostPointerCapture={() => setStroke(undefined)}
      />
    </BoardView>
  );
}
