import { byRank, NOWHERE, type Piece, pack } from './board.ts';
import { EMPTY } from './lexicon.ts';
import { type Hooks, Meeting, type Mover, type WaveName } from './plugin.ts';
import type { Pending } from './requests.ts';
import type { View } from './view.ts';

/** Settles who moves where. Moves are queued and land together, so a unit advances at most one cell in a wave. */
export class WaveResolver {
  readonly #view: View;
  readonly #pending: Pending;
  #hooks: Hooks;
  #name: WaveName = 'you';
  #wave = 0;
  #test = 0;
  #queue: Piece[] = [];
  /** Who has been asked to follow the move that is being queued, nearest first. */
  #followers: Piece[] = [];

  constructor(view: View, pending: Pending, hooks: Hooks) {
    this.#view = view;
    this.#pending = pending;
    this.#hooks = hooks;
  }

  run(name: WaveName, movers: readonly Mover[], hooks: Hooks): void {
    this.#name = name;
    this.#hooks = hooks;
    this.#wave++;
    this.#queue = [];
    for (const mover of movers) this.#turn(mover);
    let stuck = this.#settle(this.#round(movers, false));
    if (name === 'move' && stuck.length > 0) {
      stuck = stuck.map((mover) => ({ ...mover, direction: mover.direction ^ 2 }));
      for (const mover of stuck) this.#turn(mover);
      stuck = this.#settle(stuck);
    }
    for (const { piece } of stuck) {
      if (piece.queuedIn !== this.#wave) for (const blocked of hooks.blocked) blocked(this.#view, this.#pending, piece);
    }
    const { board } = this.#view;
    for (const piece of this.#queue) {
      const facing = piece.keepsFacing ? piece.facing : piece.queuedTo;
      if (piece.noun !== EMPTY) board.set(piece, pack(board.neighbour(piece.cell, piece.queuedTo), piece.kind, facing));
    }
    this.#pending.land(hooks);
  }

  #turn({ piece, direction }: Mover): void {
    if (piece.noun !== EMPTY) this.#view.board.set(piece, pack(piece.cell, piece.kind, direction));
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

  #attempt({ piece, direction }: Mover, mayPush: boolean): boolean {
    if (this.#pending.isDoomed(piece)) return true;
    this.#test++;
    if (!this.#canEnter(piece, direction, true, mayPush)) return false;
    if (this.#followers.length > 0) this.#followers = [];
    this.#advance(piece, direction, true);
    // The list grows while it is walked: followers pull in turn.
    for (const follower of this.#followers) {
      if (follower.queuedIn === this.#wave || this.#pending.isDoomed(follower)) continue;
      this.#test++;
      if (this.#canEnter(follower, direction, false, true)) this.#advance(follower, direction, false);
    }
    return true;
  }

  #meet(mover: Piece, occupant: Piece, direction: number, isLeading: boolean): Meeting {
    if (this.#pending.isDoomed(occupant)) return Meeting.pass;
    if (occupant.queuedIn === this.#wave) {
      const isLeaving =
        this.#name === 'shift' ? occupant.queuedTo !== (direction ^ 2) : occupant.queuedTo === direction;
      if (isLeaving) return Meeting.pass;
    }
    let meeting: Meeting = Meeting.pass;
    for (const meet of this.#hooks.meet) {
      const answer = meet(this.#view, mover, occupant, isLeading);
      if (answer < meeting) meeting = answer;
    }
    return meeting;
  }

  #canEnter(piece: Piece, direction: number, isLeading: boolean, mayPush: boolean): boolean {
    const cell = this.#view.board.neighbour(piece.cell, direction);
    if (cell === NOWHERE) return false;
    const occupants = this.#view.at(cell);
    this.#view.spend(1 + occupants.length);
    for (const occupant of occupants) {
      const meeting = this.#meet(piece, occupant, direction, isLeading);
      if (meeting === Meeting.block) return false;
      if (meeting === Meeting.crush && !mayPush) return false;
      if (meeting === Meeting.push && !(mayPush && this.#canBePushed(occupant, direction))) return false;
    }
    return true;
  }

  /** Remembered for one test, or a row of stacks would take exponential time. */
  #canBePushed(piece: Piece, direction: number): boolean {
    if (piece.testedIn !== this.#test) {
      piece.canMove = this.#canEnter(piece, direction, false, true);
      piece.testedIn = this.#test;
    }
    return piece.canMove;
  }

  /** Queues a move that has passed its test, with all that it brings about. */
  #advance(piece: Piece, direction: number, isLeading: boolean): void {
    const view = this.#view;
    const pending = this.#pending;
    for (const occupant of view.at(view.board.neighbour(piece.cell, direction))) {
      const meeting = this.#meet(piece, occupant, direction, isLeading);
      if (meeting === Meeting.unlock && !pending.isDoomed(piece)) {
        pending.destroy(piece, 'open');
        pending.destroy(occupant, 'open');
      } else if (meeting === Meeting.swap) this.#enqueue(occupant, direction ^ 2, true);
      else if (meeting === Meeting.push || meeting === Meeting.crush) {
        if (this.#canBePushed(occupant, direction)) this.#advance(occupant, direction, false);
        else if (meeting === Meeting.crush) pending.destroy(occupant, 'weak');
      }
    }
    this.#enqueue(piece, direction, false);
    if (this.#hooks.moved.length === 0) return;
    this.#followers.push(...this.#hooks.moved.flatMap((moved) => moved(view, piece, direction)).sort(byRank));
  }

  #enqueue(piece: Piece, direction: number, keepsFacing: boolean): void {
    if (piece.queuedIn !== this.#wave) this.#queue.push(piece);
    piece.queuedIn = this.#wave;
    piece.queuedTo = direction;
    piece.keepsFacing = keepsFacing;
  }
}
