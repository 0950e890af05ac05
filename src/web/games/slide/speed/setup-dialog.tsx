import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE } from '../../../../games/slide/board.ts';
import { formatEvent, MAX_MARATHON, type SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { Button } from '../../../ui/button.tsx';
import { type Bound, Choice, Slider, Switch } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { SizeRow } from '../sizes.tsx';
import { speedSettings } from './settings.ts';
import { speedPath } from './source.ts';
import { speedText } from './wording.ts';

const USUAL_MARATHON = 5;

const t = catalogue({
  event: { en: 'Event', zh: '项目' },
  single: { en: 'Single', zh: '单盘' },
  relay: { en: 'Relay', zh: '接力' },
  marathon: { en: 'Marathon', zh: '马拉松' },
  fewest: { en: 'Fewest moves', zh: '最少步' },
  blind: { en: 'Blindfold', zh: '盲拼' },
  boards: { en: 'Boards', zh: '盘数' },
  colours: { en: 'Colours', zh: '配色' },
  fringe: { en: 'Fringe', zh: '按层' },
  grids: { en: 'Grids', zh: '分块' },
  rows: { en: 'Rows', zh: '按行' },
  plain: { en: 'Plain', zh: '单色' },
  control: { en: 'A tile slides on', zh: '滑块移动方式' },
  tap: { en: 'Tap or swipe', zh: '点击或滑动' },
  press: { en: 'Press', zh: '按下即走' },
  hover: { en: 'Hover', zh: '悬停' },
  scale: { en: 'Board size', zh: '棋盘缩放' },
  animation: { en: 'Animate the tiles', zh: '滑动动画' },
});

const about = catalogue({
  relay: { en: 'Every size from this one down to 2×2, on one clock.', zh: '从所选大小一直拼到 2×2，连续计时。' },
  fewest: { en: 'No clock. Undo is free, and the shortest line wins.', zh: '不计时，可以随意撤销，步数越少越好。' },
  blind: {
    en: 'Learn the board on the clock. Your first move hides the numbers.',
    zh: '先记住盘面，记的时间也算。走出第一步，数字就会隐藏。',
  },
  grids: {
    en: 'Sort the tiles into two halves, and the colours move on to the next part.',
    zh: '先把滑块分到两个半边，分好后颜色会自动换到下一块。',
  },
});

const worded = <Key extends keyof typeof t>(...keys: Key[]) => keys.map((key) => [key, t[key]] as const);

function EventChoice({ bound: { value: event, set } }: { bound: Bound<SpeedEvent> }): JSX.Element {
  const { kind, size } = event;
  const setKind = (chosen: SpeedEvent['kind']): void =>
    set(chosen === 'marathon' ? { kind: chosen, size, boards: USUAL_MARATHON } : { kind: chosen, size });
  return (
    <>
      <SizeRow size={size} maxSide={MAX_SIDE} onChoose={(chosen) => set({ ...event, size: chosen })} />
      <Choice
        bare
        label={t.event}
        options={worded('single', 'relay', 'marathon', 'fewest', 'blind')}
        bound={{ value: kind, set: setKind }}
      />
      {kind === 'marathon' ? (
        <Slider
          label={t.boards}
          min={2}
          max={MAX_MARATHON}
          bound={{ value: event.boards, set: (boards) => set({ ...event, boards }) }}
        />
      ) : (
        kind !== 'single' && <p class="muted">{about[kind]}</p>
      )}
    </>
  );
}

/** With no `current` event, as in a ranked run, it sets only the controls and the look. */
export function SetupDialog({ current, onClose }: { current?: SpeedEvent; onClose(): void }): JSX.Element {
  const [event, setEvent] = useState(current);
  function confirm(chosen: SpeedEvent): void {
    speedSettings.event.set(formatEvent(chosen));
    onClose();
  }
  return (
    <Dialog
      title={speedText.setUp}
      onClose={onClose}
      actions={
        event && (
          <Button look="primary" to={speedPath(event)} onClick={() => confirm(event)}>
            {common.play}
          </Button>
        )
      }
    >
      <div>
        {event && <EventChoice bound={{ value: event, set: setEvent }} />}
        <Choice
          label={t.colours}
          options={worded('fringe', 'grids', 'rows', 'plain')}
          bound={speedSettings.colouring}
        />
        {speedSettings.colouring.value === 'grids' && <p class="muted">{about.grids}</p>}
        <Choice label={t.control} options={worded('tap', 'press', 'hover')} bound={speedSettings.control} />
        <Slider
          label={t.scale}
          min={40}
          max={100}
          step={10}
          bound={speedSettings.scale}
          format={(scale) => `${scale}%`}
        />
        <Switch label={t.animation} bound={speedSettings.animation} />
      </div>
    </Dialog>
  );
}
