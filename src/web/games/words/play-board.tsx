import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { formatPosition } from '../../../games/words/notation.ts';
import type { Scene } from '../../../games/words/scene.ts';
import { BoardTable } from '../../play/board-table.tsx';
import { actionOf, steeringOf } from '../../play/key-bindings.ts';
import { playText } from '../../play/wording.ts';
import { clamp } from '../../ui/clamp.ts';
import { useKeys } from '../../ui/keys.ts';
import { useSwipe } from '../../ui/use-swipe.ts';
import { Slate } from './board.tsx';
import type { Point } from './traits.ts';
import type { Camera } from './use-camera.ts';
import { describeCell, wordsText } from './wording.ts';

/** A larger board is read out only round the player. */
const SPOKEN_SIDE = 20;

function SpokenBoard({ scene, focus }: { scene: Scene; focus: Point }): JSX.Element {
  const [width, height] = [Math.min(scene.width, SPOKEN_SIDE), Math.min(scene.height, SPOKEN_SIDE)];
  const left = clamp(Math.floor(focus.x - width / 2), 0, scene.width - width);
  const top = clamp(Math.floor(focus.y - height / 2), 0, scene.height - height);

  function describe(column: number, row: number): string {
    const [x, y] = [left + column, top + row];
    const contents = describeCell(scene, { x, y });
    return contents && left + top > 0 ? wordsText.list([contents, playText.cell(x, y)]) : contents;
  }
  return <BoardTable width={width} height={height} describe={describe} />;
}

interface PlayBoardProps {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly focus: Point;
  readonly arrow?: string;
  readonly marked?: readonly Point[];
  readonly isLocked: boolean;
  onMove(move: string, held: boolean): void;
  onTap(cell: Point): void;
}

/** The board in play: by keys and by swipes. */
export function PlayBoard({
  scene,
  camera,
  focus,
  arrow,
  marked,
  isLocked,
  onMove,
  onTap,
}: PlayBoardProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const position = useMemo(() => formatPosition(scene), [scene]);
  const swipe = useSwipe(
    (direction) => onMove(direction, false),
    (event) => onTap(camera.cellAt(event)),
  );

  useKeys((event) => {
    const isOnControl = (event.target as Element).matches('a, button');
    const waits = actionOf(event) === 'act' && !(isOnControl && (event.code === 'Space' || event.code === 'Enter'));
    const move = waits ? 'W' : steeringOf(event);
    if (!move || isLocked) return false;
    // Walking takes the focus off the last button pressed, so that Space waits.
    if (isOnControl) section.current?.focus();
    onMove(move, event.repeat);
    return true;
  });

  return (
    <section
      class="w-surface"
      ref={section}
      tabIndex={-1}
      aria-label={wordsText.board}
      data-position={position}
      {...swipe}
    >
      <Slate scene={scene} camera={camera} arrow={arrow} marked={marked} />
      <SpokenBoard scene={scene} focus={focus} />
    </section>
  );
}
