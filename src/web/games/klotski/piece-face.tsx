import type { JSX } from 'preact';
import type { Piece } from '../../../games/klotski/board.ts';
import type { Role } from '../../../games/klotski/cast.ts';
import { slabsOf } from '../../../games/klotski/slabs.ts';
import { inLanguage } from '../../i18n/language.ts';
import { portraitOf } from './portrait.ts';

const INSET = 0.035;

/** A shape that is no rectangle. */
function Outline({ piece, isGoal }: { piece: Piece; isGoal: boolean }): JSX.Element {
  const [first] = piece.cells;
  return (
    <svg
      class={isGoal ? 'k-outline goal' : 'k-outline'}
      viewBox={`0 0 ${piece.width} ${piece.height}`}
      aria-hidden="true"
    >
      {slabsOf(piece, INSET).map((slab, index) => (
        <rect key={index} {...slab} rx="0.09" />
      ))}
      <text x={first.x + 0.5} y={first.y + 0.64}>
        {isGoal ? '曹' : piece.id}
      </text>
    </svg>
  );
}

export function PieceFace({ piece, role, isGoal }: { piece: Piece; role: Role; isGoal: boolean }): JSX.Element {
  const { width, height, cells } = piece;
  const portrait = portraitOf(role);
  if (!portrait || cells.length < width * height) return <Outline piece={piece} isGoal={isGoal} />;
  const isLying = !isGoal && width > height;
  return (
    <span class={isLying ? 'k-face lying' : 'k-face'}>
      <img src={portrait} alt="" draggable={false} />
      <span class="k-name">{inLanguage(role.name)}</span>
    </span>
  );
}
