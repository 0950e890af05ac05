import type { ComponentProps, JSX } from 'preact';
import type { Bound } from './controls.tsx';

interface NotationBoxProps {
  readonly label: string;
  readonly bound: Bound<string>;
  readonly rows?: number;
  readonly placeholder?: string;
  readonly autofocus?: boolean;
  readonly onFocus?: ComponentProps<'textarea'>['onFocus'];
}

/** For puzzles and moves, which a phone's keyboard must not correct. */
export function NotationBox({ label, bound, rows = 5, ...native }: NotationBoxProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        {...native}
        class="input code"
        rows={rows}
        autocapitalize="off"
        spellcheck={false}
        value={bound.value}
        onInput={(event) => bound.set(event.currentTarget.value)}
      />
    </label>
  );
}
