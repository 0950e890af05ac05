import { stateAfter } from '../../../core/game.ts';
import type { Stage, WholeMethod } from '../../../core/method.ts';
import { type Board, whyUnsolvable } from '../board.ts';
import { slide } from '../rules.ts';
import { goalOf } from './goals.ts';
import { judge } from './judge.ts';
import { currentStep, nextStep, type Step } from './steps.ts';
import { wayThrough } from './ways.ts';

function stageOf(board: Board, step: Step, done: readonly number[]): Stage {
  return { ...goalOf(board, step), moves: wayThrough(board, step, done) };
}

/** The board must be solvable. */
export function stagesOf(start: Board): Stage[] {
  const stages: Stage[] = [];
  const done: number[] = [];
  for (let board = start; done.length < board.tiles.length - 1; ) {
    const step = nextStep(board, done);
    const stage = stageOf(board, step, done);
    stages.push(stage);
    done.push(...step.cells);
    board = stateAfter(slide, board, stage.moves);
  }
  return stages;
}

/** Row by row, then column by column, each step by a shortest way. It is quick at any size, and needs no budget. */
export const method: WholeMethod<Board> = {
  async stage(board) {
    const reason = whyUnsolvable(board);
    if (reason) return { status: 'unsolvable', reason: reason.toJSON() };
    const { step, done } = currentStep(board);
    return { status: 'found', stage: stageOf(board, step, done) };
  },
  solve(board) {
    const reason = whyUnsolvable(board);
    return reason ? { status: 'unsolvable', reason: reason.toJSON() } : { status: 'found', stages: stagesOf(board) };
  },
  judge,
};
