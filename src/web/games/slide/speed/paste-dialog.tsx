import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../../../input/entry.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { NotationBox } from '../../../ui/notation-box.tsx';
import { readPuzzle } from '../use-incoming.ts';
import { speedText } from './wording.ts';

const t = catalogue({
  scramble: { en: 'Scramble', zh: '打乱' },
  solution: { en: 'Solution to watch (optional)', zh: '要观看的解法（可不填）' },
});

interface PasteDialogProps {
  /** The scramble on show, for a solution that comes alone. */
  readonly puzzle: string;
  /** May reject, with what is wrong. */
  onOpen(puzzle: Puzzle): Promise<void>;
  onClose(): void;
}

export function PasteDialog({ puzzle, onOpen, onClose }: PasteDialogProps): JSX.Element {
  const [typed, setTyped] = useState({ scramble: puzzle, solution: '' });
  const [failure, setFailure] = useState<unknown>();

  async function open(): Promise<void> {
    const read = await readPuzzle(typed.scramble);
    await onOpen({ ...read, moves: typed.solution.trim() || read.moves });
  }

  return (
    <Dialog
      title={speedText.notation}
      onClose={onClose}
      actions={
        <Button look="primary" onClick={() => open().then(onClose, setFailure)}>
          {common.open}
        </Button>
      }
    >
      {(['scramble', 'solution'] as const).map((field) => (
        <NotationBox
          key={field}
          label={t[field]}
          rows={3}
          autofocus={field === 'scramble'}
          bound={{ value: typed[field], set: (text) => setTyped({ ...typed, [field]: text }) }}
          onFocus={(event) => event.currentTarget.select()}
        />
      ))}
      {failure !== undefined && <ErrorLine text={errorText(failure)} />}
    </Dialog>
  );
}
