import { Controller } from './engine/controller.ts';
import { PLUGINS_1, PLUGINS_2 } from './plugins/index.ts';
import { type Property, VOCABULARY_1, VOCABULARY_2, type Vocabulary } from './vocabulary.ts';

/** All that sets one version of the rules apart. A scene carries its own, so nothing else asks for the number. */
export interface Version {
  readonly number: number;
  readonly vocabulary: Vocabulary;
  /** Sentences that hold without being spelt. */
  readonly hiddenRules: readonly (readonly [noun: string, is: Property])[];
  /** Whether a level's units are numbered down each column, or along each row. */
  readonly agesByColumn: boolean;
  /** Whether movers go in the order of their rules, which is that of their first tiles' age, and only then by age. */
  readonly movesByRule: boolean;
  /** Whether a unit that is already on its way follows a later pull. */
  readonly lastPullHolds: boolean;
  /** Whether what a follower pushes stays behind, and is overrun, if a unit that is leaving is in its way. */
  readonly followersJam: boolean;
  readonly controller: Controller;
}

const FIRST: Version = {
  number: 1,
  vocabulary: VOCABULARY_1,
  hiddenRules: [['TEXT', 'PUSH']],
  agesByColumn: false,
  movesByRule: false,
  lastPullHolds: false,
  followersJam: false,
  controller: new Controller(PLUGINS_1, {
    rewrites: [],
    waves: ['you', 'move', 'shift'],
    passes: [['transform'], ['tele', 'align'], ['sink', 'weak', 'melt', 'defeat', 'open', 'make', 'win']],
  }),
};

const SECOND: Version = {
  number: 2,
  vocabulary: VOCABULARY_2,
  hiddenRules: [...FIRST.hiddenRules, ['LEVEL', 'STOP']],
  agesByColumn: true,
  movesByRule: true,
  lastPullHolds: true,
  followersJam: true,
  controller: new Controller(PLUGINS_2, {
    rewrites: ['mimic', 'group', 'paradox', 'broken'],
    waves: ['you', 'move', 'nudgeRight', 'nudgeUp', 'nudgeLeft', 'nudgeDown', 'fear', 'shift'],
    passes: [
      ['transform'],
      ['follow', 'tele', 'align', 'crowd'],
      ['fall'],
      ['heading', 'turn', 'layers', 'fall'],
      [
        ...(['level', 'done', 'more', 'sink', 'boom', 'weak', 'melt', 'defeat', 'open', 'eat'] as const),
        ...(['make', 'bonus', 'win', 'levelTransform', 'crowd'] as const),
      ],
    ],
  }),
};

export const VERSIONS: readonly Version[] = [FIRST, SECOND];
export const NEWEST = SECOND;
