import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, raceRequest, sidesOf } from '../../../protocol/race-deals.ts';
import { roomProblems } from '../../../protocol/room-problems.ts';
import {
  defaultSettings,
  FIRST_TO,
  isRace,
  MAX_PUZZLE_LENGTH,
  modeOf,
  modesOf,
  ONLINE_GAMES,
  RACE_MINUTES,
  type RoomSettings,
} from '../../../protocol/room-settings.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { OpenDialog } from '../../play/open-dialog.tsx';
import type { Racer } from '../../play/racer.ts';
import { isShownAtAll } from '../../settings/limits.ts';
import { type Bound, Choice, Select, Switch } from '../../ui/controls.tsx';
import { toastError } from '../../ui/toast.ts';
import type { RoomProps } from './in-room.ts';
import type { Kit } from './kit.ts';
import { onlineText } from './wording.ts';

const t = catalogue({
  rules: { en: 'Rules', zh: '规则' },
  puzzle: { en: 'Puzzle', zh: '题目' },
  fresh: { en: 'A fresh one each round', zh: '每局随机出题' },
  own: { en: "The host's choice", zh: '房主指定的题' },
  paste: { en: 'Paste or open one…', zh: '粘贴或打开…' },
  level: { en: 'Difficulty', zh: '难度' },
  easy: { en: 'Easy', zh: '简单' },
  medium: { en: 'Medium', zh: '中等' },
  hard: { en: 'Hard', zh: '困难' },
  expert: { en: 'Expert', zh: '高手' },
  anySide: { en: 'Automatic', zh: '自动' },
  par: {
    en: (min: number, max: number) => `The best solution takes ${min} to ${max} moves.`,
    zh: (min: number, max: number) => `最少要走 ${min} 到 ${max} 步。`,
  },
  shuffled: { en: 'The tiles are fully shuffled.', zh: '滑块完全打乱。' },
  limit: { en: 'Minutes', zh: '限时（分钟）' },
  minutes: { en: (count: number) => `${count} minutes`, zh: (count: number) => `限时 ${count} 分钟` },
  firstTo: { en: 'Wins needed', zh: '获胜局数' },
  locked: { en: 'Lock the room', zh: '锁定房间' },
  lockedNote: { en: 'Nobody new can come in', zh: '不再接受新成员' },
});

/** The settings in a line, for those who cannot change them. */
export function describeSettings(settings: RoomSettings, kit?: Kit): string {
  const { game, mode, houseRules, puzzle, level, size, minutes, firstTo } = settings;
  const dealt = size ? [`${size.width}×${size.height}`, t[level]] : [t[level]];
  const kind = isRace(settings)
    ? [...(puzzle ? [t.own] : dealt), t.minutes(minutes)]
    : [
        inLanguage(modeOf(game, mode).name),
        ...(kit && 'contender' in kit ? kit.contender.describe(mode, houseRules) : []),
      ];
  return [gameName(game), ...kind, ...(firstTo > 1 ? [onlineText.firstTo(firstTo)] : [])].join(' · ');
}

/** No puzzle's text. */
const PASTE = '…';

function PuzzleChoice({ game, racer, bound }: { game: string; racer: Racer; bound: Bound<string> }): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  const levels = racer.levels.filter(({ puzzle }) => puzzle.length <= MAX_PUZZLE_LENGTH);
  const listed = new Map([['', t.fresh], ...levels.map(({ puzzle, name }) => [puzzle, inLanguage(name)] as const)]);
  if (!listed.has(bound.value)) listed.set(bound.value, t.own);
  function choose(puzzle: string): void {
    setPasting(puzzle === PASTE);
    if (puzzle.length > MAX_PUZZLE_LENGTH) toastError(roomProblems.puzzleTooLarge());
    else if (puzzle !== PASTE) bound.set(puzzle);
  }
  return (
    <>
      <Select
        label={t.puzzle}
        options={[...listed].toSpliced(1, 0, [PASTE, t.paste])}
        bound={{ ...bound, set: choose }}
      />
      {isPasting && (
        <OpenDialog
          game={game}
          example={racer.example}
          onOpen={({ puzzle }) => choose(puzzle)}
          onClose={() => setPasting(false)}
        />
      )}
    </>
  );
}

/** The size and difficulty of a fresh puzzle. */
function DealChoice({ client, room: { settings } }: RoomProps): JSX.Element {
  const { game, level, size } = settings;
  const { par } = raceRequest(settings, false);
  const sides = [['', t.anySide] as const, ...sidesOf(game).map((side) => [`${side}`, `${side}`] as const)];
  const side = (name: 'width' | 'height'): Bound<string> => ({
    value: `${size?.[name] ?? ''}`,
    set(text) {
      const length = Number(text);
      client.configure({ size: text ? { width: length, height: length, ...size, [name]: length } : null });
    },
  });
  return (
    <>
      <div class="o-size">
        <Select label={common.width} options={sides} bound={side('width')} />
        <Select label={common.height} options={sides} bound={side('height')} />
      </div>
      <Choice
        label={t.level}
        options={LEVELS.map((name) => [name, t[name]] as const)}
        bound={{ value: level, set: (chosen) => client.configure({ level: chosen }) }}
      />
      <small class="muted o-par">{par ? t.par(par.min, par.max) : t.shuffled}</small>
    </>
  );
}

/** The host's. What it shows is always what the server has accepted. */
export function SettingsPanel({ client, room, kit }: RoomProps & { kit?: Kit }): JSX.Element {
  const { settings } = room;
  const bound = <Name extends keyof RoomSettings>(name: Name): Bound<RoomSettings[Name]> => ({
    value: settings[name],
    set: (value) => client.configure({ [name]: value }),
  });
  function setGame(game: string): void {
    const { locked: _staysAsItIs, ...defaults } = defaultSettings(game);
    client.configure(defaults);
  }
  const numbers = <Value extends number>(values: readonly Value[]) =>
    values.map((value) => [value, `${value}`] as const);
  return (
    <div class="panel o-settings">
      <Select
        label={common.game}
        options={ONLINE_GAMES.filter(isShownAtAll).map((id) => [id, gameName(id)])}
        bound={{ value: settings.game, set: setGame }}
      />
      {kit && 'racer' in kit && <PuzzleChoice game={settings.game} racer={kit.racer} bound={bound('puzzle')} />}
      {isRace(settings) && settings.puzzle === '' && <DealChoice client={client} room={room} />}
      {isRace(settings) ? (
        <Choice label={t.limit} options={numbers(RACE_MINUTES)} bound={bound('minutes')} />
      ) : (
        <Choice
          label={t.rules}
          options={modesOf(settings.game).map(({ id, name }) => [id, inLanguage(name)] as const)}
          bound={bound('mode')}
        />
      )}
      {kit && 'contender' in kit && (
        <kit.contender.HouseRules mode={settings.mode} rules={settings.houseRules} onChange={bound('houseRules').set} />
      )}
      <Choice label={t.firstTo} options={numbers(FIRST_TO)} bound={bound('firstTo')} />
      <Switch label={t.locked} note={t.lockedNote} bound={bound('locked')} />
    </div>
  );
}
