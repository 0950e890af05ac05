import type { Version } from '../versions.ts';
import { byRank, NOWHERE, type Piece, pack } from './board.ts';
import { EMPTY } from './lexicon.ts';
import { type CanStep, type Drive, Meeting, type Mover } from './plugin.ts';
import type { Change, Pending } from './requests.ts';
import type { View } from './view.ts';

/** A meeting that destroys, unless the occupant has got away by the end of the round. */
interface Clash {
  readonly mover: Piece;
  readonly occupant: Piece;
  readonly meeting: Meeting;
}

/** Settles who moves where. Moves are queued and land together, so a unit advances at most one cell in a wave. */
export class WaveResolver {
  readonly #view: View;
  readonly #pending: Pending;
  readonly #version: Version;
  /** Whether a unit that is leaving can block one that is pushed. */
  #isJamming = false;
  /** Whether this wave's movers are carried. */
  #isCarrying = false;
  #wave = 0;
  #test = 0;
  #queue: Piece[] = [];
  /** Who has been asked to follow the move that is being queued, nearest first. */
  #followers: Piece[] = [];
  #clashes: Clash[] = [];

  constructor(view: View, pending: Pending) {
    this.#view = view;
    this.#pending = pending;
    this.#version = view.board.lexicon.version;
  }

  /** Whether a unit could take a step now, pushing if need be. Only for use between waves. */
  readonly canStep: CanStep = (piece, direction) => {
    this.#begin();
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
    this.#begin();
    if (!this.#canEnter(piece, direction, 'falls', false)) return false;
    this.#advance(piece, direction, 'falls', true);
    this.#resolveClashes();
    this.#pending.witness?.fell(piece);
    this.#land();
    return true;
  }

  #begin(): void {
    this.#wave++;
    this.#isJamming = false;
    if (this.#queue.length > 0) this.#queue = [];
    if (this.#clashes.length > 0) this.#clashes = [];
  }

  #run(movers: readonly Mover[]): void {
    const view = this.#view;
    this.#isCarrying = movers[0].gait.isCarried === true;
    this.#begin();
    for (const mover of movers) this.#turn(mover);
    let stuck = this.#settle(this.#round(movers, false));
    if (stuck.length > 0) stuck = this.#turnBack(stuck);
    for (const mover of stuck) {
      if (mover.piece.queuedIn === this.#wave || this.#isHeld(mover)) continue;
      for (const blocked of view.book.hooks.blocked) blocked(view, this.#pending, mover.piece);
    }
    this.#land();
  }

  /** One that is held does not count as blocked: it neither turns round nor breaks. */
  #isHeld({ piece, direction }: Mover): boolean {
    return this.#view.isHeld(piece, this.#view.wayOf(piece, direction));
  }

  #turnBack(stuck: Mover[]): Mover[] {
    const turnsBack = (mover: Mover): boolean => mover.gait.turnsBack === true && !this.#isHeld(mover);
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
      if (piece.stoppedIn === this.#wave) continue;
      const facing = piece.keepsFacing ? piece.facing : piece.queuedTo;
      if (piece.noun !== EMPTY) board.set(piece, pack(board.neighbour(piece.cell, piece.queuedTo), piece.kind, facing));
    }
    this.#pending.land();
  }

  #resolveClashes(): void {
    if (this.#clashes.length > 0) for (const clash of this.#clashes.splice(0)) this.#resolve(clash);
  }

  #resolve({ mover, occupant, meeting }: Clash): void {
    const pending = this.#pending;
    if (occupant.queuedIn === this.#wave || pending.isDoomed(occupant)) return;
    if (meeting !== Meeting.unlockApart) pending.destroy(occupant, meeting === Meeting.eaten ? 'eat' : 'weak');
    else if (!pending.isDoomed(mover)) {
      pending.destroy(mover, 'open');
      pending.destroy(occupant, 'open');
      if (pending.isDoomed(mover)) mover.stoppedIn = this.#wave;
    }
    if (pending.isDoomed(occupant)) occupant.stoppedIn = this.#wave;
  }

  #turn({ piece, direction, gait }: Mover): void {
    if (piece.noun !== EMPTY && !gait.keepsFacing) this.#view.board.set(piece, pack(piece.cell, piece.kind, direction));
  }

