import { BookOpen, ClipboardPaste, Infinity as Endless, GraduationCap, PencilRuler, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { common } from '../i18n/common.ts';
import { routes } from '../platform/routes.ts';
import { Button } from '../ui/button.tsx';
import { endlessText } from './endless-dialog.tsx';

/** What a game offers besides its list of levels. */
export function LevelTools({ game, show }: { game: string; show(dialog: 'endless' | 'open'): void }): JSX.Element {
  return (
    <>
      <Button look="tool" icon={GraduationCap} to={routes.learn.to({ game })}>
        {common.learn}
      </Button>
      <Button look="tool" icon={Endless} onClick={() => show('endless')}>
        {endlessText.title}
      </Button>
      <Button look="tool" icon={PencilRuler} to={`/${game}/edit`}>
        {common.editor}
      </Button>
      <Button look="tool" icon={ClipboardPaste} onClick={() => show('open')}>
        {common.open}
      </Button>
      <Button look="tool" icon={Printer} to={routes.worksheet.to({ game })}>
        {common.toWorksheet}
      </Button>
      <Button look="tool" icon={BookOpen} to={routes.help.to({ game })}>
        {common.help}
      </Button>
    </>
  );
}
