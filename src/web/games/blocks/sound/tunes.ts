/**
 * A bar is a chord, a colon, and a word for each eighth note: a pitch, `-` to hold the last one, or `.` for a rest.
 * The accompaniment has one mark an eighth: a digit picks a note of the chord, counting up from its root.
 */
export interface Tune {
  /** Quarter notes a minute. */
  readonly tempo: number;
  readonly lead: OscillatorType;
  readonly bass: string;
  readonly harp: string;
  /** `k` is the kick drum and `t` a tick. */
  readonly drums: string;
  readonly bars: readonly string[];
}

export const TUNES = {
  lanterns: {
    tempo: 112,
    lead: 'triangle',
    bass: '0--02-0-',
    harp: '.234.232',
    drums: 'k.t.k.tt',
    bars: [
      'Dm: D5 - F5 G5 A5 - G5 F5',
      'Bb: D5 - - C5 D5 - . .',
      'F: A4 - C5 D5 F5 - G5 A5',
      'C: G5 - - F5 G5 - . .',
      'Dm: A5 - C6 A5 G5 - F5 G5',
      'Bb: F5 - D5 - F5 - G5 F5',
      'C: C5 - D5 F5 G5 F5 C5 A4',
      'Dm: D5 - - - - - . .',
      'Bb: F5 - - G5 F5 - D5 -',
      'C: G5 - - A5 G5 - C5 -',
      'Am: A5 - C6 - A5 G5 E5 G5',
      'Dm: A5 - - - D5 - . .',
      'Gm: D6 - C6 A5 G5 - - A5',
      'Bb: F5 - G5 F5 D5 - - F5',
      'C: G5 - A5 G5 E5 - C5 -',
      'C: G4 - A4 - C5 - . .',
    ],
  },
  river: {
    tempo: 88,
    lead: 'sine',
    bass: '0---2-',
    harp: '023432',
    drums: '......',
    bars: [
      'G: B4 - - D5 G5 -',
      'D: F#5 - E5 - D5 -',
      'Em: E5 - - G5 B5 -',
      'C: A5 - G5 - E5 -',
      'G: D5 - - E5 G5 -',
      'Am: A5 - E5 - C5 -',
      'C: E5 - D5 C5 B4 G4',
      'D: A4 - - - . .',
      'Em: B5 - - A5 G5 -',
      'Bm: F#5 - - D5 B4 -',
      'C: C5 E5 G5 - C6 -',
      'G: B5 - - - G5 -',
      'Am: A5 - B5 A5 E5 -',
      'C: G5 - A5 G5 C5 -',
      'D: D5 - F#5 - A5 F#5',
      'G: G5 - - - . .',
    ],
  },
  clockwork: {
    tempo: 148,
    lead: 'square',
    bass: '03030323',
    harp: '4.3.2.3.',
    drums: 'ktktktkt',
    bars: [
      'Em: E5 . E5 G5 . E5 B5 -',
      'Em: A5 G5 . E5 . D5 E5 .',
      'C: E5 . E5 G5 . E5 C6 -',
      'D: B5 A5 . F#5 . D5 F#5 .',
      'Em: G5 . G5 B5 . G5 E6 -',
      'G: D6 B5 . G5 . A5 B5 .',
      'Am: C6 . A5 . E5 . A5 C6',
      'B: B5 - F#5 - D#5 - B4 .',
      'C: G5 - - E5 - - C5 -',
      'D: A5 - - F#5 - - D5 -',
      'G: B5 - A5 B5 D6 - B5 A5',
      'Em: G5 - - - E5 - . .',
      'Am: A4 C5 E5 A5 . E5 A5 .',
      'C: C5 E5 G5 C6 . G5 C6 .',
      'B: B5 . B5 A5 . F#5 D#5 .',
      'B: F#5 . D#5 . B4 - . .',
    ],
  },
} as const satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
