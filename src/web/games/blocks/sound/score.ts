import type { Tune } from './tunes.ts';

export type Voice = 'lead' | 'bass' | 'harp' | 'kick' | 'tick';

export interface Note {
  readonly voice: Voice;
  readonly hertz: number;
  /** In eighth notes. */
  readonly length: number;
}

const SEMITONES = 'C.D.EF.G.A.B';
const DRUMS: Readonly<Record<string, Note>> = {
  k: { voice: 'kick', hertz: 130, length: 0.6 },
  t: { voice: 'tick', hertz: 5200, length: 0.12 },
};

/** Semitones above C of a name that starts `C`, `F#` or `Bb`. */
const pitchClass = (name: string): number =>
  SEMITONES.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');

const hertzOf = (semitones: number, octave: number): number => 440 * 2 ** (octave - 4 + (semitones - 9) / 12);

/** The notes that begin on each eighth of the tune. */
export function scoreOf({ bars, bass, harp, drums }: Tune): Note[][] {
  return bars.flatMap((bar) => {
    const [chord, ...melody] = bar.split(/:? /);
    const triad = [0, chord.endsWith('m') ? 3 : 4, 7];
    const ofChord = (mark: string, octave: number): number =>
      hertzOf(pitchClass(chord) + triad[Number(mark) % 3], octave + Math.floor(Number(mark) / 3));
    const parts: [Voice, string[], (mark: string) => number][] = [
      ['lead', melody, (mark) => hertzOf(pitchClass(mark), Number(mark.at(-1)))],
      ['bass', [...bass], (mark) => ofChord(mark, 2)],
      ['harp', [...harp], (mark) => ofChord(mark, 3)],
    ];
    return melody.map((_, at) => {
      const notes = parts.flatMap(([voice, marks, tune]): Note[] => {
        if (marks[at] === '-' || marks[at] === '.') return [];
        let length = 1;
        while (marks[at + length] === '-') length++;
        return [{ voice, hertz: tune(marks[at]), length }];
      });
      return drums[at] in DRUMS ? [...notes, DRUMS[drums[at]]] : notes;
    });
  });
}
