import { type Note, scoreOf, type Voice } from './score.ts';
import type { Tune } from './tunes.ts';

/** In seconds. Notes are booked this far ahead on the audio clock, so a busy page does not make them stumble. */
const LOOK_AHEAD = 0.4;
const ATTACK = 0.008;
const RING = 0.25;
const SILENT = 0.0001;
const LOUDNESS: Readonly<Record<Voice, number>> = { lead: 0.26, bass: 0.3, harp: 0.1, kick: 0.4, tick: 0.025 };

/** Plays one tune round and round. */
export class Band {
  readonly #context: BaseAudioContext;
  readonly #tune: Tune;
  readonly #score: Note[][];
  readonly #eighth: number;
  readonly #input: BiquadFilterNode;
  readonly #output: GainNode;
  #place = 0;
  #nextAt = 0;

  constructor(context: BaseAudioContext, tune: Tune) {
    this.#context = context;
    this.#tune = tune;
    this.#score = scoreOf(tune);
    this.#eighth = 30 / tune.tempo;
    this.#input = new BiquadFilterNode(context, { type: 'lowpass', frequency: 3600 });
    this.#output = new GainNode(context, { gain: 0 });
    const echo = new DelayNode(context, { delayTime: 1.5 * this.#eighth });
    this.#input.connect(this.#output).connect(context.destination);
    this.#input
      .connect(echo)
      .connect(new GainNode(context, { gain: 0.18 }))
      .connect(this.#input);
  }

  /** From 0 to 1. */
  fadeTo(volume: number): void {
    this.#output.gain.setTargetAtTime(0.8 * volume * volume, this.#context.currentTime, 0.04);
  }

  /** Books the notes that are nearly due. After a gap it carries on from where it stopped. */
  playOn(): void {
    const now = this.#context.currentTime;
    this.#nextAt = Math.max(this.#nextAt, now);
    for (; this.#nextAt < now + LOOK_AHEAD; this.#nextAt += this.#eighth) {
      for (const note of this.#score[this.#place++ % this.#score.length]) this.#sound(note, this.#nextAt);
    }
  }

  #sound({ voice, hertz, length }: Note, at: number): void {
    const isDrum = voice === 'kick' || voice === 'tick';
    const end = at + length * this.#eighth + (isDrum ? 0 : RING);
    const type = voice === 'lead' ? this.#tune.lead : voice === 'kick' ? 'sine' : 'triangle';
    // A square wave sounds far louder than its height suggests.
    const peak = LOUDNESS[voice] * (type === 'square' ? 0.4 : 1);
    const oscillator = new OscillatorNode(this.#context, { type, frequency: hertz });
    const envelope = new GainNode(this.#context, { gain: 0 });
    if (isDrum) oscillator.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(hertz / 3, end);
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + ATTACK)
      .exponentialRampToValueAtTime(peak / 4, at + 0.7 * (end - at))
      .exponentialRampToValueAtTime(SILENT, end);
    oscillator.connect(envelope).connect(this.#input);
    oscillator.start(at);
    oscillator.stop(end);
  }
}
