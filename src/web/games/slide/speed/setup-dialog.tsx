import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatEvent, MAX_MARATHON, type SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice, Slider, Switch } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { SizeRow } from '../sizes.tsx';
import { speedSettings } from './settings.ts';
import { speedPath } from './source.ts';
import { speedText } from './wording.ts';

const t = catalogue({
  event: { en: 'Event', zh: '项目' },
  single: { en: 'Single', zh: '单盘' },
  relay: { en: 'Relay', zh: '接力' },
  marathon: { en: 'Marathon', zh: '马拉松' },
  aboutRelay: { en: 'Every size from this one down to 2×2, on one clock.', zh: '从所选大小一直拼到 2×2，连续计时。' },
  boards: { en: 'Boards', zh: '盘数' },
  colours: { en: 'Colours', zh: '配色' },
  fringe: { en: 'Fringe', zh: '按层' },
  rows: { en: 'Rows', zh: '按行' },
  plain: { en: 'Plain', zh: '单色' },
  control: { en: 'A tile slides on', zh: '滑块移动方式' },
  tap: { en: 'Tap or swipe', zh: '点击或滑动' },
  press: { en: 'Press', zh: '按下即走' },
  hover: { en: 'Hover', zh: '悬停' },
  scale: { en: 'Board size', zh: '棋盘缩放' },
  animation: { en: 'Animate the tiles', zh: '滑动动画' },
});

const worded = <Key extends keyof typeof t>(...keys: Key[]) => keys.map((key) => [key, t[key]] as const);

export function SetupDialog({ current, onClose }: { current: SpeedEvent; onClose(): void }): JSX.Element {
  const [kind, setKind] = useState(current.kind);
  const [size, setSize] = useState(current.size);
  const [boards, setBoards] = useState(current.kind === 'marathon' ? current.boards : 5);
  const event: SpeedEvent = kind === 'marathon' ? { kind, size, boards } : { kind, size };
  function confirm(): void {
    speedSettings.event.set(formatEvent(event));
    onClose();
  }
  return (
    <Dialog
      title={speedText.setUp}
      onClose={onClose}
      actions={
        <Button look="primary" to={speedPath(event)} onClick={confirm}>
          {common.play}
        </Button>
      }
    >
      <div>
        <SizeRow size={size} onChoose={setSize} />
        <Choice<SpeedEvent['kind']>
          bare
          label={t.event}
          options={worded('single', 'relay', 'marathon')}
          bound={{ value: kind, set: setKind }}
        />
        {kind === 'relay' && <p class="muted">{t.aboutRelay}</p>}
        {kind === 'marathon' && (
          <Slider label={t.boards} min={2} max={MAX_MARATHON} bound={{ value: boards, set: setBoards }} />
        )}
        <Choice label={t.colours} options={worded('fringe', 'rows', 'plain')} bound={speedSettings.colouring} />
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
