import { swapHold } from '../deal.ts';
import { formatField } from '../field.ts';
import { geometryOf, kernelFor } from '../kernel/kernel.ts';
import { hardDrop } from '../lock.ts';
import { type BlocksEvent, isLive, type LiveState } from '../state.ts';
import { type Drill, type Drop, dropOf, faultOf, finishes } from './drill.ts';
import { dropsOf, type Landing, lowestFirst, type Play, tucksOf } from './plays.ts';

/** How many positions a search may open. The second follows every drop, while the player waits. */
const ANSWER_BUDGET = 150;
const PROOF_BUDGET = 24;

function land(before: LiveState, inHand: LiveState, { piece, spin }: Landing): Drop {
  const events: BlocksEvent[] = [];
  const after = hardDrop({ ...inHand, piece: { ...inHand.piece, ...piece, spin } }, events);
  return dropOf({ before, piece, presses: 0 }, after, events);
}

/** Depth first, the lowest places first, and hold only when the piece in play will not do. */
function finish<Way extends Landing>(
  drill: Drill,
  start: LiveState,
  mayHold: boolean,
  waysOf: (inHand: LiveState, isSwapped: boolean) => Way[],
  budget: number,
): Way[] | 'none' | 'unknown' {
  const failed = new Set<string>();
  let opened = 0;
  const from = (state: LiveState): Way[] | undefined => {
    const key = `${formatField(state.field)} ${state.hold} ${state.totals.pieces}`;
    if (failed.has(key) || ++opened > budget) return undefined;
    for (const inHand of mayHold ? [state, swapHold(state, [])] : [state]) {
      if (!isLive(inHand)) continue;
      for (const way of waysOf(inHand, inHand !== state)) {
        if (drill.admits?.(way, state) === false) continue;
        const drop = land(state, inHand, way);
        if (faultOf(drill, drop)) continue;
        const rest = finishes(drill, drop) ? [] : isLive(drop.after) && from(drop.after);
        if (rest) return [way, ...rest];
        if (opened > budget) return undefined;
      }
    }
    failed.add(key);
    return undefined;
  };
  return from({ ...start, history: null }) ?? (opened > budget ? 'unknown' : 'none');
}

/** A way to finish from the entry of a piece, using only what the drill needs. */
export function answerFrom(drill: Drill, state: LiveState): Play[] | undefined {
  const { needs = [] } = drill;
  const waysOf = ({ field, piece: { kind } }: LiveState, isSwapped: boolean): Play[] => {
    const tucks = needs.includes('tuck') || (kind === 'T' && needs.includes('spin')) ? tucksOf(field, kind) : [];
    const plays = [...dropsOf(field, kind), ...tucks];
    return isSwapped ? plays.map((play) => ({ ...play, strokes: ['hold', ...play.strokes] })) : plays;
  };
  const found = finish(drill, state, needs.includes('hold'), waysOf, ANSWER_BUDGET);
  return typeof found === 'string' ? undefined : found;
}

const everyLanding = ({ options, field, piece }: LiveState): Landing[] =>
  lowestFirst(kernelFor(geometryOf(options)).placements(field, piece.kind));

/** True only when every move that the rules allow has been tried, so no right answer is ever cut short. */
export const isDeadEnd = (drill: Drill, state: LiveState, mayHold = true): boolean =>
  finish(drill, state, mayHold, everyLanding, PROOF_BUDGET) === 'none';
