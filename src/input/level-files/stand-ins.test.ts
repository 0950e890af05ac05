import { expect, test } from 'vitest';
import { withStandIns } from './stand-ins.ts';

test.each([
  ['rules: 2/BABA IS KEKE/baba:u keke rock', 'rules: 2/CAT IS FOX/cat:u fox rock'],
  ['rules: 2/BABA IS CAT/baba cat .', 'rules: 2/BEE IS CAT/bee cat .'],
  ['rules: 2/spell: BABA/@BA @BA KEKE/baba keke .', 'rules: 2/spell: BABA/@BA @BA FOX/baba fox .'],
])('%s is played as %s', (level, played) => expect(withStandIns(level)).toBe(played));
