import { Hand, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { timelineOf } from '../../../core/timeline.ts';
import type { OpenPlay } from '../../coach/coach.ts';
import { PlayFrame } from '../../coach/play-frame.tsx';
import { StepTools, stepOf } from '../../coach/step-tools.tsx';
import { takeOver } from '../../coach/take-over.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatDuration } from '../../i18n/format.ts';
import { Stat } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { type Playback, usePlayback } from './use-playback.ts';
import './replay.css';

const t = catalogue({
  play: { en: 'Play', zh: '播放' },
  speed: { en: 'Speed', zh: '速度' },
  takeOver: { en: 'Take over', zh: '从这里玩' },
  position: { en: 'Position in the replay', zh: '回放进度' },
});

/** The first boards of a race are as many as stay legible. */
const MOST_BOARDS = 2;

function PlayButton({ isPlaying, toggle }: Pick<Playback, 'isPlaying' | 'toggle'>): JSX.Element {
  useKeys((event) => {
    const isForPlayback =
      event.code === 'Space' && !(event.target instanceof Element && event.target.closest('a, button'));
    if (isForPlayback) toggle();
    return isForPlayback;
  });
  return (
    <Button look="tool" icon={isPlaying ? Pause : Play} onClick={toggle}>
      {isPlaying ? common.pause : t.play}
    </Button>
  );
}

export function ReplayScreen({ play }: { play: OpenPlay }): JSX.Element {
  const { record, rules, coach } = play;
  const timeline = useMemo(() => timelineOf(rules, record), [rules, record]);
  const { time, isPlaying, speed, seek, toggle, step, nextSpeed } = usePlayback(timeline);
  const frames = timeline.at(time);
  const shown = frames.slice(0, MOST_BOARDS);
  const clock = Math.max(...frames.map((frame) => frame.clock));
  const canTakeOver = rules.outcome(frames[0].state) === 'playing';
  const logsSoFar = (): typeof record.logs => record.logs.map((log, player) => log.slice(0, frames[player].entries));

  const stats = (
    <>
      {coach.figures(frames[0].totals).map(([label], index) => (
        <Stat key={label} label={label}>
          {shown.map(({ totals }) => coach.figures(totals)[index][1]).join(' : ')}
        </Stat>
      ))}
      <Stat label={common.time}>{formatDuration(clock, 1)}</Stat>
    </>
  );
  const scrubBar = (
    <input
      class="scrub-bar"
      type="range"
      max={timeline.duration}
      value={Math.floor(time)}
      aria-label={t.position}
      aria-valuetext={formatDuration(clock)}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      onKeyDown={(event) => {
        const way = stepOf(event);
        if (!way) return;
        event.preventDefault();
        step(way);
      }}
    />
  );
  const tools = (
    <>
      <StepTools step={step} jump={(to) => seek(to === 'start' ? 0 : timeline.duration)}>
        <PlayButton isPlaying={isPlaying} toggle={toggle} />
      </StepTools>
      <Button look="tool" repeats onClick={nextSpeed}>
        <b class="tool-figure">{speed}×</b> {t.speed}
      </Button>
      <Button look="tool" icon={Hand} disabled={!canTakeOver} onClick={() => takeOver(play, logsSoFar(), clock)}>
        {t.takeOver}
      </Button>
    </>
  );

  return (
    <PlayFrame
      play={play}
      stats={stats}
      tools={tools}
      view="replay"
      aspect={shown.length * coach.aspect(frames[0].state)}
      status={scrubBar}
      moment={{ states: shown.map(({ state }) => state) }}
      onStudy={() => seek(time)}
    >
      <div class="replay-boards">
        {shown.map(({ state }, player) => (
          <div key={player} data-position={rules.position(state)}>
            <coach.Board state={state} record={record} />
          </div>
        ))}
      </div>
    </PlayFrame>
  );
}
