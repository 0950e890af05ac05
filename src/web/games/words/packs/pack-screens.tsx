import type { JSX } from 'preact';
import { type Pack, readPack } from '../../../../core/pack.ts';
import { orProblem, Problem } from '../../../../core/problem.ts';
import { parseLevel } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { address } from '../../../platform/address.ts';
import { routes } from '../../../platform/routes.ts';
import { usePuzzlePlay } from '../../../play/use-puzzle-play.ts';
import { playText } from '../../../play/wording.ts';
import { customSource } from '../../../sources/shared-source.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { FailurePage, Waiting, WhenReady } from '../../../ui/states.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import { PlayScreen } from '../play-screen.tsx';
import { wordsText } from '../wording.ts';
import { openPack } from './open-pack.ts';
import { PackPage } from './pack-page.tsx';
import { loadPack, packPath, packs } from './packs.ts';

const t = catalogue({ backToPack: { en: 'Back to the pack', zh: '返回关卡包' } });

function PackPlay({ packKey, pack, number }: { packKey: string; pack: Pack; number: number }): JSX.Element {
  const { puzzle } = pack.levels[number - 1];
  const loading = usePuzzlePlay(words, () =>
    customSource(words, puzzle, parseLevel(puzzle).headers.title ?? wordsText.level(number)),
  );
  const back = packPath(packKey);
  const next =
    number < pack.levels.length
      ? { label: playText.nextLevel, to: packPath(packKey, number + 1) }
      : { label: t.backToPack, to: back };
  return (
    <WhenReady loading={loading} back={back}>
      {(play) => <PlayScreen play={play} back={back} next={next} subtitle={pack.title} />}
    </WhenReady>
  );
}

/** A pack on this device: its list of levels, or the one that the address names. */
export function StoredPack({ packKey }: { packKey: string }): JSX.Element {
  const number = Number(routes.game('words').read().number);
  const kept = useStored(packs.kind, () => orProblem(loadPack(packKey)), packKey);
  if (!kept) return <Waiting />;
  if (kept instanceof Problem) return <FailurePage error={kept} back="/words" />;
  const { pack } = kept;
  return pack.levels[number - 1] ? (
    <PackPlay packKey={packKey} pack={pack} number={number} />
  ) : (
    <PackPage kept={kept} />
  );
}

/** A pack that came in a link is kept on this device, and then opened like any other. */
export function LinkedPack({ json }: { json: unknown }): JSX.Element {
  const keeping = useLoading(address.value.fragment, async () => openPack(readPack(words, json), { replace: true }));
  return (
    <WhenReady loading={keeping} back="/words">
      {() => <Waiting />}
    </WhenReady>
  );
}
