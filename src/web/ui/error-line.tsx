import type { JSX } from 'preact';

/** Why something was refused, beside the control that it concerns. A screen reader says it at once. */
export function ErrorLine({ id, text }: { id?: string; text: string }): JSX.Element {
  return (
    <p id={id} class="error" role="alert">
      {text}
    </p>
  );
}
