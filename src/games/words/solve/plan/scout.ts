import { NOWHERE, type Piece } from '../../engine/board.ts';
import { DIRECTIONS, TEXT, trait } from '../../engine/lexicon.ts';
import type { PackedGame } from '../packed.ts';
import { Chart, LOOSE } from './chart.ts';
import { ANYTHING, Haul, UNREACHED } from './haul.ts';
import { proposeHauls } from './haul-plans.ts';
import type { Delivery, Outlook } from './plan.ts';
import { Reach } from './reach.ts';
import { type Grammar, proposeSentences } from './sentence-plans.ts';
import { proposeSteps } from './shove-plans.ts';
import { type Glossary, lineThrough } from './tiles.ts';

const YOU = trait('YOU');
/** Only so many of the nearest tiles and objects are thought about. */
const MOST_TILES = 16;
const MOST_OBJECTS = 6;
/** What it is reckoned to cost, in steps, to take a tile out of a line or to knock another aside. */
const UPSET = 6;

/** Looks over the position that the game shows, for one unit that is YOU: what it could do, and by which inputs. */
export class Scout {
  readonly #game: PackedGame;
  readonly #glossary: Glossary;
  readonly #ground: Chart;
  readonly #room: Chart;
  readonly #reach: Reach;
  readonly #haul: Haul;
  readonly #costs: Int16Array[];
  readonly #grammar: Grammar = new Map();
  #effort = 0;

  constructor(game: PackedGame, glossary: Glossary) {
    const { view, board } = game;
    this.#game = game;
    this.#glossary = glossary;
    this.#ground = new Chart(view);
    this.#room = new Chart(view);
    this.#reach = new Reach(board);
    this.#haul = new Haul(board);
    this.#costs = Array.from({ length: MOST_TILES }, () => new Int16Array(board.stacks.length));
  }

  /** The cells that have been looked at, as a measure of work. */
  get effort(): number {
    return this.#effort + this.#haul.effort;
  }

  /** Finds the ground that a walker can cover, and names it by its first cell. */
  survey(walker: Piece): number {
    const reach = this.#reach;
    this.#game.view.setLayers();
    reach.flood(this.#ground.draw(walker).cells, ANYTHING, [walker.cell]);
    this.#effort += reach.size;
    return reach.distance.findIndex((steps) => steps >= 0);
  }

  /** Thinks of plans for the walker of the last `survey`. */
  think(walker: Piece, propose: Outlook['propose']): void {
    const { view, board } = this.#game;
    const outlook = { view, walker, ground: this.#ground.cells, reach: this.#reach, propose };
    const loads = proposeSteps(outlook);
    const tiles = loads.filter((load) => load.noun === TEXT && !this.#isVital(load)).slice(0, MOST_TILES);
    const objects = loads.filter((load) => load.noun !== TEXT).slice(0, MOST_OBJECTS);
    const movable = new Map<Piece, Int16Array>();
    let charted: Piece | undefined;
    for (const load of [...tiles, ...objects]) {
      if (load.noun !== charted?.noun || view.book.hasConditions) this.#room.draw(load);
      charted = load;
      this.#haul.explore(walker, outlook.ground, outlook.reach, load, this.#room.cells);
      proposeHauls(outlook, this.#glossary, this.#haul, load, this.#room.cells);
      if (load.noun === TEXT && this.#haul.size > 0) movable.set(load, this.#costsOf(load, this.#costs[movable.size]));
    }
    if (movable.size === 0) return;
    const all = board.byNoun[TEXT].map((piece) => ({
      piece,
      word: board.lexicon.names[piece.kind],
      costs: movable.get(piece),
    }));
    this.#effort += proposeSentences(outlook, this.#grammar, all);
  }

  /** The inputs that walk to a cell, if there is a way. */
  walk(walker: Piece, cell: number): number[] | undefined {
    this.#game.view.setLayers();
    this.#reach.flood(this.#ground.draw(walker).cells, ANYTHING, [walker.cell], cell);
    this.#effort += this.#reach.size;
    return this.#reach.has(cell) ? this.#reach.pathTo(cell) : undefined;
  }

  /** The inputs that make a delivery, if there is a way. */
  deliver(walker: Piece, { rank, cell, direction }: Delivery): number[] | undefined {
    const load = this.#game.board.pieces[rank];
    if (load.cell === NOWHERE || walker.cell === NOWHERE) return undefined;
    if (load.cell === cell) return [];
    const goals = (direction === undefined ? DIRECTIONS : [direction]).map((way) => cell * 4 + way);
    const haul = this.#haul;
    this.survey(walker);
    haul.explore(walker, this.#ground.cells, this.#reach, load, this.#room.draw(load).cells, goals);
    const [push] = goals.sort((a, b) => haul.costs[a] - haul.costs[b]);
    return haul.costs[push] === UNREACHED ? undefined : haul.inputsFor(push, walker, this.#ground.cells, load);
  }

  #isInLine(tile: Piece): boolean {
    return [0, 1].some((direction) => lineThrough(this.#game.board, tile.cell, direction, tile).length > 1);
  }

  /** Whether nothing would be YOU without a tile. */
  #isVital(tile: Piece): boolean {
    const game = this.#game;
    if (!this.#isInLine(tile)) return false;
    return game
      .rulesWithout(tile)
      .nounsWith(YOU)
      .every((noun) => game.board.byNoun[noun].length === 0);
  }

  #costsOf(tile: Piece, costs: Int16Array): Int16Array {
    const { pushes, size } = this.#haul;
    const room = this.#room.cells;
    const leaving = this.#isInLine(tile) ? UPSET : 0;
    costs.fill(UNREACHED);
    for (let index = 0; index < size; index++) {
      const cell = pushes[index] >> 2;
      const cost = leaving + this.#haul.costs[pushes[index]] + (room[cell] & LOOSE ? UPSET : 0);
      if (cost < costs[cell]) costs[cell] = cost;
    }
    return costs;
  }
}
