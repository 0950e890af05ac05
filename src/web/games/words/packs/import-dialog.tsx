import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Batch, InputFile } from '../../../../input/entry.ts';
import { levelText, packIn, packOf } from '../../../../input/pack-of.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { droppedFiles } from '../../../play/input-files.ts';
import { OpenDialog } from '../../../play/open-dialog.tsx';
import { useDrop } from '../../../ui/use-dropped-file.ts';
import { openPack } from './open-pack.ts';
import type { PackNotes } from './packs.ts';

const t = catalogue({
  keep: {
    en: (count: number) => (count === 1 ? 'Keep it as a pack' : `Keep all ${count} as a pack`),
    zh: (count: number) => `把这 ${count} 关存为关卡包`,
  },
  imported: { en: 'Imported levels', zh: '导入的关卡' },
});

function notesOn({ entries, levelpack }: Batch): PackNotes {
  const leftOut = entries.flatMap((entry) =>
    levelpack && 'problem' in entry ? { title: entry.title ?? '', reason: entry.problem.text } : [],
  );
  return { leftOut: leftOut.length > 0 ? leftOut : undefined, warning: levelpack?.warning?.text };
}

interface ImportDialogProps {
  readonly dropped?: Promise<InputFile[]>;
  onLevel(puzzle: string): Promise<void>;
  onClose(): void;
}

/** Reads one level, a pack, a Keke level set or the original game's level files. */
export function ImportDialog({ dropped, onLevel, onClose }: ImportDialogProps): JSX.Element {
  return (
    <OpenDialog
      game="words"
      example={'CAT IS YOU . FLAG IS WIN\n. cat . rock . flag .'}
      dropped={dropped}
      all={{
        label: t.keep,
        isSet: (batch) => batch.levelpack !== undefined || packIn(batch) !== undefined,
        open: async (batch) => openPack(packOf(batch, t.imported), { notes: notesOn(batch) }).then(onClose),
      }}
      onOpen={(found) => onLevel(levelText(found)).then(onClose)}
      onClose={onClose}
    />
  );
}

/** Opens that dialog for what is dropped on a screen, unless a dialog is open already. */
export function ImportOnDrop({ onLevel }: Pick<ImportDialogProps, 'onLevel'>): JSX.Element | null {
  const [dropped, setDropped] = useState<Promise<InputFile[]>>();
  useDrop((transfer) => {
    if (!document.querySelector('dialog[open]')) setDropped(droppedFiles(transfer));
  });
  return dropped ? <ImportDialog dropped={dropped} onLevel={onLevel} onClose={() => setDropped(undefined)} /> : null;
}
