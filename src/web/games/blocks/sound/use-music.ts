import { useEffect } from 'preact/hooks';
import { settings } from '../../../settings/general.ts';
import { blocksSettings } from '../settings/settings.ts';
import { Band } from './band.ts';
import { TUNES, type TuneName } from './tunes.ts';

const BOOKING_MILLISECONDS = 100;

let context: AudioContext | undefined;
const bands = new Map<TuneName, Band>();

function bandFor(name: TuneName): Band | undefined {
  try {
    context ??= new AudioContext();
    void context.resume();
    if (!bands.has(name)) bands.set(name, new Band(context, TUNES[name]));
  } catch {
    // A device without audio plays on in silence.
  }
  return bands.get(name);
}

/** Plays the chosen tune while `isWanted`. */
export function useMusic(isWanted: boolean): void {
  const tune = blocksSettings.tune.value;
  const volume = isWanted && settings.sound.value ? blocksSettings.volume.value / 100 : 0;
  useEffect(() => {
    const band = volume > 0 && tune !== 'off' ? bandFor(tune) : undefined;
    if (!band) return;
    band.fadeTo(volume);
    const timer = setInterval(() => document.hidden || band.playOn(), BOOKING_MILLISECONDS);
    return () => {
      clearInterval(timer);
      band.fadeTo(0);
    };
  }, [tune, volume]);
}
