import { type Notice, rivalOf } from '../../protocol/room-notices.ts';
import type { RequestOf } from '../../protocol/room-requests.ts';
import type { Member } from './members.ts';
import type { Round } from './round.ts';

/** The most entries in the answer to one `sync`. A client that lacks more asks again. */
const ENTRIES_A_SYNC = 4000;

type Send = (members: readonly Member[], notice: Notice) => void;

/** Decides who may see which of a round's logs, and sends each what is new. */
export class Publisher {
  readonly #round: Round;
  readonly #send: Send;
  /** How far each seat's log and clock have been sent. */
  readonly #sent: { entries: number; clock: number }[];
  #sentProgress: string | undefined;
  readonly #isSecret: boolean;

  constructor(round: Round, send: Send) {
    this.#round = round;
    this.#send = send;
    this.#sent = round.lanes.map(() => ({ entries: 0, clock: -1 }));
    this.#isSecret = round.progress() !== undefined;
  }

  sendMoves(members: readonly Member[], host: Member | undefined): void {
    for (const [seat, { log, clock }] of this.#round.lanes.entries()) {
      const sent = this.#sent[seat];
      if (sent.entries === log.length && sent.clock === clock) continue;
      const audience = members.filter((member) => this.#seesLive(member, seat, host));
      this.#send(audience, this.#round.moves(seat, sent.entries));
      this.#sent[seat] = { entries: log.length, clock };
    }
  }

  sendProgress(members: readonly Member[]): void {
    const notice = this.#progress();
    const text = JSON.stringify(notice);
    if (notice && text !== this.#sentProgress) this.#send(members, notice);
    this.#sentProgress = text;
  }

  /** Sends what a member lacks. After a race that includes the log of the rival for their record. */
  catchUp(member: Member, host: Member | undefined, { rounds }: RequestOf<'sync'>): void {
    const round = this.#round;
    const have = rounds.find(({ id }) => id === round.plan.id)?.have ?? [];
    const own = round.seatOf(member.id);
    const rival = round.isOver && own >= 0 ? rivalOf(round.view(), own) : undefined;
    let allowance = ENTRIES_A_SYNC;
    for (const [seat, { log }] of round.lanes.entries()) {
      const isBehind = have[seat] === undefined || have[seat] < log.length;
      // A player's own seat always goes, since it tells a page that has just loaded where to carry on.
      const isWanted = isBehind || (seat === own && !round.isOver);
      if (!isWanted || allowance === 0 || !(seat === rival || this.#seesLive(member, seat, host))) continue;
      const notice = round.moves(seat, Math.min(have[seat] ?? 0, log.length), allowance);
      allowance -= notice.entries.length;
      this.#send([member], notice);
    }
    const progress = !round.isOver && this.#progress();
    if (progress) this.#send([member], progress);
  }

  /** Anyone can come in to watch, so in a race only a host who is not in it sees the boards. */
  #seesLive(member: Member, seat: number, host: Member | undefined): boolean {
    const own = this.#round.seatOf(member.id);
    return !this.#isSecret || own === seat || (own < 0 && member === host);
  }

  #progress(): Notice | undefined {
    const seats = this.#round.progress();
    return seats && { type: 'progress', round: this.#round.plan.id, seats };
  }
}
