import { byRank, NOWHERE, type Piece, pack } from './board.ts';
import { EMPTY } from './lexicon.ts';
import { type CanStep, type Drive, Meeting, type Mover } from './plugin.ts';
import type { Change, Pending } from './requests.ts';
import type { View } from './view.ts';

/** Settles who moves where. Moves are queued and land together, so a unit advances at most one cell in a wave. */
export class WaveResolver {
  readonly #view: View;
  readonly #pending: Pending;
  /** Whether this wave's movers are carried. */
  #isCarrying = false;
  #wave = 0;
  #test = 0;
  #queue: Piece[] = [];
  /** Who has been asked to follow the move that is being queued, nearest first. */
  #followers: Piece[] = [];

  constructor(view: View, pending: Pending) {
    this.#view = view;
    this.#pending = pending;
  }

  /** Whether a unit could take a step now, pushing if need be. Only for use between waves. */
  readonly canStep: CanStep = (piece, direction) => {
    this.#wave++;
    this.#test++;
    return this.#canEnter(piece, direction, 'leads', true);
  };

  /** Runs waves until each mover has had its steps. */
  move(listed: readonly Mover[]): void {
    const view = this.#view;
    const mayRest = view.book.hooks.rests.length > 0;
    let movers = mayRest ? listed.filter(({ piece, gait }) => gait.isCarried || !view.isResting(piece)) : listed;
    while (movers.length > 0) {
      this.#run(movers);
      const next: Mover[] = [];
      for (const { piece, direction, steps, gait } of movers) {
        if (steps <= 1 || piece.cell === NOWHERE) continue;
        next.push({
          piece,
          direction: gait.keepsFacing ? direction : piece.facing,
          steps: steps - 1,
          gait: (piece.strainedIn === this.#wave && gait.afterStrain) || gait,
        });
      }
      movers = next;
    }
  }

  /** Lets each unit fall all the way in its turn, and again for as long as any moves. */
  drop(drops: readonly Change[]): void {
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      for (const { piece, value } of drops) while (this.#fall(piece, value)) hasMoved = true;
    }
  }

  #fall(piece: Piece, direction: number): boolean {
    if (piece.cell === NOWHERE) return false;
    this.#wave++;
    if (!this.#canEnter(piece, direction, 'falls', false)) return false;
    this.#queue = [];
    this.#advance(piece, direction, 'falls', true);
    this.#pending.witness?.fell(piece);
    this.#land();
    return true;
  }

  #run(movers: readonly Mover[]): void {
    const view = this.#view;
    this.#isCarrying = movers[0].gait.isCarried === true;
    this.#wave++;
    this.#queue = [];
    for (const mover of movers) this.#turn(mover);
    let stuck = this.#settle(this.#round(movers, false));
    if (stuck.length > 0) stuck = this.#turnBack(stuck);
    for (const { piece, direction } of stuck) {
      if (piece.queuedIn === this.#wave || view.isHeld(piece, view.wayOf(piece, direction))) continue;
      for (const blocked of view.book.hooks.blocked) blocked(view, this.#pending, piece);
    }
    this.#land();
  }

  #turnBack(stuck: Mover[]): Mover[] {
    const turnsBack = ({ piece, gait }: Mover): boolean => gait.turnsBack === true && !this.#view.isHeld(piece);
    if (!stuck.some(turnsBack)) return stuck;
    const turned = stuck.map((mover) => {
      if (!turnsBack(mover)) return mover;
      const back = { ...mover, direction: mover.direction ^ 2 };
      mover.piece.strainedIn = this.#wave;
      this.#turn(back);
      return back;
    });
    return this.#settle(turned);
  }

  #land(): void {
    const { board } = this.#view;
    for (const piece of this.#queue) {
      const facing = piece.keepsFacing ? piece.facing : piece.queuedTo;
      if (piece.noun !== EMPTY) board.set(piece, pack(board.neighbour(piece.cell, piece.queuedTo), piece.kind, facing));
    }
    this.#pending.land();
  }

