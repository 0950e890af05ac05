import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Batch, type Entry, type InputFile, lacksPartner, type Puzzle } from '../../input/entry.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common, errorText } from '../i18n/common.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorLine } from '../ui/error-line.tsx';
import { FilesButtons } from '../ui/files-buttons.tsx';
import { ListRow } from '../ui/list-row.tsx';
import { NotationBox } from '../ui/notation-box.tsx';
import { Waiting } from '../ui/states.tsx';
import { useDrop } from '../ui/use-dropped-file.ts';
import { chosenFiles, droppedFiles } from './input-files.ts';
import { readInput } from './read-input.ts';

const SHOWN = 200;

const t = catalogue({
  title: { en: 'Open a puzzle', zh: '打开谜题' },
  paste: { en: 'Paste it here, or drop files or a zip', zh: '在此粘贴，或拖入文件、文件夹、压缩包' },
  reading: { en: 'Reading…', zh: '正在读取…' },
  line: { en: (line: number) => `Line ${line}`, zh: (line: number) => `第 ${line} 行` },
  refused: {
    en: (count: number) => `${count} cannot be played here:`,
    zh: (count: number) => `有 ${count} 关在这里不能玩：`,
  },
  more: { en: (count: number) => `And ${count} more.`, zh: (count: number) => `另有 ${count} 个未列出。` },
  split: { en: 'Split the file to reach them.', zh: '可把文件拆开后再打开。' },
});

type Input = string | Promise<readonly InputFile[]>;

interface OpenDialogProps {
  readonly game: string;
  readonly example: string;
  /** What was dropped on the page before the dialog opened. */
  readonly dropped?: Input;
  /** For a game that can take several puzzles at once. */
  readonly all?: {
    label(count: number): string;
    /** Whether this is meant as a set, even if it has but one puzzle. */
    isSet(batch: Batch): boolean;
    open(batch: Batch): Promise<void>;
  };
  onOpen(puzzle: Puzzle): void;
  onClose(): void;
}

function Entries({ entries, onOpen }: { entries: readonly Entry[]; onOpen(puzzle: Puzzle): void }): JSX.Element {
  return (
    <ul>
      {entries.slice(0, SHOWN).map((entry, index) => (
        <ListRow
          key={index}
          title={entry.title ?? [entry.file, t.line(entry.line)].filter(Boolean).join(' · ')}
          note={'problem' in entry && errorText(entry.problem)}
        >
          {'puzzle' in entry && <Button onClick={() => onOpen(entry)}>{common.open}</Button>}
        </ListRow>
      ))}
    </ul>
  );
}

/** The paste box. It reads whatever the command line reads. */
export function OpenDialog({ game, example, dropped, all, onOpen, onClose }: OpenDialogProps): JSX.Element {
  const [text, setText] = useState('');
  const [batch, setBatch] = useState<Batch | 'reading'>();
  const [failure, setFailure] = useState<unknown>();
  /** Files that asked for their other halves, which may then be chosen by themselves. */
  const waiting = useRef<readonly InputFile[]>([]);
  /** Only the last thing to be given counts, and nothing once the dialog has closed. */
  const latest = useRef<Input>(undefined);

  async function readWithWaiting(files: readonly InputFile[]): Promise<Batch> {
    const alone = await readInput(game, files);
    const joined = [...waiting.current, ...files];
    const found =
      joined.length > files.length && alone.entries.every(lacksPartner) ? await readInput(game, joined) : alone;
    const isMended = !found.entries.every(lacksPartner);
    waiting.current = isMended ? [] : files;
    return isMended ? found : alone;
  }

  async function read(input: Input): Promise<void> {
    latest.current = input;
    setFailure(undefined);
    setBatch('reading');
    try {
      const found = await (typeof input === 'string' ? readInput(game, input) : readWithWaiting(await input));
      if (latest.current !== input) return;
      const [first, second] = found.entries;
      const isOne = !second && 'puzzle' in first && !all?.isSet(found);
      setBatch(isOne ? undefined : found);
      if (isOne) onOpen(first);
    } catch (error) {
      if (latest.current !== input) return;
      setBatch(undefined);
      setFailure(error);
    }
  }

  useDrop((transfer) => read(droppedFiles(transfer)));
  useEffect(() => {
    if (dropped) void read(dropped);
    return () => {
      latest.current = undefined;
    };
  }, []);

  const found = batch === 'reading' ? undefined : batch;
  const { entries = [], levelpack } = found ?? {};
  const [puzzles, refused] = [
    entries.filter((entry) => 'puzzle' in entry),
    entries.filter((entry) => 'problem' in entry),
  ];
  const isLoneRefusal = entries.length === 1 && refused.length === 1;
  const error = isLoneRefusal ? refused[0].problem : failure;
  // A levelpack is long, and what it loses should be seen before it is kept.
  const listed = isLoneRefusal ? [] : levelpack ? puzzles : entries;
  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      actions={
        <>
          <FilesButtons onFiles={(files) => read(Promise.resolve(chosenFiles(files)))} />
          <Button look="primary" disabled={!text.trim()} onClick={() => read(text)}>
            {common.open}
          </Button>
        </>
      }
    >
      <NotationBox
        autofocus={!dropped}
        rows={levelpack && 1}
        label={t.paste}
        placeholder={levelpack ? undefined : example}
        bound={{ value: text, set: setText }}
      />
      {batch === 'reading' && <Waiting text={t.reading} />}
      {error !== undefined && <ErrorLine text={errorText(error)} />}
      {all && found && puzzles.length > 0 && (
        <Button look={text.trim() ? 'plain' : 'primary'} onClick={() => all.open(found).catch(setFailure)}>
          {all.label(puzzles.length)}
        </Button>
      )}
      {levelpack?.warning && <p role="status">{errorText(levelpack.warning)}</p>}
      {levelpack && !isLoneRefusal && refused.length > 0 && (
        <div>
          <p class="error">{t.refused(refused.length)}</p>
          <Entries entries={refused} onOpen={onOpen} />
        </div>
      )}
      {listed.length > 0 && <Entries entries={listed} onOpen={onOpen} />}
      {listed.length > SHOWN && (
        <p class="muted">
          {t.more(listed.length - SHOWN)} {!all && t.split}
        </p>
      )}
    </Dialog>
  );
}
