import { Download, Share2, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatPack, type Pack } from '../../../../core/pack.ts';
import { parseLevel } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { LevelGroup, type ListedLevel, Suggestion } from '../../../levels/level-list.tsx';
import { useStandings } from '../../../levels/use-standings.ts';
import { navigate } from '../../../platform/address.ts';
import { shareText } from '../../../play/share-dialog.tsx';
import { download } from '../../../share/download.ts';
import { ShareLink } from '../../../share/share-link.tsx';
import { askToDelete } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Page } from '../../../ui/page.tsx';
import { Waiting } from '../../../ui/states.tsx';
import { Thumbnail } from '../thumbnail.tsx';
import { wordsText } from '../wording.ts';
import { packPath, packs, sharedPackPath } from './packs.ts';
import { usePars } from './use-pars.ts';

const t = catalogue({
  levels: { en: 'Levels', zh: '关卡' },
  deleteTitle: { en: 'Delete this pack?', zh: '删除这个关卡包？' },
  deleteText: { en: 'Your plays and your drafts are kept.', zh: '对局记录和草稿不受影响。' },
});

function SharePackDialog({ pack, onClose }: { pack: Pack; onClose(): void }): JSX.Element {
  const path = useMemo(() => sharedPackPath(pack), [pack]);
  return (
    <Dialog
      title={common.share}
      onClose={onClose}
      actions={
        <Button icon={Download} onClick={() => download(`${pack.title}.json`, formatPack(pack))}>
          {shareText.file}
        </Button>
      }
    >
      <ShareLink path={path} />
    </Dialog>
  );
}

type PackLevel = ListedLevel & { readonly puzzle: string };

interface PackPageProps {
  readonly packKey: string;
  readonly pack: Pack;
}

export function PackPage({ packKey, pack }: PackPageProps): JSX.Element {
  const standingOf = useStandings(words);
  if (!standingOf) return <Waiting />;
  const levels = pack.levels.map(({ puzzle }, index) => ({
    puzzle,
    name: parseLevel(puzzle).headers.title ?? wordsText.level(index + 1),
    path: packPath(packKey, index + 1),
    standing: standingOf(puzzle),
    thumbnail: <Thumbnail puzzle={puzzle} isCloseUp />,
  }));
  return <PackLevels packKey={packKey} pack={pack} listed={levels} />;
}

/** Apart from the page, so that a par which comes in does not have every level read again. */
function PackLevels({ packKey, pack, listed }: PackPageProps & { listed: readonly PackLevel[] }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  // A solved level waits for its par to show its medal.
  const solvedFirst = listed.toSorted((a, b) => Number(b.standing.completed) - Number(a.standing.completed));
  const pars = usePars(
    packKey,
    solvedFirst.map(({ puzzle }) => puzzle),
  );
  const levels = listed.map((level) => ({ ...level, par: pars.get(level.puzzle) }));

  async function remove(): Promise<void> {
    if (!(await askToDelete(t.deleteTitle, t.deleteText))) return;
    await packs.remove(packKey);
    navigate('/words', { replace: true });
  }

  return (
    <Page title={pack.title} subtitle={pack.author} back="/words">
      <Suggestion levels={levels}>
        <Button look="tool" icon={Share2} onClick={() => setSharing(true)}>
          {common.share}
        </Button>
        <Button look="tool" icon={Trash2} onClick={remove}>
          {common.delete}
        </Button>
      </Suggestion>
      <LevelGroup title={t.levels} levels={levels} />
      {isSharing && <SharePackDialog pack={pack} onClose={() => setSharing(false)} />}
    </Page>
  );
}
