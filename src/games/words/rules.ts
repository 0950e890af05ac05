import { isDirection } from '../../core/direction.ts';
import type { Outcome, PuzzleRules } from '../../core/game.ts';
import { excerpt } from '../../core/problem.ts';
import type { WordsEvent } from './events.ts';
import { formatLevel, formatMoves, formatPosition, parseLevel, parseMoves, versionNumberOf } from './notation.ts';
import { problems } from './problems.ts';
import type { Scene } from './scene.ts';
import { beginLevel, playTurn } from './turn.ts';
import { NEWEST } from './versions.ts';

const OUTCOMES: Readonly<Record<Scene['status'], Outcome>> = {
  playing: 'playing',
  won: 'won',
  ended: 'lost',
  tooComplex: 'lost',
};

export const words: PuzzleRules<Scene, WordsEvent> = {
  kind: 'puzzle',
  id: 'words',
  version: NEWEST.number,
  versionOf: versionNumberOf,
  metrics: ['moves'],
  stopsAtWin: true,
  start: ({ puzzle }) => beginLevel(parseLevel(puzzle)),
  apply(scene, move) {
    if (move !== 'W' && !isDirection(move)) throw problems.badMove({ move: excerpt(move) });
    return playTurn(scene, move);
  },
  outcome: (scene) => OUTCOMES[scene.status],
  position: formatPosition,
  identity: formatPosition,
  normalize: (puzzle) => formatLevel(parseLevel(puzzle)),
  parseMoves,
  formatMoves,
  cost: () => 1,
};
