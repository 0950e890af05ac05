import { expect, it } from 'vitest';
import { scoreOf } from './score.ts';
import { TUNES } from './tunes.ts';

it('reads pitches, held notes and chords', () => {
  const score = scoreOf({
    tempo: 100,
    lead: 'sine',
    bass: '0--.',
    harp: '.1.3',
    drums: '....',
    bars: ['Am: A4 - Bb4 C#5'],
  });
  expect(
    score.map((notes) => notes.map(({ voice, hertz, length }) => `${voice} ${hertz.toFixed(1)} ${length}`)),
  ).toEqual([['lead 440.0 2', 'bass 110.0 3'], ['harp 261.6 1'], ['lead 466.2 1'], ['lead 554.4 1', 'harp 440.0 1']]);
});

it.each(Object.entries(TUNES))('%s has whole bars of well-formed notes', (_, { bars, bass, harp, drums }) => {
  expect([harp.length, drums.length]).toEqual([bass.length, bass.length]);
  for (const bar of bars) expect(bar).toMatch(new RegExp(`^[A-G][#b]?m?:( ([A-G][#b]?\\d|[-.])){${bass.length}}$`));
});
