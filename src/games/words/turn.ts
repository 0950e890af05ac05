import type { Step } from '../../core/game.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { type Board, cellIn, NOWHERE, type Piece } from './engine/board.ts';
import { Engine } from './engine/engine.ts';
import { FACINGS, MOVES, TEXT } from './engine/lexicon.ts';
import { Chronicle, idOf, ruleChanges, type WordsEvent } from './events.ts';
import type { Move } from './notation.ts';
import { problems } from './problems.ts';
import type { Scene, Unit } from './scene.ts';
import { keepSentences, sentencesOf } from './sentences.ts';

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
  return { ...scene, cells: changed.length > 0 ? cells : scene.cells, nextId, status };
}

/** A level as it stands before the first input: forced facings are set, and nothing else has happened. */
export function beginLevel(scene: Scene): Scene {
  const begun = attempt(() => {
    const engine = new Engine(scene);
    engine.setStatus();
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
    const isWon = engine.play(MOVES.indexOf(move));
    return { board: engine.board, events: chronicle.events(), isWon };
  });
  if (played instanceof Problem) return { state: { ...scene, status: 'tooComplex' }, events: [{ type: 'tooComplex' }] };

  const { board, events, isWon } = played;
  const state = freeze(board, isWon ? 'won' : 'playing');
  if (!board.changed.some((piece) => piece.noun === TEXT)) keepSentences(scene, state);
  events.push(...ruleChanges(sentencesOf(scene), sentencesOf(state)));
  if (isWon) events.push({ type: 'won' });
  return { state, events };
}
