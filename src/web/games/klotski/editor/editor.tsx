import { ClipboardPaste, Eraser, Files, Pencil, Printer, Scaling } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, type Cell, findPiece } from '../../../../games/klotski/board.ts';
import { formatBoard, parseBoard, relettered } from '../../../../games/klotski/notation.ts';
import { klotski } from '../../../../games/klotski/rules.ts';
import type { Puzzle } from '../../../../input/entry.ts';
import { askToRename, DraftsDialog, draftText } from '../../../editor/drafts-dialog.tsx';
import { EditorTools } from '../../../editor/editor-tools.tsx';
import { type OpenDraft, useDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { BoardLayout } from '../../../play/layout.tsx';
import { OpenDialog } from '../../../play/open-dialog.tsx';
import { ShareDialog } from '../../../play/share-dialog.tsx';
import { playText } from '../../../play/wording.ts';
import { puzzlePath, worksheetPath } from '../../../share/links.ts';
import { playSound, sounds } from '../../../sound/feedback.ts';
import { Menu } from '../../../ui/menu.tsx';
import { WhenReady } from '../../../ui/states.tsx';
import { toast } from '../../../ui/toast.ts';
import { aspectOf, BoardView, onCells } from '../board.tsx';
import { CodeFields } from '../codes-fields.tsx';
import { showcase } from '../showcase.ts';
import { describeCell, klotskiText } from '../wording.ts';
import { drafts } from './drafts.ts';
import { BLANK, rectangle, resized, type Tool, tapped } from './edits.ts';
import { Palette } from './palette.tsx';
import { SizeDialog, sizeText } from './size-dialog.tsx';
import { Verdict } from './verdict.tsx';

const t = catalogue({
  noRoom: { en: 'It does not fit there.', zh: '这里放不下。' },
  paste: { en: 'Paste a layout or a code', zh: '粘贴布局或编码' },
  clear: { en: 'Clear the board', zh: '清空棋盘' },
});

function CellButtons({ board, onTap }: { board: Board; onTap(cell: Cell): void }): JSX.Element[] {
  return rectangle('', board, { x: 0, y: 0 }).cells.map((cell) => (
    <button
      key={`${cell.x},${cell.y}`}
      type="button"
      class="k-cell"
      style={onCells(cell)}
      aria-label={klotskiText.at(describeCell(board, cell) ?? playText.empty, playText.cell(cell.x, cell.y))}
      onClick={() => onTap(cell)}
    />
  ));
}

function EditorScreen({ open }: { open: OpenDraft<Board> }): JSX.Element {
  const { name, now: board } = open.draft.value;
  const hasGoal = findPiece(board, board.goal) !== undefined;
  const puzzle = hasGoal ? formatBoard(relettered(board)) : undefined;
  const playPath = puzzle && klotski.outcome(board) !== 'won' ? puzzlePath('klotski', puzzle, name) : undefined;
  const [tool, setTool] = useState<Tool>(hasGoal ? 'tall' : 'goal');
  const [dialog, setDialog] = useState<'menu' | 'share' | 'drafts' | 'paste' | 'size'>();
  const close = (): void => setDialog(undefined);

  function tap(cell: Cell): void {
    const next = tapped(board, tool, cell);
    if (next === board) toast(t.noRoom);
    else if (tool === 'goal' && findPiece(next, next.goal) && !hasGoal) setTool('tall');
    playSound(next === board ? sounds.refuse : sounds.knock);
    open.edit(next);
  }

  function paste(found: Puzzle): void {
    open.edit(parseBoard(found.puzzle));
    if (found.title && !name) open.rename(found.title);
    close();
  }

  const menuItems = [
    { icon: Files, label: draftText.drafts, run: () => setDialog('drafts') },
    { icon: Pencil, label: common.rename, run: () => askToRename(open) },
    { icon: Scaling, label: sizeText.title, run: () => setDialog('size') },
    { icon: ClipboardPaste, label: t.paste, run: () => setDialog('paste') },
    !!puzzle && !!playPath && { icon: Printer, label: common.worksheet, to: worksheetPath('klotski', [puzzle], name) },
    { icon: Eraser, label: t.clear, run: () => open.edit(resized(BLANK, board)) },
  ];

  return (
    <>
      <BoardLayout
        title={common.editor}
        subtitle={name || draftText.untitled}
        back="/klotski"
        aspect={aspectOf(board)}
        status={<Verdict puzzle={puzzle} />}
        panel={<Palette bound={{ value: tool, set: setTool }} />}
        tools={<EditorTools open={open} playPath={playPath} show={setDialog} />}
      >
        <BoardView board={board}>
          <CellButtons board={board} onTap={tap} />
        </BoardView>
      </BoardLayout>
      {dialog === 'menu' && <Menu title={playText.more} items={menuItems} onClose={close} />}
      {dialog === 'size' && <SizeDialog board={board} onResize={(sized) => open.edit(sized)} onClose={close} />}
      {dialog === 'share' && puzzle && (
        <ShareDialog game="klotski" showcase={showcase} puzzle={puzzle} title={name} onClose={close}>
          <CodeFields board={board} />
        </ShareDialog>
      )}
      {dialog === 'drafts' && (
        <DraftsDialog game="klotski" open={open} thumbnail={(value) => <BoardView board={value} />} onClose={close} />
      )}
      {dialog === 'paste' && <OpenDialog game="klotski" example="1A9BF0C00" onOpen={paste} onClose={close} />}
    </>
  );
}

export function Editor(): JSX.Element {
  return <WhenReady loading={useDraft('klotski', drafts, BLANK)}>{(open) => <EditorScreen open={open} />}</WhenReady>;
}
