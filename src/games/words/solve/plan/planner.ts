import { attempt } from '../../../../core/problem.ts';
import { NOWHERE, type Piece, pack } from '../../engine/board.ts';
import { EMPTY, trait } from '../../engine/lexicon.ts';
import { Buckets } from '../buckets.ts';
import type { Graph } from '../graph.ts';
import { mix } from '../positions.ts';
import { type Delivery, type Plan, Prospect } from './plan.ts';
import { Scout } from './scout.ts';
import { type Situation, Situations } from './situations.ts';
import { bitsIn, pair, Tally } from './tally.ts';
import { Glossary } from './tiles.ts';

const YOU = trait('YOU');
/** Looking at this many cells takes about as long as one turn. */
const CELLS_A_TURN = 30;
/** Where many units are YOU, plans are made for this many. */
const MOST_WALKERS = 2;
/** A plan at least this promising is proposed again from each position of a situation. Any other, only once more. */
const WORTH_REPEATING = Prospect.longSentence;
/** Roughly, with its plan. */
const TASK_BYTES = 200;
const TALLY_BYTES = 2 ** 23;

interface Task {
  readonly position: number;
  readonly situation: Situation;
  /** How far the position is off the beaten track of its situation. */
  readonly handicap: number;
  readonly priority: number;
  /** The rank of the unit that carries out `plan`. Without them, the task is to think of plans. */
  readonly walker?: number;
  readonly plan?: Plan;
}

const placeOf = (kind: number, cell: number): number => mix(pack(cell, kind, 0));

/**
 * Searches as a player does: by whole plans, such as "make ROCK IS WIN" or "push the key to the door", and from the
 * situations that are least like those before. Priorities are in bits, so one more means half the attention. It works
 * on a rough model, but each plan is played on the engine, so whatever it adds to the graph is true.
 */
export class Planner {
  readonly #graph: Graph;
  readonly #scout: Scout;
  readonly #situations: Situations;
  readonly #open = new Buckets<Task>();
  readonly #tally = new Tally(22);
  /** Hashes of the arrangements that have been thought about, and of those that plans have been made for. */
  readonly #arrangements = new Set<number>();
  readonly #onNew: (position: number, familiarity: number) => void;
  #charged = 0;

  /** The graph's game must show its start. `onNew` hears of each position that is added, while the game shows it. */
  constructor(graph: Graph, onNew: (position: number, familiarity: number) => void) {
    const { game } = graph;
    const glossary = new Glossary(game.board, game.relevance);
    this.#graph = graph;
    this.#onNew = onNew;
    this.#scout = new Scout(game, glossary);
    this.#situations = new Situations(game.view, glossary);
    this.consider(0);
  }

  get isIdle(): boolean {
    return this.#open.size === 0;
  }

  get bytes(): number {
    return TALLY_BYTES + TASK_BYTES * this.#open.size;
  }

