import { useEffect } from 'preact/hooks';
import { settings } from '../../../settings/general.ts';
import { audioContext } from '../../../sound/synthesizer.ts';
import { useLoading } from '../../../ui/use-loading.ts';
import { blocksSettings } from '../settings/settings.ts';
import { Band } from './band.ts';
import { TUNES, type TuneName } from './tunes.ts';

const BOOKING_MILLISECONDS = 100;

const bands = new Map<TuneName, Band>();

async function bandFor(name: TuneName): Promise<Band> {
  const context = await audioContext();
  const band = bands.get(name) ?? new Band(context, TUNES[name]);
  bands.set(name, band);
  return band;
}

/** Plays the chosen tune while `isWanted`. */
export function useMusic(isWanted: boolean): void {
  const tune = blocksSettings.tune.value;
  const volume = isWanted && settings.sound.value ? blocksSettings.volume.value / 100 : 0;
  const isHeard = volume > 0 && tune !== 'off';
  // A device without audio plays on in silence.
  const loading = useLoading(isHeard ? tune : '', async () => (isHeard ? bandFor(tune).catch(() => {}) : undefined));
  const band = loading.status === 'ready' ? loading.value : undefined;
  useEffect(() => {
    if (!band) return;
    band.fadeTo(volume);
    const timer = setInterval(() => document.hidden || band.playOn(), BOOKING_MILLISECONDS);
    return () => {
      clearInterval(timer);
      band.fadeTo(0);
    };
  }, [band, volume]);
}
