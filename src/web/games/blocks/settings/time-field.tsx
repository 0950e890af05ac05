import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { attempt, Problem } from '../../../../core/problem.ts';
import { LIMITS, wholeNumber } from '../../../../games/blocks/options.ts';
import { errorText } from '../../../i18n/common.ts';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { blocksSettings } from './settings.ts';
import { settingsText } from './wording.ts';

/** A time to the millisecond, which a slider is too coarse for. */
export function TimeField({
  name,
  note,
}: {
  name: 'das' | 'arr' | 'softDrop' | 'dropGuard';
  note?: string;
}): JSX.Element {
  const id = useId();
  const setting = blocksSettings[name];
  const { min, max } = LIMITS[name];
  const [typed, setTyped] = useState<{ readonly text: string; readonly problem?: Problem }>();

  function type({ value: text, valueAsNumber }: HTMLInputElement): void {
    const value = attempt(() => wholeNumber(settingsText[name], valueAsNumber, min, max));
    if (!(value instanceof Problem)) setting.set(value);
    setTyped({ text, problem: value instanceof Problem ? value : undefined });
  }

  return (
    <div class="control b-time-field">
      <span>
        <label for={id}>{settingsText[name]}</label>
        {note && <small>{note}</small>}
      </span>
      <input
        {...{ id, min, max }}
        class="input"
        type="number"
        inputMode="numeric"
        value={typed?.text ?? setting.value}
        aria-invalid={typed?.problem !== undefined}
        onInput={(event) => type(event.currentTarget)}
        onBlur={() => typed?.problem || setTyped(undefined)}
      />
      {settingsText.ms}
      {typed?.problem && <ErrorLine text={errorText(typed.problem)} />}
    </div>
  );
}
