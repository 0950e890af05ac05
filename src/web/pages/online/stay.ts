import { effect, signal, untracked } from '@preact/signals';
import { loadRulebook, ONLINE_GAMES, type Rulebook } from '../../../protocol/room-settings.ts';
import { webGames } from '../../games/index.ts';
import { inLanguage } from '../../i18n/language.ts';
import { type Address, absolute, address, navigate } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { tabMemory } from '../../platform/tab-memory.ts';
import { onLeaving } from '../../play/leaving.ts';
import { curtain } from '../../settings/limits.ts';
import { playSound, sounds } from '../../sound/feedback.ts';
import { toast } from '../../ui/toast.ts';
import type { RoomClient } from './client/room-client.ts';
import { Visit, type Wish } from './client/visit.ts';
import { identify } from './identity.ts';
import { keepRound } from './keep-round.ts';
import { SEEKING } from './seeking.ts';
import { forgetRoom, lastRoom, rememberRoom } from './way-back.ts';

export const ONLINE_PATH = '/online';
export const roomPath = (code: string): string => routes.online.to({ room: code });
const roomAt = (at = address.peek()): string | undefined => routes.online.read(at).room;
const meanwhile = webGames.find(({ versus }) => versus);
/** What a seeker can play while they wait, and where. */
export const MEANWHILE_GAME = meanwhile?.id ?? '';
export const MEANWHILE_PATH = meanwhile?.versus?.botPath;

/** The visit in progress. It is kept here and not in the page, so that a seeker can play the bot meanwhile. */
export const stay = signal<Visit | undefined>(undefined);

/** For when the visit may be about to end: what was played goes into History, and the room can be found again. */
function takeNotes(): void {
  const { client, failure } = stay.peek() ?? {};
  client?.recordSoFar();
  if (client?.room && !failure) rememberRoom(client.code);
}

function endStay(how: 'leave' | 'hangUp'): void {
  const visit = stay.peek();
  if (!visit) return;
  const room = visit.client?.room;
  // A room closes behind its last member, and a quick match has no seat for one who left.
  const hasWayBack = room && !visit.failure && (how === 'hangUp' || (!room.isQuick && room.members.length > 1));
  if (hasWayBack) rememberRoom(room.code);
  else if (visit.client?.code === lastRoom()) forgetRoom();
  visit[how]();
  tabMemory.remove(SEEKING);
  stay.value = undefined;
}

function attend(client: RoomClient): void {
  client.refused.listen(({ text }) => toast(inLanguage(text)));
  client.recorded.listen((record) => keepRound(client, record));
  if (roomAt() !== client.code) navigate(roomPath(client.code));
}

function visitFor(rulebook: Rulebook, wish: Wish, watch = false): Visit {
  const visit = new Visit(rulebook, { ...identify(), home: absolute('/'), watch }, wish);
  const followSearch = (): void => {
    const isSeeking = wish.type === 'seek' && !visit.client && !visit.failure;
    if (isSeeking) tabMemory.set(SEEKING, wish.game);
    else tabMemory.remove(SEEKING);
    // The opponent did not come, and the search goes on.
    if (isSeeking && roomAt() !== undefined) navigate(ONLINE_PATH, { replace: true });
  };
  visit.placed.listen((client) => {
    if (wish.type === 'seek') playSound(sounds.hint);
    attend(client);
    followSearch();
  });
  visit.changed.listen(followSearch);
  followSearch();
  return visit;
}

export function beginStay(rulebook: Rulebook, wish: Wish, watch = false): void {
  endStay('leave');
  const room = roomAt();
  if (wish.type !== 'join') navigate(ONLINE_PATH, { replace: true });
  else if (room !== wish.code) navigate(roomPath(wish.code), { replace: room !== undefined });
  stay.value = visitFor(rulebook, wish, watch);
}

export function leaveStay(): void {
  endStay('leave');
  navigate(ONLINE_PATH, { replace: true });
}

/** Whether a search goes on at this address. */
const allowsSearch = (at: Address): boolean =>
  at.path === ONLINE_PATH ? roomAt(at) === undefined : at.path === MEANWHILE_PATH?.split('?')[0];

/** Takes up the search that this tab was making before it was reloaded. */
export async function resumeSearch(): Promise<void> {
  const rulebook = await loadRulebook();
  const game = ONLINE_GAMES.find((id) => id === tabMemory.get(SEEKING));
  if (!game || stay.peek()) return;
  if (allowsSearch(address.peek())) stay.value = visitFor(rulebook, { type: 'seek', game });
  else tabMemory.remove(SEEKING);
}

// Going elsewhere keeps the member's place for a while, so that Back returns to it from a replay.
effect(() => {
  const here = address.value;
  const visit = stay.peek();
  if (!visit) return;
  const { client, wish } = visit;
  const code = client?.code ?? (wish.type === 'join' ? wish.code : undefined);
  const isInPlace = here.path === ONLINE_PATH && roomAt(here) === code;
  if (!isInPlace && !(wish.type === 'seek' && !client && allowsSearch(here))) endStay('hangUp');
});

// Behind a curtain, nobody would see a match begin.
effect(() => void (curtain.value && untracked(() => endStay('hangUp'))));

onLeaving(takeNotes);
