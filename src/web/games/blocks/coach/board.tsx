import type { JSX } from 'preact';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { BoardView, type BoardViewProps } from '../board.tsx';
import { geometryOf } from '../draw/geometry.ts';
import { Scene } from '../scene.tsx';
import './board.css';

export function aspectOf({ options }: BlocksState): number {
  const { width, height } = geometryOf(options);
  return width / height;
}

/** A board on a card of its own background, for pages that are otherwise paper. */
export function FramedBoard(props: BoardViewProps): JSX.Element {
  return (
    <Scene class="b-framed">
      <div style={{ aspectRatio: aspectOf(props.state) }}>
        <BoardView {...props} />
      </div>
    </Scene>
  );
}
