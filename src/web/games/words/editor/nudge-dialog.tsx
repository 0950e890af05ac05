import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NUDGE_LENGTH } from '../../../../games/words/limits.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import type { OpenDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { Switch } from '../../../ui/controls.tsx';
import { FormDialog, TextField } from '../../../ui/form-dialog.tsx';
import { commit, withHeaders } from './drafts.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  nudge: { en: "Your nudge, a player's first hint", zh: '一句思路，玩家点“提示”时先看到它' },
  example: { en: 'Does the flag have to be what wins?', zh: '一定要碰到旗子才算赢吗？' },
  hide: { en: 'Hide the solution', zh: '藏起解法' },
  hideNote: {
    en: 'Yours is left out of links, files and packs. Players get your nudge, but no moves and no demo.',
    zh: '链接、文件和关卡包里都不带你的解法。玩家只能看你的思路，看不到走法和演示。',
  },
});

interface NudgeDialogProps {
  readonly open: OpenDraft<string>;
  readonly scene: Scene;
  onClose(): void;
}

/** How much help the level's players get. */
export function NudgeDialog({ open, scene, onClose }: NudgeDialogProps): JSX.Element {
  const [nudge, setNudge] = useState(scene.headers.nudge ?? '');
  const [hides, setHides] = useState(!!scene.headers.hide);
  const save = (): void => commit(open, withHeaders(scene, { nudge, hide: hides ? 'solution' : undefined }));
  return (
    <FormDialog title={editorText.nudge} action={common.save} onSubmit={save} onClose={onClose}>
      <TextField
        autofocus
        label={t.nudge}
        placeholder={t.example}
        maxLength={MAX_NUDGE_LENGTH}
        bound={{ value: nudge, set: setNudge }}
      />
      <Switch label={t.hide} note={t.hideNote} bound={{ value: hides, set: setHides }} />
    </FormDialog>
  );
}