  /** Lets each mover try once. Returns those that are blocked. */
  #round(movers: readonly Mover[], mayPush: boolean): Mover[] {
    const stuck: Mover[] = [];
    for (const mover of movers) if (!this.#attempt(mover, mayPush)) stuck.push(mover);
    this.#resolveClashes();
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
    // One that has lost a clash goes nowhere, but still gives the push that it had begun.
    if (this.#pending.isDoomed(piece) && piece.stoppedIn !== this.#wave) return true;
    const way = this.#view.wayOf(piece, direction);
    this.#test++;
    if (!this.#canEnter(piece, way, 'leads', mayPush)) return false;
    if (this.#followers.length > 0) this.#followers = [];
    this.#advance(piece, way, 'leads', way !== direction || gait.keepsFacing === true);
    // The list grows while it is walked: followers pull in turn.
    for (const follower of this.#followers) {
      const isSent = follower.queuedIn === this.#wave && (!this.#version.lastPullHolds || follower.queuedTo === way);
      if (isSent || this.#pending.isDoomed(follower)) continue;
      this.#test++;
      if (this.#canEnter(follower, way, 'pulled', true)) this.#follow(follower, way);
    }
    return true;
  }

  #follow(follower: Piece, direction: number): void {
    this.#isJamming = this.#version.followersJam;
    if (this.#isJamming) this.#test++;
    this.#advance(follower, direction, 'pulled', false);
    this.#isJamming = false;
  }

  #meet(mover: Piece, occupant: Piece, direction: number, drive: Drive): Meeting {
    if (this.#pending.isDoomed(occupant)) return Meeting.pass;
    const isLeaving =
      occupant.queuedIn === this.#wave &&
      (this.#isCarrying ? occupant.queuedTo !== (direction ^ 2) : occupant.queuedTo === direction);
    if (isLeaving && !(this.#isJamming && drive === 'pushed')) return Meeting.pass;
    let meeting: Meeting = Meeting.pass;
    for (const meet of this.#view.book.hooks.meet) {
      const answer = meet(this.#view, mover, occupant, drive, direction);
      if (answer < meeting) meeting = answer;
    }
    return isLeaving && meeting !== Meeting.block ? Meeting.pass : meeting;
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
      piece.stoppedIn = this.#wave;
    } else if (!view.isDrifting(piece)) this.#enter(piece, cell, direction, drive);
    this.#enqueue(piece, direction, keepsFacing);
    const { moved } = view.book.hooks;
    if (moved.length === 0 || drive === 'falls') return;
    this.#followers.push(...moved.flatMap((follow) => follow(view, piece, direction)).sort(byRank));
  }

  /** Deals with a cell's occupants. */
  #enter(piece: Piece, cell: number, direction: number, drive: Drive): void {
    const pending = this.#pending;
    for (const occupant of this.#view.at(cell)) {
      const meeting = this.#meet(piece, occupant, direction, drive);
      if (meeting === Meeting.push || meeting === Meeting.crush) {
        piece.strainedIn = this.#wave;
        if (this.#canBePushed(occupant, direction)) this.#advance(occupant, direction, 'pushed', false);
        else if (meeting === Meeting.crush) pending.destroy(occupant, 'weak');
      } else if (meeting === Meeting.swap) this.#enqueue(occupant, direction ^ 2, true);
      else if (meeting === Meeting.eaten || meeting === Meeting.smash || meeting === Meeting.unlockApart) {
        this.#clashes.push({ mover: piece, occupant, meeting });
      } else if (meeting === Meeting.unlock && !pending.isDoomed(piece)) {
        pending.destroy(piece, 'open');
        pending.destroy(occupant, 'open');
      }
    }
  }

  #enqueue(piece: Piece, direction: number, keepsFacing: boolean): void {
    if (piece.queuedIn !== this.#wave) this.#queue.push(piece);
    piece.queuedIn = this.#wave;
    piece.queuedTo = direction;
    piece.keepsFacing = keepsFacing;
  }
}
