import type { ComponentChildren, JSX } from 'preact';
import { DIRECTIONS, OPPOSITE } from '../../../core/direction.ts';
import { type Board, GAP, sourceCell } from '../../../games/slide/board.ts';
import { formatBoard } from '../../../games/slide/notation.ts';
import type { SlideEvent } from '../../../games/slide/rules.ts';
import type { Control } from '../../../games/slide/speed/attempts.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { directionName } from '../../i18n/common.ts';
import type { AssistantOptions } from '../../play/assistant.ts';
import { BoardTable } from '../../play/board-table.tsx';
import { steeringOf } from '../../play/key-bindings.ts';
import type { Playable, PuzzlePlay } from '../../play/puzzle-play.ts';
import { playSound, sounds, vibrate } from '../../sound/feedback.ts';
import { announce } from '../../ui/announce.ts';
import { useKeys } from '../../ui/keys.ts';
import { useListener } from '../../ui/use-listener.ts';
import { BoardView, type BoardViewProps } from './board.tsx';
import { METHOD_CELLS } from './par.ts';
import { Print } from './print.tsx';
import { slideSettings } from './settings.ts';
import { type PointerControl, usePointer } from './use-pointer.ts';
import { describeMove, slideText } from './wording.ts';

export type SlidePlay = PuzzlePlay<Board, SlideEvent>;

export const HINTS: AssistantOptions<Board> = {
  // A large board's solution is improved for the whole budget, which the player waits out.
  milliseconds: 1500,
  prefersMethod: ({ tiles }) => tiles.length >= METHOD_CELLS,
  isReached: (stage, { tiles }) => !!stage.tiles?.every((tile) => tiles[tile - 1] === tile),
};

const t = catalogue({
  board: { en: 'Board', zh: '棋盘' },
  hidden: { en: 'tile', zh: '滑块' },
  blocked: { en: 'No tile can slide that way.', zh: '没有滑块能往这个方向移动。' },
});

interface PlayBoardProps extends Omit<BoardViewProps, 'board' | 'handlers'> {
  readonly play: Playable<Board, SlideEvent>;
  readonly caption?: ComponentChildren;
  readonly scale?: number;
  readonly control?: PointerControl;
  /** Takes no moves. */
  readonly isLocked?: boolean;
  /** Hears what is about to make a move. */
  onInput?(control: Control): void;
}

/** A framed board, joined to a play: by pointer, by keyboard and by screen reader. */
export function PlayBoard(props: PlayBoardProps): JSX.Element {
  const { play, caption, scale = 1, control = 'tap', isLocked, onInput, ...look } = props;
  const board = play.state.value;
  const open = DIRECTIONS.filter((direction) => sourceCell(board, board.tiles.indexOf(GAP), direction) >= 0);

  const nameOf = (tile: number): string => (tile === GAP ? '' : look.isBlank ? t.hidden : String(tile));

  function move(text: string, input: Control): void {
    if (isLocked || play.isWon.peek()) return;
    onInput?.(input);
    if (!play.move(text)) announce(t.blocked);
  }
  const handlers = usePointer(control, () => play.state.peek(), move);

  useKeys((event) => {
    const action = steeringOf(event);
    if (!action) return false;
    move(slideSettings.keysMoveGap.value ? OPPOSITE[action] : action, 'keys');
    return true;
  });
  useListener(play.turns, ({ events: [event] }) => {
    if (event?.type !== 'moved') return;
    const way = directionName[event.direction];
    announce(look.isBlank ? way : slideText.slid(event.tiles, way));
    playSound(sounds.knock);
    vibrate(8);
  });

  return (
    <section class="s-play" style={{ scale: String(scale) }} aria-label={t.board} data-position={formatBoard(board)}>
      <Print size={board} caption={caption}>
        {/* A new play gets new tiles, which do not glide in from the old one's places. */}
        <BoardView key={play.record.value.id} board={board} handlers={handlers} {...look} />
      </Print>
      <BoardTable {...board} describe={(x, y) => nameOf(board.tiles[y * board.width + x])} />
      {/* For screen readers on a touch screen, which keep swipes to themselves. */}
      <div class="visually-hidden">
        {open.map((direction) => (
          <button key={direction} type="button" tabIndex={-1} onClick={() => move(direction, 'touch')}>
            {look.isBlank ? directionName[direction] : describeMove(board, direction)}
          </button>
        ))}
      </div>
    </section>
  );
}
