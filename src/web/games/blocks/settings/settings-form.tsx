import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../games/blocks/options.ts';
import { common } from '../../../i18n/common.ts';
import { settings } from '../../../settings/general.ts';
import { type Bound, Choice, Slider, Switch } from '../../../ui/controls.tsx';
import { Section } from '../../../ui/page.tsx';
import { BoardView } from '../board.tsx';
import { pictureOf } from '../picture.ts';
import { Scene } from '../scene.tsx';
import { useMusic } from '../sound/use-music.ts';
import { t as words } from '../wording.ts';
import { KeySettings } from './key-settings.tsx';
import { BACKGROUNDS, blocksSettings as chosen, PALETTE_NAMES, TUNE_CHOICES } from './settings.ts';
import { TimeField } from './time-field.tsx';
import { t } from './wording.ts';
import './settings.css';

const SIZES = ['10×20', '15×30', '20×40'];
const SAMPLE = pictureOf('I........./I.......Z./IJ...SSZZL/IJJJSS.ZOO', 6, ['T', 2, 3, 2]);

const worded = <Key extends keyof typeof t>(keys: readonly Key[]) => keys.map((key) => [key, t[key]] as const);

function LookSettings(): JSX.Element {
  return (
    <Section title={t.look}>
      <Scene class="b-sample">
        <BoardView bare state={SAMPLE} />
      </Scene>
      <div class="panel">
        <Choice label={t.background} bound={chosen.background} options={worded(BACKGROUNDS)} />
        <Choice label={t.palette} bound={chosen.palette} options={worded(PALETTE_NAMES)} />
        <Switch label={t.patterns} bound={chosen.patterns} />
        <Switch label={t.ghost} bound={chosen.ghost} />
        <Switch label={t.effects} bound={chosen.effects} />
        <Switch label={t.countdown} bound={chosen.countdown} />
      </div>
    </Section>
  );
}

function MusicSettings(): JSX.Element {
  const [isListening, setListening] = useState(false);
  useMusic(isListening);
  const heard = <Value,>(setting: Bound<Value>): Bound<Value> => ({
    value: setting.value,
    set(value) {
      setting.set(value);
      setListening(true);
    },
  });
  return (
    <Section title={t.music}>
      <div class="panel">
        <Choice label={t.tune} bound={heard(chosen.tune)} options={worded(TUNE_CHOICES)} />
        <Slider
          label={t.volume}
          min={0}
          max={100}
          step={5}
          bound={heard(chosen.volume)}
          format={(value) => `${value}%`}
        />
        <Switch label={common.sound} note={t.soundNote} bound={settings.sound} />
      </div>
    </Section>
  );
}

function ClassicSettings(): JSX.Element {
  const size = `${chosen.width.value}×${chosen.height.value}`;
  const [isCustom, setCustom] = useState(!SIZES.includes(size));
  function choose(choice: string): void {
    setCustom(choice === 'custom');
    if (choice === 'custom') return;
    const [width, height] = choice.split('×').map(Number);
    chosen.width.set(width);
    chosen.height.set(height);
  }
  return (
    <Section title={words.classic} aside={t.nextGame}>
      <div class="panel">
        <Choice
          label={t.board}
          bound={{ value: isCustom ? 'custom' : size, set: choose }}
          options={[...SIZES.map((name) => [name, name] as const), ['custom', t.custom]]}
        />
        {isCustom && <Slider label={common.width} {...LIMITS.width} bound={chosen.width} />}
        {isCustom && <Slider label={common.height} {...LIMITS.height} bound={chosen.height} />}
        <Slider label={t.fall} {...LIMITS.fall} step={50} bound={chosen.fall} format={words.milliseconds} />
      </div>
    </Section>
  );
}

export function SettingsForm(): JSX.Element {
  const gravity = (level: number): string => (level === 0 ? t.off : `${words.level} ${level}`);
  return (
    <div class="b-settings">
      <LookSettings />
      <MusicSettings />
      <ClassicSettings />
      <Section title={words.modern} aside={t.nextGame}>
        <div class="panel">
          <Choice
            label={t.kicks}
            bound={chosen.kicks}
            options={[
              ['srs', 'SRS'],
              ['srs+', 'SRS+'],
            ]}
          />
          <Slider label={t.firstLevel} {...LIMITS.level} bound={chosen.level} />
          <Slider
            label={t.practiceLevel}
            min={0}
            max={LIMITS.level.max}
            bound={chosen.practiceLevel}
            format={gravity}
          />
        </div>
      </Section>
      <Section title={t.handling} aside={t.nextGame}>
        <div class="panel">
          <TimeField name="das" />
          <TimeField name="arr" note={t.zeroIsInstant} />
          <TimeField name="softDrop" note={t.zeroIsInstant} />
          <TimeField name="dropGuard" note={t.dropGuardNote} />
          <Switch label={t.dasCancel} bound={chosen.dasCancel} />
        </div>
      </Section>
      <Section title={t.keys}>
        <KeySettings />
      </Section>
      <Section title={t.touch}>
        <div class="panel">
          <Choice label={t.pad} bound={chosen.pad} options={worded(['auto', 'on', 'off'])} />
          <Switch label={t.diagonalGuard} note={t.diagonalNote} bound={chosen.diagonalGuard} />
        </div>
      </Section>
    </div>
  );
}
