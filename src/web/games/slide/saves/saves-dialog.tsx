import { Save, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Problem } from '../../../../core/problem.ts';
import type { PlayRecord } from '../../../../core/record.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { formatDateTime, formatDuration } from '../../../i18n/format.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { continuationOf } from '../../../play/continuation.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { announce } from '../../../ui/announce.ts';
import { askToDelete } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ListRow } from '../../../ui/list-row.tsx';
import { Empty } from '../../../ui/states.tsx';
import { BoardView } from '../board.tsx';
import { pictureIdOf } from '../deal.ts';
import { findPicture } from '../pictures.ts';
import type { SlidePlay } from '../play-board.tsx';
import { sizeName, slideText } from '../wording.ts';
import { addSave, listSaves, type SavedGame, saves } from './store.ts';

export const savesText = catalogue({
  title: { en: 'Save and load', zh: '存档与读档' },
  saveThis: { en: 'Save this game', zh: '保存当前对局' },
  saved: { en: 'Saved', zh: '已保存' },
  load: { en: 'Load', zh: '读取' },
  none: {
    en: 'Your game is always saved by itself. Save by hand to keep a position to come back to.',
    zh: '对局会随时自动保存。想留住某个局面以后再来，可以手动存档。',
  },
  deleteTitle: { en: 'Delete this save?', zh: '删除这个存档？' },
});
const t = savesText;

async function deleteSave(key: string): Promise<void> {
  if (await askToDelete(t.deleteTitle)) await saves.remove(key);
}

function SaveRow(props: { game: SavedGame | Problem; savedAt: number; children: ComponentChildren }): JSX.Element {
  const { game, savedAt, children } = props;
  if (game instanceof Problem) {
    return (
      <ListRow title={formatDateTime(savedAt)} note={errorText(game)}>
        {children}
      </ListRow>
    );
  }
  const picture = findPicture(pictureIdOf(game.record.options));
  const figures = [sizeName(game.board), slideText.stepCount(game.steps), formatDuration(game.milliseconds)];
  return (
    <ListRow
      picture={<BoardView board={game.board} image={picture?.url} colouring="rows" />}
      title={picture ? inLanguage(picture.title) : slideText.numberTiles}
      note={[figures.join(' · '), <br key="break" />, formatDateTime(savedAt)]}
    >
      {children}
    </ListRow>
  );
}

interface SavesDialogProps {
  readonly play: SlidePlay;
  /** `record` is a new play. */
  onLoad(record: PlayRecord): void;
  onClose(): void;
}

export function SavesDialog({ play, onLoad, onClose }: SavesDialogProps): JSX.Element {
  const list = useStored(saves.kind, listSaves);
  async function save(): Promise<void> {
    play.pause();
    if (await addSave(play.record.peek())) announce(t.saved);
    // The page's own notice says why, and offers an export.
    else onClose();
  }
  return (
    <Dialog
      look={list?.length ? 'wide' : 'plain'}
      title={t.title}
      onClose={onClose}
      actions={
        <Button look="primary" icon={Save} disabled={play.isWon.value} onClick={save}>
          {t.saveThis}
        </Button>
      }
    >
      {list?.length === 0 && <Empty icon={Save} text={t.none} />}
      <ul class="s-saves">
        {list?.map(({ key, savedAt, game }) => (
          <SaveRow key={key} {...{ game, savedAt }}>
            {!(game instanceof Problem) && (
              <Button onClick={() => onLoad(continuationOf(game.record))}>{t.load}</Button>
            )}
            <Button look="quiet" icon={Trash2} label={common.delete} onClick={() => deleteSave(key)} />
          </SaveRow>
        ))}
      </ul>
    </Dialog>
  );
}
