import { Flame, Minus, Snowflake } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { announce } from '../ui/announce.ts';
import { Spinner } from '../ui/states.tsx';
import { adviceText, distanceText } from './advice-bar.tsx';
import { Status } from './layout.tsx';
import type { NoWay, Outlook, Planner } from './planner.ts';
import type { PuzzlePlay } from './puzzle-play.ts';

export const warmthText = catalogue({
  title: { en: 'Warmer or colder', zh: '远近提示' },
  note: {
    en: 'Counts the moves left as you play. Marks the play as assisted.',
    zh: '随时告诉你还差几步。这一局会算作有电脑帮忙。',
  },
  warmer: { en: 'Warmer', zh: '近了' },
  colder: { en: 'Colder', zh: '远了' },
  level: { en: 'No nearer, no further', zh: '不近也不远' },
});

/** Short, since a search cannot be cut off without losing the solver's tables, and the player moves on. */
const SEARCH_MILLISECONDS = 700;
const ICONS = { warmer: Flame, colder: Snowflake, level: Minus };

type Reading = NoWay | (Outlook & { readonly kind: keyof typeof ICONS | 'title' });

function compare(outlook: Outlook, earlier: Reading | undefined): Reading {
  if (!earlier) return { kind: 'title', ...outlook };
  const change = 'remaining' in earlier ? outlook.remaining - earlier.remaining : -1;
  return { kind: change === 0 ? 'level' : change < 0 ? 'warmer' : 'colder', ...outlook };
}

/** Reads the distance after every turn, one search at a time. Returns the way to stop. */
function watch(play: PuzzlePlay, planner: Planner, show: (reading: Reading | undefined) => void): () => void {
  let last: Reading | undefined;
  let [isSearching, isStopped] = [false, false];

  async function read(): Promise<void> {
    if (isSearching || isStopped || play.isWon.peek()) return;
    const { now } = play.history.peek();
    let noWay: NoWay | undefined;
    if (!planner.outlook()) {
      show(undefined);
      isSearching = true;
      noWay = await planner.search({ milliseconds: SEARCH_MILLISECONDS }).catch((): NoWay => ({ kind: 'unknown' }));
      isSearching = false;
      if (isStopped || now !== play.history.peek().now) return read();
    }
    const outlook = planner.outlook();
    last = outlook ? compare(outlook, last) : noWay;
    play.markAssisted();
    show(last);
  }

  const stopListening = play.turns.listen(() => void read());
  void read();
  return () => {
    isStopped = true;
    stopListening();
  };
}

const linesOf = (reading: Reading): [string, string?] =>
  'remaining' in reading ? [warmthText[reading.kind], distanceText(reading)] : adviceText(reading, String);

/** A live count of the moves left. */
export function Warmth({ play, planner }: { play: PuzzlePlay; planner: Planner }): JSX.Element {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => watch(play, planner, setReading), [play, planner]);
  useEffect(() => reading && announce(linesOf(reading).filter(Boolean).join('. ')), [reading]);
  const [text, detail] = reading ? linesOf(reading) : [warmthText.title];
  const Icon = reading && reading.kind in ICONS ? ICONS[reading.kind as keyof typeof ICONS] : undefined;
  return (
    <Status text={text} detail={detail}>
      {!reading && <Spinner />}
      {Icon && <Icon class={`status-icon ${reading?.kind}`} aria-hidden="true" />}
    </Status>
  );
}