  step(): void {
    const task = this.#open.pop();
    this.#graph.load(task.position);
    if (task.plan) this.#carryOut(task, task.plan);
    // Conditions can make a position too complex to chart. It then goes without plans.
    else attempt(() => this.#think(task));
    const turns = Math.floor((this.#scout.effort + this.#situations.effort) / CELLS_A_TURN);
    this.#graph.work += 1 + turns - this.#charged;
    this.#charged = turns;
  }

  /** Takes on the position that the game shows, and says how familiar it is within its situation, in bits. */
  consider(position: number, from?: Task): number {
    const familiarity = attempt(() => this.#enqueue(position, from));
    return typeof familiarity === 'number' ? familiarity : 0;
  }

  #enqueue(position: number, from?: Task): number {
    const yous = this.#yous();
    if (yous.length === 0) return 0;
    const situation = this.#situations.of(yous);
    const before = situation.positions++;
    let fewest = before;
    for (const piece of this.#graph.game.displaced) {
      if (piece.cell === NOWHERE || piece.noun === yous[0].noun) continue;
      fewest = Math.min(fewest, this.#tally.add(pair(situation.hash + 2, piece.packed >> 2)));
    }
    const spent = from ? from.priority - from.situation.staleness : Prospect.beyondReach;
    const handicap = before === 0 ? 0 : spent / 2 + this.#situations.cramp - situation.leastCramp;
    const priority = situation.staleness + handicap + bitsIn(before) / 2 + bitsIn(fewest);
    this.#open.push({ position, situation, handicap, priority }, Math.round(priority));
    return bitsIn(fewest);
  }

  #yous(): readonly Piece[] {
    return this.#graph.game.view.all(YOU).filter(({ noun }) => noun !== EMPTY);
  }

  /** A hash of where every unit is but the walker. */
  #arrangement(walker: Piece): number {
    const { displaced, first } = this.#graph.game;
    let hash = 0;
    for (const piece of displaced) {
      if (piece === walker) continue;
      if (piece.cell !== NOWHERE) hash += placeOf(piece.kind, piece.cell);
      if (piece.rank < first.length) hash -= mix(first[piece.rank] & ~3);
    }
    return hash | 0;
  }

  #isNew(arrangement: number): boolean {
    return this.#arrangements.size < this.#arrangements.add(arrangement).size;
  }

  #think({ position, situation, handicap }: Task): void {
    const yous = this.#yous();
    for (let index = 0; index < yous.length && index < MOST_WALKERS; index++) {
      const walker = yous[(position + index) % yous.length];
      if (!this.#isNew(pair(this.#arrangement(walker) + situation.hash, this.#scout.survey(walker)))) continue;
      this.#scout.think(walker, (prospect, sort, fact, plan) => {
        const repeats = this.#tally.add(pair(situation.hash, fact));
        if (repeats > 1 && prospect > WORTH_REPEATING) return;
        const alike = this.#tally.add(pair(situation.hash + 1, sort));
        const priority = situation.staleness + handicap + prospect + 1.5 * bitsIn(alike) + bitsIn(repeats) / 2;
        this.#open.push({ position, situation, handicap, priority, walker: walker.rank, plan }, Math.round(priority));
      });
    }
  }

  #carryOut(task: Task, plan: Plan): void {
    const graph = this.#graph;
    const walker = graph.game.board.pieces[task.walker ?? 0];
    const inputs = attempt(() => {
      if ('deliveries' in plan) return this.#deliverAll(task.position, walker, plan.deliveries);
      const path = this.#scout.walk(walker, plan.cell);
      return path && graph.playOn([...path, ...Array<number>(plan.steps).fill(plan.direction)]);
    });
    const child = Array.isArray(inputs) ? graph.arrive(task.position, inputs) : undefined;
    if (child !== undefined) this.#onNew(child, this.consider(child, task));
  }

  /** One load may block the way of the next, so it tries a few orders. */
  #deliverAll(position: number, walker: Piece, deliveries: readonly Delivery[]): number[] | undefined {
    const { pieces } = this.#graph.game.board;
    const expected = deliveries.reduce(
      (hash, { rank, cell, direction }) =>
        hash + placeOf(pieces[rank].kind, cell) - placeOf(pieces[rank].kind, pieces[rank].cell) + (direction ?? -1) + 1,
      this.#arrangement(walker),
    );
    if (!this.#isNew(pair(expected, walker.noun))) return undefined;
    const [first, ...rest] = deliveries;
    const orders = [deliveries, deliveries.toReversed(), [...rest, first]].slice(0, deliveries.length);
    for (const order of orders) {
      const inputs = this.#deliver(walker, order);
      if (inputs) return inputs;
      this.#graph.load(position);
    }
    return undefined;
  }

  #deliver(walker: Piece, deliveries: readonly Delivery[]): number[] | undefined {
    const graph = this.#graph;
    const { pieces } = graph.game.board;
    const inputs: number[] = [];
    for (const delivery of deliveries) {
      const more = this.#scout.deliver(walker, delivery);
      if (!more) return undefined;
      inputs.push(...graph.playOn(more));
      if (graph.status !== 'playing') return graph.status === 'won' ? inputs : undefined;
    }
    const isAstray = ({ rank, cell }: Delivery): boolean => pieces[rank].cell !== cell && pieces[rank].cell !== NOWHERE;
    return deliveries.length > 1 && deliveries.some(isAstray) ? undefined : inputs;
  }
}
