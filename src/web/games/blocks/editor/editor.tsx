import { ClipboardPaste, Eraser, Files, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, Problem } from '../../../../core/problem.ts';
import { GARBAGE, parseField } from '../../../../games/blocks/field.ts';
import { exportFumen } from '../../../../games/blocks/fumen.ts';
import { MAX_SET_QUEUE, MODERN_HEIGHT, MODERN_WIDTH } from '../../../../games/blocks/options.ts';
import { isPieceKind, PIECE_KINDS, parseQueue } from '../../../../games/blocks/pieces.ts';
import type { PracticeSetup } from '../../../../games/blocks/setup.ts';
import { askToRename, DraftsDialog, draftText } from '../../../editor/drafts-dialog.tsx';
import { EditorTools } from '../../../editor/editor-tools.tsx';
import { type OpenDraft, useDraft } from '../../../editor/use-draft.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { BoardLayout } from '../../../play/layout.tsx';
import { playText } from '../../../play/wording.ts';
import { puzzlePath } from '../../../share/links.ts';
import type { Bound } from '../../../ui/controls.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { WhenReady } from '../../../ui/states.tsx';
import { BoardView } from '../board.tsx';
import { GARBAGE_COLOUR } from '../draw/palettes.ts';
import { pictureOf } from '../picture.ts';
import { Scene } from '../scene.tsx';
import { chosenPalette } from '../settings/settings.ts';
import { actionName, blocksText } from '../wording.ts';
import { drafts } from './drafts.ts';
import { Easel } from './easel.tsx';
import { FumenDialog } from './fumen-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { editorText } from './wording.ts';
import './editor.css';

const BLANK: PracticeSetup = { field: '', queue: '' };

const fumenOf = ({ field, queue, hold }: PracticeSetup): string =>
  exportFumen(parseField(field, MODERN_WIDTH), parseQueue(queue, 0, MAX_SET_QUEUE).join(''), hold);

function Brushes({ bound }: { bound: Bound<string> }): JSX.Element {
  const palette = chosenPalette();
  const brushes = [[GARBAGE, GARBAGE_COLOUR], ...PIECE_KINDS.map((kind) => [kind, palette[kind]])];
  return (
    <div class="b-brushes" role="toolbar" aria-label={editorText.brush}>
      {brushes.map(([brush, colour]) => (
        <button
          key={brush}
          type="button"
          aria-label={brush === GARBAGE ? editorText.garbage : brush}
          aria-pressed={brush === bound.value}
          style={{ '--colour': colour }}
          onClick={() => bound.set(brush)}
        >
          {brush === GARBAGE ? '×' : brush}
        </button>
      ))}
    </div>
  );
}

function PieceFields({ bound, problem }: { bound: Bound<PracticeSetup>; problem?: Problem }): JSX.Element {
  const { value: setup, set } = bound;
  return (
    <div class="b-queue">
      <label class="row">
        {editorText.queue}
        <input
          class="input code"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          placeholder={editorText.queueExample}
          value={setup.queue}
          onInput={(event) => set({ ...setup, queue: event.currentTarget.value })}
        />
      </label>
      <label class="row">
        {actionName.hold}
        <select
          class="input code"
          value={setup.hold ?? ''}
          onChange={({ currentTarget: { value } }) => set({ ...setup, hold: isPieceKind(value) ? value : undefined })}
        >
          <option value="">–</option>
          {PIECE_KINDS.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      </label>
      {problem && <ErrorLine text={errorText(problem)} />}
    </div>
  );
}

function EditorScreen({ open }: { open: OpenDraft<PracticeSetup> }): JSX.Element {
  const { name, now } = open.draft.value;
  const [brush, setBrush] = useState(GARBAGE);
  const [dialog, setDialog] = useState<'menu' | 'share' | 'drafts' | 'import'>();
  const close = (): void => setDialog(undefined);
  const written = attempt(() => fumenOf(now));
  const [fumen, problem] = written instanceof Problem ? [undefined, written] : [written, undefined];

  function paste(setup: PracticeSetup, title?: string): void {
    open.edit(setup);
    if (title && !name) open.rename(title);
  }

  const menuItems = [
    { icon: ClipboardPaste, label: editorText.import, run: () => setDialog('import') },
    { icon: Files, label: draftText.drafts, run: () => setDialog('drafts') },
    { icon: Pencil, label: common.rename, run: () => askToRename(open) },
    { icon: Eraser, label: editorText.clear, run: () => open.edit({ ...now, field: '' }) },
  ];
  const thumbnail = ({ field }: PracticeSetup): JSX.Element => (
    <BoardView bare state={pictureOf(field, MODERN_HEIGHT)} />
  );

  return (
    <>
      <BoardLayout
        title={blocksText.fieldEditor}
        subtitle={name || draftText.untitled}
        back="/blocks"
        aspect={0.56}
        status={<PieceFields bound={{ value: now, set: (setup) => open.edit(setup) }} problem={problem} />}
        panel={<Brushes bound={{ value: brush, set: setBrush }} />}
        tools={<EditorTools open={open} playPath={fumen && puzzlePath('blocks', fumen, name)} show={setDialog} />}
      >
        <Scene class="b-editor-scene">
          <Easel text={now.field} brush={brush} onChange={(field) => open.edit({ ...now, field })} />
        </Scene>
      </BoardLayout>
      {dialog === 'menu' && <Menu title={playText.more} items={menuItems} onClose={close} />}
      {dialog === 'share' && fumen && <FumenDialog fumen={fumen} title={name} onClose={close} />}
      {dialog === 'drafts' && <DraftsDialog game="blocks" open={open} thumbnail={thumbnail} onClose={close} />}
      {dialog === 'import' && <ImportDialog onRead={paste} onClose={close} />}
    </>
  );
}

export function Editor(): JSX.Element {
  return <WhenReady loading={useDraft('blocks', drafts, BLANK)}>{(open) => <EditorScreen open={open} />}</WhenReady>;
}
