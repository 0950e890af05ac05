import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt, Problem } from '../../../../core/problem.ts';
import { readFumen } from '../../../../games/blocks/fumen.ts';
import { type PracticeSetup, readSetup } from '../../../../games/blocks/setup.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { puzzleInLink } from '../../../share/links.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { NotationBox } from '../../../ui/notation-box.tsx';
import { fumenPath } from '../fumen/path.ts';
import { editorText } from './wording.ts';

function readPasted(text: string): { setup: PracticeSetup; title?: string } {
  const linked = puzzleInLink(text);
  return { setup: readSetup(linked?.puzzle ?? text), title: linked?.title };
}

/** Where to step through a pasted fumen, if it has more than the one page that a draft can hold. */
function pagesIn(text: string): string | undefined {
  const path = attempt(() => {
    const { puzzle, title } = puzzleInLink(text) ?? { puzzle: text };
    return readFumen(puzzle).length > 1 ? fumenPath(puzzle, title) : undefined;
  });
  return path instanceof Problem ? undefined : path;
}

export function ImportDialog({
  onRead,
  onClose,
}: {
  onRead(setup: PracticeSetup, title?: string): void;
  onClose(): void;
}): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();
  function read(): void {
    const pasted = attempt(() => readPasted(text));
    if (pasted instanceof Problem) {
      setProblem(pasted);
      return;
    }
    onRead(pasted.setup, pasted.title);
    onClose();
  }
  const pages = useMemo(() => pagesIn(text), [text]);
  const open = (
    <>
      {pages && (
        <Button to={pages} way="detour">
          {editorText.allPages}
        </Button>
      )}
      <Button look="primary" disabled={!text.trim()} onClick={read}>
        {common.open}
      </Button>
    </>
  );
  return (
    <Dialog title={editorText.import} actions={open} onClose={onClose}>
      <NotationBox autofocus label={editorText.paste} placeholder="v115@…" bound={{ value: text, set: setText }} />
      {problem && <ErrorLine text={errorText(problem)} />}
    </Dialog>
  );
}
