import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { gameName } from '../i18n/game-name.ts';
import { CopyField } from '../share/copy-field.tsx';
import { download, fileName } from '../share/download.ts';
import { puzzlePath } from '../share/links.ts';
import { PictureDialog } from '../share/picture-dialog.tsx';
import type { Poster, Showcase } from '../share/poster.ts';
import { Button } from '../ui/button.tsx';

export const shareText = catalogue({
  text: { en: 'As text', zh: '文本' },
  file: { en: 'Save as a file', zh: '存为文件' },
  par: { en: 'Par', zh: '最少步数' },
  solve: { en: 'Can you solve it?', zh: '你能解开吗？' },
  beat: { en: 'Can you do it in fewer?', zh: '你能用更少的步数吗？' },
  faster: { en: 'Can you do it faster?', zh: '你能更快吗？' },
  match: { en: 'Can you match it?', zh: '你也能做到吗？' },
  helped: { en: 'Solved with help. Your turn!', zh: '我靠提示过了关，该你了！' },
});

interface ShareDialogProps {
  /** The id of a game or of an edition. */
  readonly game: string;
  readonly showcase: Showcase;
  readonly puzzle: string;
  /** For the link, in a game whose puzzles hold none of their own. */
  readonly title?: string;
  /** What to call the picture and the file. */
  readonly name?: string;
  /** In place of a link that holds the puzzle's text. */
  readonly path?: string;
  /** What a play adds to the picture. */
  readonly poster?: Partial<Poster>;
  /** What an author should know before sending it. */
  readonly verdict?: ComponentChildren;
  /** The game's own forms, as `CopyField`s. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const { game, showcase, puzzle, title, name = title, verdict, children, onClose } = props;
  const t = shareText;
  const isNamed = !!name && name !== gameName(game);
  const poster: Poster = {
    heading: isNamed ? gameName(game) : undefined,
    title: isNamed ? name : gameName(game),
    figures: [],
    invitation: t.solve,
    boards: async () => [await showcase.paint({ puzzle, options: {} })],
    ...props.poster,
  };
  const saveFile = (): void =>
    download(fileName(name || `fewmoves-${game}`, puzzle, 'txt'), `${puzzle}\n`, 'text/plain');
  return (
    <PictureDialog
      poster={poster}
      path={props.path ?? puzzlePath(game, puzzle, title)}
      note={verdict}
      onClose={onClose}
    >
      {!puzzle.includes('\n') && <CopyField label={t.text} value={puzzle} />}
      {children}
      <Button icon={Download} onClick={saveFile}>
        {t.file}
      </Button>
    </PictureDialog>
  );
}
