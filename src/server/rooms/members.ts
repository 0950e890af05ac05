import { checkName, foldName, tidyName } from '../../protocol/credentials.ts';
import type { MemberView } from '../../protocol/room-notices.ts';
import { roomProblems } from '../../protocol/room-problems.ts';
import type { RequestOf } from '../../protocol/room-requests.ts';
import type { Visitor } from './world.ts';

const MAX_MEMBERS = 100;

export interface Member {
  readonly id: number;
  readonly key: string;
  readonly name: string;
  readonly account: string | undefined;
  connection: string;
  heardAt: number;
  /** When a `sync` of theirs was last answered. */
  syncedAt: number;
  isPresent: boolean;
  wantsSeat: boolean;
  isReady: boolean;
  hasHandicap: boolean;
  hasLeft: boolean;
}

/** The people in a room, in the order of their coming. */
export class Members {
  all: readonly Member[] = [];
  #nextId = 1;
  /** The keys and accounts of those who were removed. */
  readonly #barred = new Set<string>();

  /** Whether anyone has ever come. */
  get wasVisited(): boolean {
    return this.#nextId > 1;
  }

  withKey(key: string): Member | undefined {
    return this.all.find((member) => member.key === key);
  }

  withId(id: number): Member {
    const member = this.all.find((other) => other.id === id);
    if (!member) throw roomProblems.noSuchMember();
    return member;
  }

  /** The first `seats` of those who want one. */
  seated(seats: number): Member[] {
    return this.all.filter(({ wantsSeat }) => wantsSeat).slice(0, seats);
  }

  admit({ connection, key, account }: Visitor, { name, watch }: RequestOf<'join'>, isLocked: boolean): Member {
    if (this.#barred.has(key) || (account && this.#barred.has(account.id))) throw roomProblems.removed();
    if (isLocked) throw roomProblems.locked();
    if (this.all.length >= MAX_MEMBERS) throw roomProblems.full();
    const badName = !account && checkName(name);
    if (badName) throw badName;
    const member: Member = {
      ...{ id: this.#nextId++, key, connection, name: this.#unique(account?.name ?? tidyName(name)) },
      ...{ account: account?.id, heardAt: 0, syncedAt: -Infinity, wantsSeat: !watch },
      ...{ isPresent: true, isReady: false, hasHandicap: false, hasLeft: false },
    };
    this.all = [...this.all, member];
    return member;
  }

  remove(member: Member): void {
    member.hasLeft = true;
    this.all = this.all.filter((other) => other !== member);
  }

  bar(member: Member): void {
    this.remove(member);
    for (const mark of [member.key, member.account]) if (mark) this.#barred.add(mark);
  }

  view(seats: number): MemberView[] {
    const seated = this.seated(seats);
    return this.all.map((member) => {
      const { id, name, account, isPresent, isReady, hasHandicap } = member;
      return { id, name, isSignedIn: !!account, isPresent, plays: seated.includes(member), isReady, hasHandicap };
    });
  }

  #unique(name: string): string {
    const taken = new Set(this.all.map((member) => foldName(member.name)));
    let unique = name;
    for (let number = 2; taken.has(foldName(unique)); number++) unique = `${name} ${number}`;
    return unique;
  }
}
