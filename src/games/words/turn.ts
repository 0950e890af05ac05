import type { Step } from '../../core/game.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { type Board, cellIn, NOWHERE, type Piece } from './engine/board.ts';
import { Engine } from './engine/engine.ts';
import { FACINGS, MOVES, TEXT, trait } from './engine/lexicon.ts';
import { renumbered } from './engine/memory.ts';
import { Chronicle, idOf, ruleChanges, type WordsEvent } from './events.ts';
import type { Move } from './notation.ts';
import { problems } from './problems.ts';
import type { Scene, Unit } from './scene.ts';
import { keepSentences, sentencesOf } from './sentences.ts';

const WORD = trait('WORD');

const isTile = (piece: Piece): boolean => piece.noun === TEXT;

/** The scene that a board now shows. It shares every stack and unit that did not change. */
function freeze(board: Board, status: Scene['status']): Scene {
  const { scene, units, lexicon } = board;
  const unitOf = (piece: Piece): Unit => {
    const facing = FACINGS[piece.facing];
    if (units[piece.rank]?.facing === facing) return units[piece.rank];
    return { id: idOf(board, piece), name: lexicon.names[piece.kind], facing };
  };
  const changed = board.changed.filter((piece) => piece.packed !== piece.before);
  const cells = [...scene.cells];
  for (const cell of new Set(changed.flatMap((piece) => [cellIn(piece.before), piece.cell]))) {
    if (cell !== NOWHERE) cells[cell] = board.stacks[cell].map(unitOf);
  }
  const nextId = scene.nextId + board.nextRank - units.length;
  const idAt = (rank: number): number | undefined =>
    board.pieces[rank].cell === NOWHERE ? undefined : idOf(board, board.pieces[rank]);
  const memory = renumbered(board.memory, idAt);
  return { ...scene, cells: changed.length > 0 ? cells : scene.cells, memory, nextId, status };
}

/** A level as it stands before the first input: version 1 has set forced facings, and nothing else has happened. */
export function beginLevel(scene: Scene): Scene {
  const begun = attempt(() => {
    const engine = new Engine(scene);
    engine.open();
    return freeze(engine.board, 'playing');
  });
  return begun instanceof Problem ? { ...scene, status: 'tooComplex' } : begun;
}

export function playTurn(scene: Scene, move: Move): Step<Scene, WordsEvent> {
  if (scene.status === 'won') throw problems.alreadyWon();
  if (scene.status === 'ended') throw problems.alreadyEnded();
  if (scene.status === 'tooComplex') throw problems.tooComplex();
  const played = attempt(() => {
    const engine = new Engine(scene);
    const chronicle = new Chronicle(engine.board);
    engine.watch(chronicle);
    const hadWordObjects = engine.wordObjects.length > 0;
    const status = engine.play(MOVES.indexOf(move));
    const mayReadOtherwise = hadWordObjects || engine.view.book.has(WORD) || engine.board.changed.some(isTile);
    return { board: engine.board, events: chronicle.events(), status, mayReadOtherwise };
  });
  if (played instanceof Problem) return { state: { ...scene, status: 'tooComplex' }, events: [{ type: 'tooComplex' }] };

  const { board, events, status, mayReadOtherwise } = played;
  const state = freeze(board, status);
  if (!mayReadOtherwise) keepSentences(scene, state);
  events.push(...ruleChanges(sentencesOf(scene), sentencesOf(state)));
  if (status === 'won') events.push({ type: 'won' });
  return { state, events };
}