  #turn({ piece, direction, gait }: Mover): void {
    if (piece.noun !== EMPTY && !gait.keepsFacing) this.#view.board.set(piece, pack(piece.cell, piece.kind, direction));
  }

  /** Lets each mover try once. Returns those that are blocked. */
  #round(movers: readonly Mover[], mayPush: boolean): Mover[] {
    const stuck: Mover[] = [];
    for (const mover of movers) if (!this.#attempt(mover, mayPush)) stuck.push(mover);
    return stuck;
  }

  /** Retries for as long as anyone succeeds. */
  #settle(movers: Mover[]): Mover[] {
    let stuck = movers;
    for (let before = 0; stuck.length > 0 && stuck.length !== before; ) {
      before = stuck.length;
      stuck = this.#round(stuck, true);
    }
    return stuck;
  }

  #attempt({ piece, direction, gait }: Mover, mayPush: boolean): boolean {
    if (this.#pending.isDoomed(piece)) return true;
    const way = this.#view.wayOf(piece, direction);
    this.#test++;
    if (!this.#canEnter(piece, way, 'leads', mayPush)) return false;
    if (this.#followers.length > 0) this.#followers = [];
    this.#advance(piece, way, 'leads', way !== direction || gait.keepsFacing === true);
    // The list grows while it is walked: followers pull in turn.
    for (const follower of this.#followers) {
      if (follower.queuedIn === this.#wave || this.#pending.isDoomed(follower)) continue;
      this.#test++;
      if (this.#canEnter(follower, way, 'pulled', true)) this.#advance(follower, way, 'pulled', false);
    }
    return true;
  }

  #meet(mover: Piece, occupant: Piece, direction: number, drive: Drive): Meeting {
    if (this.#pending.isDoomed(occupant)) return Meeting.pass;
    if (occupant.queuedIn === this.#wave) {
      const isLeaving = this.#isCarrying ? occupant.queuedTo !== (direction ^ 2) : occupant.queuedTo === direction;
      if (isLeaving) return Meeting.pass;
    }
    let meeting: Meeting = Meeting.pass;
    for (const meet of this.#view.book.hooks.meet) {
      const answer = meet(this.#view, mover, occupant, drive, direction);
      if (answer < meeting) meeting = answer;
    }
    return meeting;
  }

  #canEnter(piece: Piece, direction: number, drive: Drive, mayPush: boolean): boolean {
    const view = this.#view;
    if (view.isHeld(piece, direction)) return false;
    if (view.isDrifting(piece)) return true;
    const cell = view.board.neighbour(piece.cell, direction);
    if (cell === NOWHERE) return false;
    const occupants = view.at(cell);
    view.spend(1 + occupants.length);
    for (const occupant of occupants) {
      const meeting = this.#meet(piece, occupant, direction, drive);
      if (meeting === Meeting.block) return false;
      if (meeting === Meeting.crush && !mayPush) return false;
      if (meeting === Meeting.push && !(mayPush && this.#canBePushed(occupant, direction))) return false;
    }
    return true;
  }

  /** Remembered for one test, or a row of stacks would take exponential time. */
  #canBePushed(piece: Piece, direction: number): boolean {
    if (piece.testedIn !== this.#test) {
      piece.canMove = this.#canEnter(piece, direction, 'pushed', true);
      piece.testedIn = this.#test;
    }
    return piece.canMove;
  }

  /** Queues a move that has passed its test, with all that it brings about. */
  #advance(piece: Piece, direction: number, drive: Drive, keepsFacing: boolean): void {
    const view = this.#view;
    const cell = view.board.neighbour(piece.cell, direction);
    if (cell === NOWHERE) {
      this.#pending.erase(piece, 'edge');
      piece.queuedIn = 0;
      this.#queue = this.#queue.filter((other) => other !== piece);
    } else if (view.isDrifting(piece) || this.#enter(piece, cell, direction, drive)) {
      this.#enqueue(piece, direction, keepsFacing);
    }
    const { moved } = view.book.hooks;
    if (moved.length === 0 || drive === 'falls') return;
    this.#followers.push(...moved.flatMap((follow) => follow(view, piece, direction)).sort(byRank));
  }

  /** Deals with a cell's occupants, and says whether the unit goes on into it. */
  #enter(piece: Piece, cell: number, direction: number, drive: Drive): boolean {
    const pending = this.#pending;
    let goesOn = true;
    for (const occupant of this.#view.at(cell)) {
      const meeting = this.#meet(piece, occupant, direction, drive);
      if (meeting === Meeting.push || meeting === Meeting.crush) {
        piece.strainedIn = this.#wave;
        if (this.#canBePushed(occupant, direction)) this.#advance(occupant, direction, 'pushed', false);
        else if (meeting === Meeting.crush) pending.destroy(occupant, 'weak');
      } else if (meeting === Meeting.swap) this.#enqueue(occupant, direction ^ 2, true);
      else if (meeting === Meeting.eaten) pending.destroy(occupant, 'eat');
      else if (meeting === Meeting.smash) pending.destroy(occupant, 'weak');
      else if ((meeting === Meeting.unlock || meeting === Meeting.unlockApart) && !pending.isDoomed(piece)) {
        pending.destroy(piece, 'open');
        pending.destroy(occupant, 'open');
        goesOn = meeting === Meeting.unlock || !pending.isDoomed(piece);
      }
    }
    return goesOn;
  }

  #enqueue(piece: Piece, direction: number, keepsFacing: boolean): void {
    if (piece.queuedIn !== this.#wave) this.#queue.push(piece);
    piece.queuedIn = this.#wave;
    piece.queuedTo = direction;
    piece.keepsFacing = keepsFacing;
  }
}
