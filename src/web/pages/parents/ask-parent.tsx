import { ask } from '../../ui/ask.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PinForm } from './pin-form.tsx';
import { parentsText } from './wording.ts';

/** Resolves to whether the PIN was given. */
export const askParent = (): Promise<boolean> =>
  ask((answer) => (
    <Dialog title={parentsText.askParent} onClose={() => answer(false)}>
      <PinForm onDone={() => answer(true)} />
    </Dialog>
  ));
