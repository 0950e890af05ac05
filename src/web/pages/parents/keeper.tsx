// Keeps this page's player to their limits. The limits and the tally are read afresh every second, so all tabs agree.
import { batch, computed, effect, signal } from '@preact/signals';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { address } from '../../platform/address.ts';
import { interrupted, matchAtStake } from '../../play/interruptions.ts';
import { curtain, hiddenByParent, timeNote } from '../../settings/limits.ts';
import { profileId } from '../../storage/database.ts';
import { openQuestion } from '../../ui/open-question.ts';
import { toast } from '../../ui/toast.ts';
import { AccountGate, PutAway, TimeUp } from './curtains.tsx';
import { isHiddenAt, isPlayAt } from './pages.ts';
import { askToRest } from './rest-dialog.tsx';
import { hasLimits, type Limits, readLimits, readTally, writeTally } from './store.ts';
import { isInLastMatch, MINUTE, type Tally, timeLeft, withMatch, withMoreTime, withPlay } from './tally.ts';
import { MORE_MINUTES } from './wording.ts';

const LOOK_EVERY = 1000;
/** The minutes left at which the player is told. */
const WARNINGS = [0, 1, 5];

const t = catalogue({
  left: {
    en: (count: number) => `${plural(count, 'minute')} left to play today.`,
    zh: (count: number) => `今天还能玩 ${count} 分钟。`,
  },
  noneLeft: { en: "Today's time is used up. See you tomorrow!", zh: '今天的时间用完啦，明天见！' },
  lastMatch: { en: "Today's time is up. You can finish this one.", zh: '今天的时间到了，可以把这一局玩完。' },
  restSoon: { en: 'In a minute it will be time for a rest.', zh: '再过一分钟就该休息了。' },
});

const isLimited = signal(false);
const minutesLeft = signal(Number.POSITIVE_INFINITY);
const mayFinishMatch = signal(false);
/** From the PIN until the account's page is left. */
const isAccountOpen = signal(false);

const closedBy = computed(() => {
  const at = address.value;
  if (at.path === '/account') return isLimited.value && !isAccountOpen.value ? 'account' : undefined;
  if (isHiddenAt(at)) return 'hidden';
  const isExcused = mayFinishMatch.value && (at.path === '/online' || matchAtStake.value !== undefined);
  return minutesLeft.value === 0 && isPlayAt(at) && !isExcused ? 'time' : undefined;
});

let lookedAt: number | undefined;
let lastWarning: number | undefined;
let isRestAnnounced = false;
let isResting = false;

function warnOfTime(): void {
  const left = minutesLeft.peek();
  const warning = WARNINGS.find((minutes) => left <= minutes);
  if (warning !== undefined && warning !== lastWarning && !closedBy.peek())
    toast(left > 0 ? t.left(left) : t.lastMatch);
  lastWarning = warning;
}

function remindOfRest({ restAfter }: Limits, { sinceRest }: Tally): void {
  const dueIn = restAfter > 0 ? restAfter * MINUTE - sinceRest : Number.POSITIVE_INFINITY;
  if (matchAtStake.peek() || closedBy.peek()) return;
  if (dueIn > 0 && dueIn <= MINUTE && !isRestAnnounced) toast(t.restSoon);
  isRestAnnounced = dueIn <= MINUTE;
  if (dueIn > 0 || openQuestion.peek()) return;
  interrupted.emit();
  isResting = true;
  void askToRest().then(() => {
    isResting = false;
    writeTally(profileId, { ...readTally(profileId), sinceRest: 0 });
  });
}

function look(): void {
  const now = Date.now();
  const limits = readLimits(profileId);
  const { minutes, hidden } = limits;
  const isPlaying = isLimited.peek() && !document.hidden && !isResting && isPlayAt(address.peek()) && !closedBy.peek();
  let tally = readTally(profileId);
  if (isPlaying) {
    tally = withMatch(withPlay(tally, lookedAt ?? now, now), minutes, matchAtStake.peek(), now);
    writeTally(profileId, tally);
  }
  lookedAt = now;
  batch(() => {
    isLimited.value = hasLimits(profileId);
    if (`${hidden}` !== `${hiddenByParent.peek()}`) hiddenByParent.value = hidden;
    minutesLeft.value = Math.ceil(timeLeft(tally, minutes) / MINUTE);
    mayFinishMatch.value = isInLastMatch(tally, now);
  });
  if (!isPlaying) return;
  warnOfTime();
  remindOfRest(limits, tally);
}

export function giveMoreTime(profile: string): void {
  writeTally(profile, withMoreTime(readTally(profile), readLimits(profile).minutes, MORE_MINUTES));
  look();
}

const CURTAINS = {
  hidden: <PutAway />,
  time: <TimeUp onMore={() => giveMoreTime(profileId)} />,
  account: (
    <AccountGate
      onOpen={() => {
        isAccountOpen.value = true;
      }}
    />
  ),
};

let isKeeping = false;

/** Puts the stored limits in force, for as long as the page lives. */
export function enforceLimits(): void {
  if (isKeeping) return;
  isKeeping = true;
  look();
  setInterval(look, LOOK_EVERY);
  // A hidden tab's timer is slowed, and the time that it was hidden for is not play.
  document.addEventListener('visibilitychange', () => {
    lookedAt = undefined;
    look();
  });
  effect(() => {
    curtain.value = closedBy.value && CURTAINS[closedBy.value];
  });
  effect(() => {
    if (address.value.path !== '/account') isAccountOpen.value = false;
  });
  effect(() => {
    const left = minutesLeft.value;
    timeNote.value = left === 0 ? t.noneLeft : Number.isFinite(left) ? t.left(left) : undefined;
  });
}

/** For the page that has just changed them. */
export function applyLimits(): void {
  enforceLimits();
  look();
}
