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
import { blocksText } from '../wording.ts';
import { AttackRuleControls } from './attack-rules.tsx';
import { KeySettings } from './key-settings.tsx';
import { PaletteChoice } from './palette-choice.tsx';
import { BACKGROUNDS, blocksSettings as chosen, TUNE_CHOICES } from './settings.ts';
import { TimeField } from './time-field.tsx';
import { TtcImport } from './ttc-import.tsx';
import { settingsText } from './wording.ts';
import './settings.css';

const SIZES = ['10×20', '15×30', '20×40'];
const SAMPLE = pictureOf('I........./I.......Z./IJ...SSZZL/IJJJSS.ZOO', 6, ['T', 2, 3, 2]);

const worded = <Key extends keyof typeof settingsText>(keys: readonly Key[]) =>
  keys.map((key) => [key, settingsText[key]] as const);

function LookSettings(): JSX.Element {
  return (
    <Section title={settingsText.look}>
      <Scene class="b-sample">
        <BoardView bare state={SAMPLE} />
      </Scene>
      <div class="panel">
        <Choice label={settingsText.background} bound={chosen.background} options={worded(BACKGROUNDS)} />
        <PaletteChoice />
        <Switch label={settingsText.patterns} bound={chosen.patterns} />
        <Switch label={settingsText.ghost} bound={chosen.ghost} />
        <Switch label={settingsText.effects} bound={chosen.effects} />
        <Switch label={settingsText.countdown} bound={chosen.countdown} />
        <Switch label={settingsText.pace} bound={chosen.pace} />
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
    <Section title={settingsText.music}>
      <div class="panel">
        <Choice label={settingsText.tune} bound={heard(chosen.tune)} options={worded(TUNE_CHOICES)} />
        <Slider
          label={settingsText.volume}
          min={0}
          max={100}
          step={5}
          bound={heard(chosen.volume)}
          format={(value) => `${value}%`}
        />
        <Switch label={common.sound} note={settingsText.soundNote} bound={settings.sound} />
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
    <Section title={blocksText.classic} aside={settingsText.nextGame}>
      <div class="panel">
        <Choice
          label={settingsText.board}
          bound={{ value: isCustom ? 'custom' : size, set: choose }}
          options={[...SIZES.map((name) => [name, name] as const), ['custom', settingsText.custom]]}
        />
        {isCustom && <Slider label={common.width} {...LIMITS.width} bound={chosen.width} />}
        {isCustom && <Slider label={common.height} {...LIMITS.height} bound={chosen.height} />}
        <Slider
          label={settingsText.fall}
          {...LIMITS.fall}
          step={50}
          bound={chosen.fall}
          format={blocksText.milliseconds}
        />
      </div>
    </Section>
  );
}

function HandlingSettings(): JSX.Element {
  return (
    <Section title={settingsText.handling} aside={settingsText.nextGame}>
      <div class="panel">
        <Choice
          label={settingsText.unit}
          bound={chosen.timeUnit}
          options={[
            ['ms', settingsText.inMs],
            ['frames', settingsText.inFrames],
          ]}
        />
        <TimeField name="das" />
        <TimeField name="arr" note={settingsText.zeroIsInstant} />
        <TimeField name="softDrop" note={settingsText.zeroIsInstant} />
        <TimeField name="dropGuard" note={settingsText.dropGuardNote} />
        <TimeField name="dcd" note={settingsText.dcdNote} />
        <Switch label={settingsText.dasCancel} bound={chosen.dasCancel} />
        <Switch label={settingsText.irs} note={settingsText.irsNote} bound={chosen.irs} />
        <Switch label={settingsText.ihs} note={settingsText.ihsNote} bound={chosen.ihs} />
      </div>
      <TtcImport />
    </Section>
  );
}

export function SettingsForm(): JSX.Element {
  const gravity = (level: number): string => (level === 0 ? settingsText.off : `${blocksText.level} ${level}`);
  return (
    <div class="b-settings">
      <LookSettings />
      <MusicSettings />
      <ClassicSettings />
      <Section title={blocksText.modern} aside={settingsText.nextGame}>
        <div class="panel">
          <Choice
            label={settingsText.kicks}
            bound={chosen.kicks}
            options={[
              ['srs', 'SRS'],
              ['srs+', 'SRS+'],
            ]}
          />
          <Slider label={settingsText.firstLevel} {...LIMITS.level} bound={chosen.level} />
          <Slider
            label={settingsText.practiceLevel}
            min={0}
            max={LIMITS.level.max}
            bound={chosen.practiceLevel}
            format={gravity}
          />
        </div>
      </Section>
      <HandlingSettings />
      <Section title={settingsText.keys}>
        <KeySettings />
      </Section>
      <Section title={settingsText.touch}>
        <div class="panel">
          <Choice label={settingsText.pad} bound={chosen.pad} options={worded(['auto', 'on', 'off'])} />
          <Switch label={settingsText.diagonalGuard} note={settingsText.diagonalNote} bound={chosen.diagonalGuard} />
        </div>
      </Section>
      <Section title={settingsText.attackRules} aside={settingsText.attackAside}>
        <AttackRuleControls rules={chosen} />
      </Section>
    </div>
  );
}
