import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Problem } from '../../../../core/problem.ts';
import { errorText } from '../../../i18n/common.ts';
import { Button } from '../../../ui/button.tsx';
import type { Bound } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly isIncomplete?: boolean;
  /** What is wrong with the answers so far. */
  readonly problem?: Problem;
  readonly children: ComponentChildren;
  onSubmit(): void;
  onClose(): void;
}

/** A dialog whose answers count only once it is submitted. */
export function FormDialog(props: FormDialogProps): JSX.Element {
  const { title, action, isIncomplete, problem, children, onSubmit, onClose } = props;
  const id = useId();

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    onSubmit();
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button look="primary" type="submit" form={id} disabled={isIncomplete || problem !== undefined}>
          {action}
        </Button>
      }
    >
      <form id={id} class="stack" onSubmit={submit}>
        {children}
        {problem && <ErrorLine text={errorText(problem)} />}
      </form>
    </Dialog>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly bound: Bound<string>;
  readonly maxLength?: number;
  readonly placeholder?: string;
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
        onInput={(event) => bound.set(event.currentTarget.value)}
      />
    </label>
  );
}
