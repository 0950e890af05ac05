import { startPuzzle } from '../../core/game.ts';
import { Problem } from '../../core/problem.ts';
import { roomProblems } from '../../protocol/room-problems.ts';
import type { RequestOf } from '../../protocol/room-requests.ts';
import type { Rulebook } from '../../protocol/room-settings.ts';
import { hasDealtSize, MAX_PUZZLE_LENGTH, type RoomSettings, seatsIn } from '../../protocol/room-settings.ts';
import { type Member, Members } from './members.ts';
import type { Ration } from './ration.ts';
import type { World } from './world.ts';

/** Checks the host's puzzle, and keeps only its board: a title would be free text, and a solution would be a hint. */
function checkSettings(rulebook: Rulebook, settings: RoomSettings): RoomSettings {
  if (!hasDealtSize(settings)) throw roomProblems.sizeNotDealt();
  const rules = rulebook[settings.game];
  if (rules.kind !== 'puzzle') return { ...settings, houseRules: rules.houseRules(settings.houseRules), puzzle: '' };
  if (settings.puzzle === '') return { ...settings, houseRules: {} };
  const start = startPuzzle(rules, settings.puzzle);
  if (rules.outcome(start) === 'won') throw roomProblems.alreadySolved();
  const puzzle = rules.position(start);
  if (puzzle.length > MAX_PUZZLE_LENGTH) throw roomProblems.puzzleTooLarge();
  return { ...settings, houseRules: {}, puzzle };
}

/** What is to be played next, and by whom. */
export class Lobby {
  readonly members = new Members();
  readonly isQuick: boolean;
  settings: RoomSettings;
  /** For all that the room does with a puzzle, whatever the round. */
  readonly ration: Ration;
  readonly #world: World;
  #isStartCalled = false;
  /** The last of the host's puzzles that was not found to be unsolvable. */
  #vetted = '';
  #isVetting = false;

  constructor(world: World, settings: RoomSettings, isQuick: boolean) {
    this.#world = world;
    this.ration = world.ration();
    this.settings = this.#checked(settings);
    this.isQuick = isQuick;
  }

  /** Whoever came first, so that the room passes on when its maker leaves. A quick match has none. */
  get host(): Member | undefined {
    return this.isQuick ? undefined : this.members.all[0];
  }

  requireHost(member: Member): void {
    if (member !== this.host) throw roomProblems.notHost();
  }

  obey(member: Member, request: RequestOf<'ready' | 'watch' | 'configure' | 'handicap' | 'start'>): void {
    if (request.type === 'ready') member.isReady = request.on;
    else if (request.type === 'watch' && !this.isQuick)
      Object.assign(member, { wantsSeat: !request.on, isReady: false });
    else this.requireHost(member);

    if (request.type === 'handicap') this.members.withId(request.member).hasHandicap = request.on;
    if (request.type === 'configure') {
      const settings = this.#checked(request.settings);
      // Those who were ready for one game have not agreed to another.
      if (settings.game !== this.settings.game) this.#unready();
      this.settings = settings;
    }
    if (request.type === 'start') {
      if (this.#ready(member).length < 2) throw roomProblems.tooFewReady();
      this.#isStartCalled = true;
    }
  }

  /** Has a new puzzle of the host's searched, one at a time, and takes it back if it cannot be won. */
  async vet(changed: (trouble?: Problem) => void): Promise<void> {
    if (this.#isVetting || !this.#needsVetting()) return;
    const { game, puzzle } = this.settings;
    this.#isVetting = true;
    const isUnsolvable = await this.#world.isUnsolvable(game, puzzle).catch((error: unknown) => {
      // A server that is too busy to look takes the host's word.
      if (!(error instanceof Problem)) this.#world.report(error);
      return false;
    });
    this.#isVetting = false;
    if (!isUnsolvable) this.#vetted = puzzle;
    if (!isUnsolvable || this.settings.puzzle !== puzzle) return changed();
    this.settings = { ...this.settings, puzzle: '' };
    this.#unready();
    changed(roomProblems.unsolvable());
  }

  /**
   * The players of a match, if it is time for one: the host has said so, or everyone is ready. A host who only watches
   * always says when, as a teacher waits for the whole class.
   */
  takePlayers(): Member[] | undefined {
    if (this.#needsVetting()) return undefined;
    const { host } = this;
    const ready = this.#ready(this.#isStartCalled ? host : undefined);
    const areAllReady = ready.length === this.#seated().length && (!host || ready.includes(host));
    if (ready.length < 2 || !(areAllReady || this.#isStartCalled)) return undefined;
    this.#unready();
    return ready;
  }

  #checked(settings: RoomSettings): RoomSettings {
    return this.ration(() => checkSettings(this.#world.rulebook, settings));
  }

  #needsVetting(): boolean {
    return this.settings.puzzle !== '' && this.settings.puzzle !== this.#vetted;
  }

  #seated(): Member[] {
    return this.members.seated(seatsIn(this.settings));
  }

  #ready(caller: Member | undefined): Member[] {
    return this.#seated().filter((member) => member === caller || (member.isReady && member.isPresent));
  }

  #unready(): void {
    this.#isStartCalled = false;
    for (const member of this.members.all) member.isReady = false;
  }
}
