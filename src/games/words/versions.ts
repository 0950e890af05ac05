import { type Controller, joinPlugins } from './engine/plugin.ts';
import { PLUGINS } from './plugins/index.ts';
import { VOCABULARY_1, VOCABULARY_2, type Vocabulary } from './vocabulary.ts';

/** All that sets one version of the rules apart. A scene carries its own, so nothing else asks for the number. */
export interface Version {
  readonly number: number;
  readonly vocabulary: Vocabulary;
  /** Whether a level's units are numbered down each column, or along each row. */
  readonly agesByColumn: boolean;
  readonly controller: Controller;
}

export const VERSIONS: readonly Version[] = [
  { number: 1, vocabulary: VOCABULARY_1, agesByColumn: false, controller: joinPlugins(PLUGINS) },
  { number: 2, vocabulary: VOCABULARY_2, agesByColumn: true, controller: joinPlugins(PLUGINS) },
];

export const NEWEST = VERSIONS[VERSIONS.length - 1];
