import {
  Crosshair,
  Flag,
  History,
  Microscope,
  PencilRuler,
  Percent,
  Redo2,
  Save,
  Share2,
  Sparkles,
  Trophy,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { knownQueue } from '../../../../games/blocks/deal.ts';
import { formatField } from '../../../../games/blocks/field.ts';
import { OTHER_LENGTHS } from '../../../../games/blocks/home.ts';
import { type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import { openAsDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { routes } from '../../../platform/routes.ts';
import { playText } from '../../../play/wording.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import { FIRST_SIZE, trainerPath, trainerSize } from '../clear/trainer.ts';
import { clearText } from '../clear/wording.ts';
import { drafts } from '../editor/drafts.ts';
import { FumenDialog } from '../editor/fumen-dialog.tsx';
import { Help } from '../help.tsx';
import { askToSave } from '../saves/ask-to-save.ts';
import { SaveList } from '../saves/save-list.tsx';
import type { Best } from '../scores/best.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { blocksText } from '../wording.ts';
import type { LocalGame } from './local-game.ts';
import { StatsDialog } from './stats-dialog.tsx';
import { goToVariant } from './variant-choice.tsx';

export type DialogName = 'saves' | 'settings' | 'help' | 'more' | 'fumen' | 'stats';

const t = catalogue({
  earlier: { en: 'Back to the previous game', zh: '回到上一局' },
  later: { en: 'On to the later game', zh: '前往后一局' },
  giveUp: { en: 'End this game', zh: '结束本局' },
  faultless: { en: 'Restart on a finesse fault', zh: '多按一键就重来' },
  forgiving: { en: 'Allow finesse faults', zh: '允许多余按键' },
  edit: { en: 'Edit the field and the queue', zh: '编辑场地和序列' },
});

interface DialogsProps {
  readonly game: LocalGame;
  readonly name: DialogName;
  readonly best?: Best;
  open(name: DialogName | undefined): void;
}

function MoreMenu({ game, open }: DialogsProps): JSX.Element {
  const { session, play } = game;
  const { earlier, later } = session.neighbours.value;
  const { states } = play.match.peek();
  const [state] = states;
  const isPractice = state.options.mode === 'practice';
  const setup = { field: formatField(state.field), queue: knownQueue(state), hold: state.hold ?? undefined };
  const canEnd = play.phase.value === 'paused' && game.people === 1 && !isPractice;
  const { faultless } = state.options;
  const offersClears = isPractice && !trainerSize(session.source);
  const items = [
    states.length === 1 && { icon: Save, label: common.save, run: () => askToSave(game) },
    isPractice && !!state.piece && { icon: Microscope, label: blocksText.analyse, run: () => game.analyse() },
    isPractice && { icon: PencilRuler, label: t.edit, run: () => openAsDraft('blocks', drafts, setup) },
    // Garbage that is yet to come would make the answer wrong.
    offersClears &&
      !state.options.garbage && { icon: Percent, label: clearText.ask, run: () => game.askForClear(true) },
    offersClears && { icon: Sparkles, label: clearText.trainer, to: trainerPath(FIRST_SIZE) },
    rulesOf(state).name === 'modern' && { icon: Share2, label: blocksText.exportFumen, run: () => open('fumen') },
    earlier !== undefined && { icon: History, label: t.earlier, run: () => game.stepTo('earlier') },
    later !== undefined && { icon: Redo2, label: t.later, run: () => game.stepTo('later') },
    game.isOwnDeal &&
      OTHER_LENGTHS.has(state.options.mode) && {
        icon: Crosshair,
        label: faultless ? t.forgiving : t.faultless,
        run: () => goToVariant({ ...state.options, faultless: !faultless }),
      },
    canEnd && { icon: Flag, label: t.giveUp, run: () => game.resign() },
    { icon: Trophy, label: blocksText.leaderboard, to: routes.game('blocks').to({ view: 'leaderboard' }) },
  ];
  return <Menu title={playText.more} items={items} onClose={() => open(undefined)} />;
}

/** The fumen library is a fifth of the game's script, so it waits until it is wanted. */
function FumenExport({ state, onClose }: { state: BlocksState; onClose(): void }): ComponentChildren {
  const fumen = useLoading('', async () => {
    const { exportFumen } = await import('../../../../games/blocks/fumen.ts');
    return exportFumen(state.field, knownQueue(state), state.hold);
  });
  if (fumen.status === 'loading') return null;
  if (fumen.status === 'ready') return <FumenDialog isUnfolded fumen={fumen.value} onClose={onClose} />;
  return (
    <Dialog title={blocksText.exportFumen} onClose={onClose}>
      <p class="error">{errorText(fumen.error)}</p>
    </Dialog>
  );
}

/** What a waiting game can open over itself. */
export function Dialogs(props: DialogsProps): ComponentChildren {
  const { game, name, best, open } = props;
  function close(): void {
    open(undefined);
    if (name === 'settings') void game.applySettings();
  }
  if (name === 'more') return <MoreMenu {...props} />;
  if (name === 'stats') return <StatsDialog game={game} best={best} onClose={close} />;
  if (name === 'fumen') return <FumenExport state={game.play.match.peek().states[0]} onClose={close} />;
  return (
    <Dialog
      title={{ saves: blocksText.saves, settings: common.settings, help: common.help }[name]}
      look="wide"
      onClose={close}
    >
      {name === 'saves' && <SaveList playing={game.play.options.mode} />}
      {name === 'settings' && <SettingsForm />}
      {name === 'help' && <Help />}
    </Dialog>
  );
}
