import { ArrowRight, ChartSpline, RotateCcw, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { medalFor, standings } from '../../core/bests.ts';
import { importedSteps, isTestPlay } from '../../core/record.ts';
import type { Summary } from '../../core/replay.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { formatDuration } from '../i18n/format.ts';
import { reviewPath } from '../platform/play-paths.ts';
import { listSummaries } from '../storage/records.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { MedalIcon, medalName } from '../ui/medal.tsx';
import { useLoading } from '../ui/use-loading.ts';
import { Stat } from './layout.tsx';
import { playText } from './wording.ts';
import './win-dialog.css';

const t = catalogue({
  assisted: { en: 'You had help this time, so it sets no best.', zh: '这一局有电脑帮忙，所以不算最佳成绩。' },
  perfect: { en: 'It cannot be done in fewer.', zh: '不可能更少了。' },
  newBest: { en: 'A new best!', zh: '新纪录！' },
  earlierBest: { en: (count: number) => `Your best is ${count}.`, zh: (count: number) => `你的最佳是 ${count} 步。` },
  toGold: {
    en: (count: number) => `${count} fewer would earn gold.`,
    zh: (count: number) => `再少 ${count} 步就是金牌。`,
  },
});

/** What comes after a win. */
export interface NextStep {
  readonly label: string;
  readonly to?: string;
  run?(): void;
}

export function NextButton({ next, autofocus }: { next: NextStep; autofocus?: boolean }): JSX.Element {
  return (
    <Button look="primary" icon={ArrowRight} to={next.to} onClick={next.run} autofocus={autofocus}>
      {next.label}
    </Button>
  );
}

interface WinDialogProps {
  readonly summary: Summary;
  readonly metric: string;
  /** What the game calls that metric. */
  readonly lengthLabel: string;
  readonly par?: number;
  /** False where the par is only the best known. */
  readonly parIsProved: boolean;
  readonly next?: NextStep;
  /** More that the game wants to say. */
  readonly children?: ComponentChildren;
  /** The dialog that shares the result. */
  share(onClose: () => void): ComponentChildren;
  onAgain(): void;
  onClose(): void;
}

export function WinDialog(props: WinDialogProps): JSX.Element {
  const { summary, metric, lengthLabel, par, parIsProved, next, children, share, onAgain, onClose } = props;
  const [isSharing, setSharing] = useState(false);
  const length = importedSteps(summary.origin) + summary.totals[metric];
  const earlier = useLoading(summary.id, async () => {
    const others = (await listSummaries(summary.game)).filter(({ id }) => id !== summary.id);
    return standings(others, metric).get(summary.identity)?.best;
  });
  const isTest = isTestPlay(summary);
  const best = earlier.status === 'ready' && !isTest ? earlier.value : undefined;
  const medal = par === undefined || summary.assisted || isTest ? undefined : medalFor(length, par);
  const remarks = [
    best !== undefined && (length < best ? t.newBest : length > best && t.earlierBest(best)),
    par !== undefined && (length > par ? !isTest && t.toGold(length - par) : parIsProved && t.perfect),
  ];
  return (
    <>
      <Dialog
        look="celebration"
        title={playText.solved}
        onClose={onClose}
        actions={
          <>
            <Button look={next ? 'plain' : 'primary'} icon={RotateCcw} onClick={onAgain} autofocus={!next}>
              {playText.playAgain}
            </Button>
            {next && <NextButton next={next} autofocus />}
          </>
        }
      >
        <div class="prize">
          <MedalIcon medal={medal} />
          {medal && <b>{medalName[medal]}</b>}
        </div>
        <dl class="stats">
          <Stat label={lengthLabel}>{length}</Stat>
          {par !== undefined && <Stat label={parIsProved ? common.par : common.target}>{par}</Stat>}
          <Stat label={common.time}>{formatDuration(summary.milliseconds)}</Stat>
        </dl>
        <p class="muted">{summary.assisted ? t.assisted : remarks.filter(Boolean).join(' ')}</p>
        {children}
        <div class="win-more">
          <Button icon={ChartSpline} to={reviewPath(summary.id)}>
            {playText.review}
          </Button>
          <Button icon={Share2} onClick={() => setSharing(true)}>
            {common.share}
          </Button>
        </div>
      </Dialog>
      {isSharing && share(() => setSharing(false))}
    </>
  );
}
