import * as v from 'valibot';
import {
  type BlocksOptions,
  EXTRAS_OFF,
  type HandlingTime,
  isHandlingTime,
  LIMITS,
  resolveOptions,
} from '../../../../games/blocks/options.ts';
import { PIECE_KINDS } from '../../../../games/blocks/pieces.ts';
import { ATTACK_TABLES } from '../../../../games/blocks/scoring.ts';
import { SPIN_RULES } from '../../../../games/blocks/turn.ts';
import { defineSetting, type Setting } from '../../../settings/setting.ts';
import { PALETTES, type Palette, type PaletteName } from '../draw/palettes.ts';
import { BINDING_SETS, type Bindings, DEFAULT_BINDINGS } from '../input/bindings.ts';
import { TUNES, type TuneName } from '../sound/tunes.ts';
import { TIME_UNITS } from './time-units.ts';

export const BACKGROUNDS = ['night', 'aurora', 'dusk', 'deep', 'plain'] as const;
export const PALETTE_NAMES = [...(Object.keys(PALETTES) as PaletteName[]), 'own'] as const;
export const TUNE_CHOICES = [...(Object.keys(TUNES) as TuneName[]), 'off'] as const;

const DEFAULTS = { ...EXTRAS_OFF, ...resolveOptions() };

const wholeNumber = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const flag = (name: string, fallback: boolean): Setting<boolean> =>
  defineSetting(`blocks.${name}`, v.boolean(), fallback);

const limited = (name: keyof typeof LIMITS): Setting<number> =>
  defineSetting(`blocks.${name}`, wholeNumber(LIMITS[name].min, LIMITS[name].max), DEFAULTS[name]);

const time = (name: HandlingTime): Setting<number> =>
  defineSetting(
    `blocks.${name}`,
    v.custom<number>((value) => isHandlingTime(name, value)),
    DEFAULTS[name],
  );

/** Six digits, since the tiles add an opacity to it. */
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));

const codes = v.record(v.string(), v.array(v.string()));

export const blocksSettings = {
  background: defineSetting('blocks.background', v.picklist(BACKGROUNDS), 'night'),
  palette: defineSetting('blocks.palette', v.picklist(PALETTE_NAMES), 'glass'),
  /** Null until the player first picks it. */
  ownPalette: defineSetting<Palette | null>(
    'blocks.ownPalette',
    v.object(v.entriesFromList(PIECE_KINDS, colour)),
    null,
  ),
  patterns: flag('patterns', true),
  ghost: flag('ghost', true),
  effects: flag('effects', true),
  countdown: flag('countdown', true),
  pace: flag('pace', true),
  timeUnit: defineSetting('blocks.timeUnit', v.picklist(TIME_UNITS), 'ms'),
  tune: defineSetting('blocks.tune', v.picklist(TUNE_CHOICES), 'lanterns'),
  volume: defineSetting('blocks.volume', wholeNumber(0, 100), 50),
  pad: defineSetting('blocks.pad', v.picklist(['auto', 'on', 'off']), 'auto'),
  diagonalGuard: flag('diagonalGuard', true),
  bindings: defineSetting<Bindings>(
    'blocks.bindings',
    v.object(v.entriesFromList(BINDING_SETS, codes)),
    DEFAULT_BINDINGS,
  ),
  /** The name last put on the leaderboard. */
  playerName: defineSetting('blocks.playerName', v.string(), ''),
  botStrength: defineSetting('blocks.botStrength', wholeNumber(1, LIMITS.bot.max), 2),
  practiceLevel: defineSetting('blocks.practiceLevel', wholeNumber(0, LIMITS.level.max), 0),

  width: limited('width'),
  height: limited('height'),
  fall: limited('fall'),
  level: limited('level'),
  kicks: defineSetting('blocks.kicks', v.picklist(['srs', 'srs+']), 'srs'),
  spins: defineSetting('blocks.spins', v.picklist(SPIN_RULES), DEFAULTS.spins),
  surge: flag('surge', DEFAULTS.surge),
  attack: defineSetting('blocks.attack', v.picklist(ATTACK_TABLES), DEFAULTS.attack),
  das: time('das'),
  arr: time('arr'),
  softDrop: time('softDrop'),
  dropGuard: time('dropGuard'),
  dcd: time('dcd'),
  irs: flag('irs', DEFAULTS.irs),
  ihs: flag('ihs', DEFAULTS.ihs),
  dasCancel: flag('dasCancel', DEFAULTS.dasCancel),
};

export function chosenPalette(): Palette {
  const name = blocksSettings.palette.value;
  return name === 'own' ? (blocksSettings.ownPalette.value ?? PALETTES.glass) : PALETTES[name];
}

/** The options that are the player's own in any game, even one dealt by someone else. */
export function chosenHandling(): Partial<BlocksOptions> {
  const { kicks, das, arr, softDrop, dropGuard, dasCancel, dcd, irs, ihs } = blocksSettings;
  return {
    kicks: kicks.value,
    das: das.value,
    arr: arr.value,
    softDrop: softDrop.value,
    dropGuard: dropGuard.value,
    dasCancel: dasCancel.value,
    dcd: dcd.value,
    irs: irs.value,
    ihs: ihs.value,
  };
}
