import { BrickWall, DoorOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import type { Bound } from '../../../ui/controls.tsx';
import { klotskiText } from '../wording.ts';
import { SHAPES, type Tool } from './edits.ts';
import './palette.css';

const t = catalogue({
  palette: { en: 'What to place', zh: '要放什么' },
  goal: { en: 'Cao Cao', zh: '曹操' },
  tall: { en: 'Upright', zh: '竖将' },
  wide: { en: 'Lying', zh: '横将' },
  single: { en: 'Soldier', zh: '卒' },
});

export function Palette({ bound }: { bound: Bound<Tool> }): JSX.Element {
  const choosing = (tool: Tool) =>
    ({ look: 'tool', 'aria-pressed': bound.value === tool, onClick: () => bound.set(tool) }) as const;
  return (
    <div class="k-palette" role="toolbar" aria-label={t.palette}>
      {(Object.keys(SHAPES) as (keyof typeof SHAPES)[]).map((shape) => {
        const [width, height] = [SHAPES[shape].width * 10, SHAPES[shape].height * 10];
        return (
          <Button key={shape} {...choosing(shape)}>
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="2" fill="currentColor" />
            </svg>
            {t[shape]}
          </Button>
        );
      })}
      <Button icon={BrickWall} {...choosing('wall')}>
        {klotskiText.wall}
      </Button>
      <Button icon={DoorOpen} {...choosing('exit')}>
        {klotskiText.exit}
      </Button>
    </div>
  );
}
