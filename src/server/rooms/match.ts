import type { Generated } from '../../core/game.ts';
import { Problem } from '../../core/problem.ts';
import { raceRequest } from '../../protocol/race-deals.ts';
import { refusals } from '../../protocol/refusals.ts';
import { type MatchView, type RatingChange, winnerOf } from '../../protocol/room-notices.ts';
import { isRace, modeOf, type RoomSettings } from '../../protocol/room-settings.ts';
import { MINUTE, SECOND } from '../base/durations.ts';
import type { Member } from './members.ts';
import { RaceRound } from './race-round.ts';
import type { Ration } from './ration.ts';
import { placesOf, type Round, type RoundPlan } from './round.ts';
import { VersusRound } from './versus-round.ts';
import type { World } from './world.ts';

const FIRST_COUNTDOWN = 3 * SECOND;
/** Long enough to read the last round's result. */
const LATER_COUNTDOWN = 7 * SECOND;
const LONGEST_VERSUS_ROUND = 30 * MINUTE;

interface Player {
  readonly member: Member;
  wins: number;
  hasForfeited: boolean;
  /** In the last round that they played. */
  lastPlace: number;
}

/** The room that a match is played in. */
export interface Venue {
  readonly code: string;
  readonly isQuick: boolean;
  readonly settings: RoomSettings;
  readonly ration: Ration;
  /** Something happened that no request or tick caused. */
  changed(trouble?: Problem): void;
}

/** Rounds until someone has won enough of them, or a round has no winner, or fewer than two players are left. */
export class Match {
  /** The last two. */
  rounds: readonly Round[] = [];
  /** `storing` is shown as `playing`, so that nobody sees a result that is not on record. */
  #state: MatchView['state'] | 'storing' = 'playing';
  #judged: Round | undefined;
  #ratings: readonly RatingChange[] = [];
  readonly #id: string;
  readonly #world: World;
  readonly #venue: Venue;
  readonly #players: readonly Player[];
  readonly #isRated: boolean;

  constructor(world: World, venue: Venue, members: readonly Member[]) {
    const accounts = new Set(members.flatMap(({ account }) => account ?? []));
    this.#id = world.randomId();
    this.#world = world;
    this.#venue = venue;
    this.#players = members.map((member) => ({ member, wins: 0, hasForfeited: false, lastPlace: 0 }));
    this.#isRated = venue.isQuick && accounts.size === 2;
    this.#beginRound().catch(this.#world.report);
  }

  get isRunning(): boolean {
    return this.#state === 'playing' || this.#state === 'storing';
  }

  /** Moves on if a round has just ended. To be called after anything that can end one. */
  settle(): void {
    const round = this.rounds.at(-1);
    if (!round || round === this.#judged) return;
    const leavers = this.#players.filter(({ member }) => member.hasLeft).map(({ member }) => round.seatOf(member.id));
    round.end(leavers, 'forfeited', this.#world.now());
    if (!round.isOver) return;
    this.#judged = round;

    const { seats } = round.view();
    const winner = winnerOf(seats);
    for (const player of this.#remaining()) {
      const seat = seats[round.seatOf(player.member.id)];
      player.wins += Number(seat === winner && seat.status !== 'forfeited');
      player.hasForfeited = seat.status === 'forfeited';
      player.lastPlace = seat.place ?? 0;
    }
    const remaining = this.#remaining();
    const isSilenceUnfair = this.#world.wasCutOff() && remaining.length < 2;
    const isWon = remaining.some(({ wins }) => wins >= this.#venue.settings.firstTo);
    if (remaining.length === 0 || isSilenceUnfair) this.#state = 'void';
    else if (isWon || !winner || remaining.length < 2) this.#finish().catch(this.#world.report);
    else this.#beginRound().catch(this.#world.report);
  }

  view(): MatchView {
    const state = this.#state === 'storing' ? 'playing' : this.#state;
    const places = state === 'over' ? this.#places() : [];
    const players = this.#players.map(({ member, wins }, index) => ({
      member: member.id,
      name: member.name,
      wins,
      place: places[index],
      rating: this.#ratings[index],
    }));
    const rounds = this.rounds.map((round) => round.view());
    return { id: this.#id, firstTo: this.#venue.settings.firstTo, isRated: this.#isRated, state, players, rounds };
  }

  #remaining(): Player[] {
    return this.#players.filter(({ hasForfeited }) => !hasForfeited);
  }

  /** By wins, and among equals by the last round. Nobody wins a match without winning a round. */
  #places(): number[] {
    const { length } = this.#players;
    if (this.#remaining().every(({ wins }) => wins === 0)) return this.#players.map(() => 1);
    return placesOf(
      this.#players.map(({ hasForfeited, wins, lastPlace }) => (hasForfeited ? -Infinity : wins * length - lastPlace)),
    );
  }

  async #deal(hasHandicaps: boolean): Promise<Generated[]> {
    const { settings } = this.#venue;
    if (!isRace(settings)) return [{ puzzle: this.#world.randomId() }];
    if (settings.puzzle) return [{ puzzle: settings.puzzle }];
    const deal = (handicap: boolean): Promise<Generated> =>
      this.#world.deal(settings.game, { ...raceRequest(settings, handicap), seed: this.#world.randomId() });
    return Promise.all(hasHandicaps ? [deal(false), deal(true)] : [deal(false)]);
  }

  #createRound(members: readonly Member[], deals: readonly Generated[]): Round {
    const { game, mode, houseRules, minutes, puzzle } = this.#venue.settings;
    const rules = this.#world.rulebook[game];
    const number = (this.rounds.at(-1)?.plan.number ?? 0) + 1;
    const startsAt = this.#world.now() + (number === 1 ? FIRST_COUNTDOWN : LATER_COUNTDOWN);
    const seats = members.map(({ id, hasHandicap }) => ({ member: id, deal: hasHandicap ? deals.length - 1 : 0 }));
    const plan = (options: RoundPlan['options'], span: number): RoundPlan => ({
      id: this.#world.randomId(),
      number,
      game,
      rules: rules.version,
      options,
      deals,
      origin: puzzle ? 'custom' : 'dealt',
      seats,
      startsAt,
      endsAt: startsAt + span,
    });
    return rules.kind === 'puzzle'
      ? new RaceRound(plan({}, minutes * MINUTE), rules, this.#venue)
      : new VersusRound(
          plan(rules.optionsOf(modeOf(game, mode).id, houseRules), LONGEST_VERSUS_ROUND),
          rules,
          this.#world.randomId(),
        );
  }

  async #beginRound(): Promise<void> {
    const members = this.#remaining().map(({ member }) => member);
    let trouble: Problem | undefined;
    try {
      const round = this.#createRound(members, await this.#deal(members.some(({ hasHandicap }) => hasHandicap)));
      this.rounds = [...this.rounds.slice(-1), round];
    } catch (error) {
      if (!(error instanceof Problem)) this.#world.report(error);
      trouble = error instanceof Problem ? error : refusals.failed();
      this.#state = 'void';
    }
    this.#venue.changed(trouble);
  }

  async #finish(): Promise<void> {
    this.#state = 'storing';
    const places = this.#places();
    const ratings = await this.#world.store({
      id: this.#id,
      room: this.#venue.code,
      game: this.#venue.settings.game,
      isRated: this.#isRated,
      players: this.#players.map(({ member, wins }, index) => ({
        account: member.account,
        wins,
        place: places[index],
      })),
    });
    this.#ratings = ratings ?? [];
    this.#state = ratings ? 'over' : 'void';
    this.#venue.changed();
  }
}
