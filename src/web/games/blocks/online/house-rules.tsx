import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../../../core/game.ts';
import { type AttackRules, EXTRAS_OFF, resolveOptions } from '../../../../games/blocks/options.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import type { HouseRulesProps } from '../../../play/contender.ts';
import { Button } from '../../../ui/button.tsx';
import type { Bound } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { AttackRuleControls, describeAttackRules } from '../settings/attack-rules.tsx';
import { settingsText } from '../settings/wording.ts';

const t = catalogue({
  usual: { en: 'Standard', zh: '标准' },
  change: { en: 'Change…', zh: '更改…' },
});

export const describeHouseRules = (mode: string, rules: Options): string[] =>
  describeAttackRules(resolveOptions({ ...rules, mode }));

export function HouseRules({ mode, rules, onChange }: HouseRulesProps): ComponentChildren {
  const [isOpen, setOpen] = useState(false);
  if (mode !== 'versus') return null;
  const options: AttackRules = { ...EXTRAS_OFF, ...resolveOptions({ ...rules, mode }) };
  const bound = <Name extends keyof AttackRules>(name: Name): Bound<AttackRules[Name]> => ({
    value: options[name],
    set: (value) => onChange({ [name]: value }),
  });
  return (
    <div class="control unwrapped">
      <span>
        {settingsText.attackRules}
        <small>{describeAttackRules(options).join(' · ') || t.usual}</small>
      </span>
      <Button onClick={() => setOpen(true)}>{t.change}</Button>
      {isOpen && (
        <Dialog title={settingsText.attackRules} onClose={() => setOpen(false)}>
          <AttackRuleControls rules={{ spins: bound('spins'), surge: bound('surge'), attack: bound('attack') }} />
        </Dialog>
      )}
    </div>
  );
}
