import type { JSX } from 'preact';
import type { AttackRules } from '../../../../games/blocks/options.ts';
import { ATTACK_TABLES } from '../../../../games/blocks/scoring.ts';
import { SPIN_RULES } from '../../../../games/blocks/turn.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { type Bound, Choice, Switch } from '../../../ui/controls.tsx';

const t = catalogue({
  spins: { en: 'Pieces that spin', zh: '算作旋转消除的方块' },
  t: { en: 'T only', zh: '只有 T' },
  mini: { en: 'All, as minis', zh: '全部，算迷你' },
  full: { en: 'All', zh: '全部' },
  miniOn: { en: 'All-spin, as minis', zh: '全旋（迷你）' },
  fullOn: { en: 'All-spin', zh: '全旋' },
  surge: { en: 'Back-to-back surge', zh: '连续高难蓄力' },
  surgeNote: {
    en: 'When a chain of four or more ends, it sends a row for each.',
    zh: '连续高难达到四次后，中断时每次再送出一行。',
  },
  attack: { en: 'Attack table', zh: '攻击表' },
  standard: { en: 'Standard', zh: '标准' },
  jstris: { en: 'Jstris', zh: 'Jstris' },
  tetrio: { en: 'TETR.IO', zh: 'TETR.IO' },
  table: { en: (name: string) => `${name} attack table`, zh: (name: string) => `${name} 攻击表` },
});

/** A few words for each rule that is not the usual one. */
export const describeAttackRules = ({ spins = 't', surge, attack = 'standard' }: Partial<AttackRules>): string[] => [
  ...(spins === 't' ? [] : [t[`${spins}On`]]),
  ...(surge ? [t.surge] : []),
  ...(attack === 'standard' ? [] : [t.table(t[attack])]),
];

type BoundRules = { readonly [Name in keyof AttackRules]: Bound<AttackRules[Name]> };

export function AttackRuleControls({ rules }: { rules: BoundRules }): JSX.Element {
  return (
    <div class="panel">
      <Choice label={t.spins} bound={rules.spins} options={SPIN_RULES.map((rule) => [rule, t[rule]] as const)} />
      <Choice label={t.attack} bound={rules.attack} options={ATTACK_TABLES.map((name) => [name, t[name]] as const)} />
      <Switch label={t.surge} note={t.surgeNote} bound={rules.surge} />
    </div>
  );
}
