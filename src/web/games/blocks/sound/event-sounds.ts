import type { BlocksEvent } from '../../../../games/blocks/state.ts';
import { playSound, sounds, vibrate } from '../../../sound/feedback.ts';
import type { Sound } from '../../../sound/synthesizer.ts';

const blip = (volume: number, hertz: number, slide = 0): Sound => [volume, 0.03, hertz, 0, 0.004, 0.035, 0, 1.4, slide];
const glass = (hertz: number): Sound => [0.3, 0, hertz, 0.003, 0.03, 0.32, 0, 1.3];
const THUD: Sound = [0.5, 0.05, 130, 0, 0.015, 0.09, 1, 1.6, -5];
const RUMBLE: Sound = [0.45, 0.05, 70, 0.01, 0.08, 0.16, 2, 1, -1];
const FALL: Sound = [0.4, 0, 300, 0.01, 0.2, 0.5, 1, 1, -0.9];

/** A pentatonic scale, which a combo climbs. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093];
const CHIME_GAP = 55;

function chime(from: number, notes: number): void {
  const first = Math.min(from, SCALE.length - notes);
  for (let note = 0; note < notes; note++) setTimeout(() => playSound(glass(SCALE[first + note])), note * CHIME_GAP);
}

function soundOf(event: BlocksEvent): Sound | undefined {
  switch (event.type) {
    case 'moved':
      return blip(0.1, 420);
    case 'turned':
      return event.spin === 'none' ? blip(0.14, 620, 6) : glass(1319);
    case 'held':
    case 'undone':
    case 'redone':
      return blip(0.2, 330, 12);
    case 'hardDropped':
      return THUD;
    case 'locked':
      return blip(0.2, 240, -4);
    case 'levelUp':
      return sounds.hint;
    case 'garbageQueued':
      return sounds.refuse;
    case 'garbageRose':
      return RUMBLE;
    case 'ended':
      return event.ending === 'blockOut' || event.ending === 'lockOut' ? FALL : undefined;
    default:
      return undefined;
  }
}

/** The sound and the buzz of something that happened on a person's board. */
export function soundEvent(event: BlocksEvent): void {
  const sound = soundOf(event);
  if (sound) playSound(sound);
  if (event.type === 'hardDropped') vibrate(8);
  if (event.type !== 'cleared') return;
  chime(event.combo, event.lines + (event.perfect ? 4 : event.spin === 'none' ? 1 : 2));
  vibrate(15 * event.lines);
}
