import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../games/words/scene.ts';
import { Animator } from './draw/animator.ts';
import { nearest, type Size } from './draw/camera.ts';
import { figuresOf } from './draw/figures.ts';
import { colourOf, tileLanguage } from './glossary.ts';
import { type Point, traitsOf } from './traits.ts';
import { type Camera, useCamera } from './use-camera.ts';
import './board.css';

export const aspectOf = ({ width, height }: Scene): number => width / height;

interface BoardViewProps {
  readonly scene: Scene;
  /** A suggested move. */
  readonly arrow?: string;
}

interface SlateProps extends BoardViewProps {
  readonly camera: Camera;
  readonly cursor?: Point;
  readonly selection?: Point & Size;
  readonly marked?: readonly Point[];
  /** In the editor nothing glides, since ids change with every edit, cells are ruled off and every facing shows. */
  readonly isDraft?: boolean;
}

/** The board as `camera` sees it, in the whole of its parent's box. */
export function Slate({ scene, arrow, camera, cursor, selection, marked, isDraft = false }: SlateProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [animator] = useState(() => new Animator());
  const figures = useMemo(() => figuresOf(scene, isDraft), [scene, isDraft]);
  const [{ view }, language] = [camera, tileLanguage()];
  useLayoutEffect(() => {
    const frame = { view, figures, language, arrow, cursor, selection, marked, isRuled: isDraft };
    if (canvas.current) void animator.show(canvas.current, frame, !isDraft);
    return () => animator.stop();
  }, [figures, language, arrow, JSON.stringify([view, cursor, selection, marked])]);
  const [property] = traitsOf(scene).level;
  const style = {
    width: `${view.width / devicePixelRatio}px`,
    height: `${view.height / devicePixelRatio}px`,
    '--w-frame': property && colourOf(property),
  };
  return (
    <div class="w-room" ref={camera.roomRef}>
      <canvas class="w-slate" ref={canvas} style={style} />
    </div>
  );
}

/** Where the player is, or last was. */
export function useFollowed(scene: Scene): Point {
  const followed = useRef({ x: scene.width / 2, y: scene.height / 2 });
  followed.current = nearest(traitsOf(scene).youCells, followed.current);
  return followed.current;
}

/**
 * A board to watch, as wide as its parent. Units glide from one scene to the next. A large level follows YOU, unless
 * it `isWhole`.
 */
export function BoardView({ scene, arrow, isWhole }: BoardViewProps & { isWhole?: boolean }): JSX.Element {
  const followed = useFollowed(scene);
  const camera = useCamera(scene, isWhole ? undefined : followed);
  return (
    <div class="w-board" style={{ aspectRatio: aspectOf(scene) }}>
      <Slate scene={scene} arrow={arrow} camera={camera} />
    </div>
  );
}
