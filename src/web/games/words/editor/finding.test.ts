import { expect, test } from 'vitest';
import { findingOf } from './finding.ts';

test.each([
  [{ status: 'unsolvable' }, undefined, { kind: 'unsolvable' }],
  [{ status: 'unknown' }, undefined, { kind: 'unknown' }],
  [{ status: 'found', length: 9 }, undefined, { kind: 'found', length: 9 }],
  [{ status: 'found', length: 9 }, 10, { kind: 'shortcut', length: 9 }],
  [{ status: 'optimal', length: 9 }, 10, { kind: 'shortcut', length: 9 }],
  [{ status: 'optimal', length: 10 }, 10, { kind: 'confirmed', length: 10 }],
  [{ status: 'found', length: 10 }, 10, { kind: 'unbeaten', length: 10 }],
  [{ status: 'found', length: 12 }, 10, { kind: 'unbeaten', length: 10 }],
  [{ status: 'unknown' }, 10, { kind: 'unbeaten', length: 10 }],
])("%j against an author's %s claims no more than is proved", (answer, authorsLength, finding) => {
  expect(findingOf(answer, authorsLength)).toEqual(finding);
});
