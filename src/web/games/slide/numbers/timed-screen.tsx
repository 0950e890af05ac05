import { Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { gameName } from '../../../i18n/game-name.ts';
import { dealAnother } from '../../../play/deal-another.ts';
import { Stat, Status } from '../../../play/layout.tsx';
import { listSummaries } from '../../../storage/records.ts';
import { Button } from '../../../ui/button.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import type { SlidePlay } from '../play-board.tsx';
import { sizeName } from '../wording.ts';
import { Screen } from './screen.tsx';
import { bestTime, formatTime, isFairTime } from './timed.ts';
import { numbersText } from './wording.ts';

const t = catalogue({
  ready: { en: 'The clock starts with your first move.', zh: '走出第一步就开始计时。' },
  shuffle: { en: 'New board', zh: '换一盘' },
  first: { en: (time: string) => `${time} is the time to beat.`, zh: (time: string) => `第一个成绩：${time}。` },
  fastest: { en: (time: string) => `${time}: your fastest yet!`, zh: (time: string) => `${time}，是你最快的一次！` },
  best: { en: (time: string) => `Your fastest is ${time}.`, zh: (time: string) => `你最快的一次是 ${time}。` },
  practice: {
    en: 'This one is practice. Only a first try with no help sets a best time.',
    zh: '这一盘算练习。不用提示、不重来，才记最快成绩。',
  },
});

export function TimedScreen({ play }: { play: SlidePlay }): JSX.Element {
  const summary = play.summary();
  const { state: board, move } = play.history.value.now;
  const earlier = useLoading(summary.id, async () =>
    (await listSummaries('slide')).filter(({ id }) => id !== summary.id),
  );
  const before = earlier.status === 'ready' ? bestTime(board, earlier.value) : undefined;
  const best = earlier.status === 'ready' ? bestTime(board, [summary, ...earlier.value]) : undefined;
  const isFair = isFairTime(summary);
  const shuffle = (): void => dealAnother(play);

  function verdict(): string | undefined {
    if (!isFair) return summary.assisted ? undefined : t.practice;
    return best === undefined
      ? undefined
      : t[before === undefined ? 'first' : best < before ? 'fastest' : 'best'](formatTime(best));
  }

  return (
    <Screen
      play={play}
      place={{
        title: numbersText.timedSize(sizeName(board)),
        subtitle: gameName('numbers'),
        next: { label: t.shuffle, run: shuffle },
        winDetails: play.isWon.value && <p>{verdict()}</p>,
      }}
      mark={<Stat label={common.best}>{best === undefined ? '–' : formatTime(best)}</Stat>}
      status={isFair ? move === undefined && <Status quiet text={t.ready} /> : <Status quiet text={t.practice} />}
      timeText={formatTime(summary.milliseconds)}
      panel={
        <div class="n-under">
          <Button icon={Shuffle} onClick={shuffle}>
            {t.shuffle}
          </Button>
        </div>
      }
    />
  );
}
