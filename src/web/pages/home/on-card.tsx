import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { suitedLevel } from '../../../core/ladder.ts';
import { titleOfOrigin } from '../../../core/record.ts';
import type { Summary } from '../../../core/replay.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatCount } from '../../i18n/format.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { href } from '../../platform/address.ts';
import { resumePath } from '../../platform/play-paths.ts';
import { routes } from '../../platform/routes.ts';
import { Awards } from './awards.tsx';
import type { OutlineLadder, Prize } from './progress.ts';

const t = catalogue({
  next: { en: 'Next', zh: '下一关' },
  moves: { en: (count: number) => `${plural(count, 'move')} made`, zh: (count: number) => `已走 ${count} 步` },
  allLines: { en: (count: string) => `Lines in all: ${count}`, zh: (count: string) => `累计消除 ${count} 行` },
  lines: {
    en: (count: number) => `${formatCount(count)} ${count === 1 ? 'line' : 'lines'}`,
    zh: (count: number) => `消除 ${formatCount(count)} 行`,
  },
});

/** How far a player has come with one game or edition. */
export interface GameProgress {
  readonly id: string;
  readonly ladder: OutlineLadder;
  readonly plays: readonly Summary[];
  readonly prizes: readonly Prize[];
  /** The unfinished play that was played last. */
  readonly unfinished?: Summary;
}

function nameOf(play: Summary, ladder: OutlineLadder): string {
  const { origin, totals } = play;
  const level = ladder.of(play);
  if (level) return inLanguage(level.name);
  if (origin.kind === 'daily') return `${common.daily} ${origin.id.slice(-5)}`;
  return titleOfOrigin(origin) ?? (ladder.metric ? t.moves(totals[ladder.metric]) : t.lines(totals.lines ?? 0));
}

function WayOn({ id, ladder, plays, unfinished }: GameProgress): JSX.Element | null {
  const link = (kind: string, action: string, path: string, title: string): JSX.Element => (
    <a class={`resume ${kind}`} href={href(path)} aria-label={`${action}: ${gameName(id)}, ${title}`}>
      <Play aria-hidden="true" />
      <b>{action}</b>
      <span>{title}</span>
    </a>
  );
  if (unfinished) return link('', common.continue, resumePath(unfinished), nameOf(unfinished, ladder));
  const level = suitedLevel(ladder, plays);
  return level ? link('next', t.next, routes.game(id).to({ level: level.slug }), inLanguage(level.name)) : null;
}

/** What lies over the picture of a game's card: the way on, and what has been won. */
export function OnCard({ progress }: { progress: GameProgress }): JSX.Element {
  const { ladder, plays, prizes } = progress;
  const lines = plays.reduce((sum, { totals }) => sum + (totals.lines ?? 0), 0);
  return (
    <div class="on-card">
      <WayOn {...progress} />
      <p>{ladder.metric ? <Awards prizes={prizes} /> : lines > 0 && t.allLines(formatCount(lines))}</p>
    </div>
  );
}
