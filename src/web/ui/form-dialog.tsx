import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './button.tsx';
import type { Bound } from './controls.tsx';
import { Dialog } from './dialog.tsx';
import { ErrorLine } from './error-line.tsx';

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly isIncomplete?: boolean;
  /** What is wrong with the answers so far. */
  readonly error?: string;
  readonly children: ComponentChildren;
  onSubmit(): void;
  onClose(): void;
}

/** A dialog whose answers count only once it is submitted. */
export function FormDialog(props: FormDialogProps): JSX.Element {
  const { title, action, isIncomplete, error, children, onSubmit, onClose } = props;
  const id = useId();

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
    onClose();
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button look="primary" type="submit" form={id} disabled={isIncomplete || error !== undefined}>
          {action}
        </Button>
      }
    >
      <form id={id} class="stack" onSubmit={submit}>
        {children}
        {error && <ErrorLine text={error} />}
      </form>
    </Dialog>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly bound: Bound<string>;
  readonly maxLength?: number;
  readonly placeholder?: string;
  /** Its text is selected too, so that typing replaces it. */
  readonly autofocus?: boolean;
}

export function TextField({ label, bound, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...input}
        class="input"
        spellcheck={false}
        value={bound.value}
        onFocus={(event) => input.autofocus && event.currentTarget.select()}
        onInput={(event) => bound.set(event.currentTarget.value)}
      />
    </label>
  );
}
