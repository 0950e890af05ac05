import { Package } from 'lucide-preact';
import type { JSX } from 'preact';
import { packOf } from '../../../../input/pack-of.ts';
import { api } from '../../../api/client.ts';
import { hostContent } from '../../../api/host-content.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { readInput } from '../../../play/read-input.ts';
import { Button } from '../../../ui/button.tsx';
import { ListRow } from '../../../ui/list-row.tsx';
import { Section } from '../../../ui/page.tsx';
import { toastError } from '../../../ui/toast.ts';
import { openPack } from './open-pack.ts';

const t = catalogue({ title: { en: 'From the host', zh: '本站关卡包' } });

/** Reads it as if the player had opened the file, and keeps it, so that it also plays offline. */
async function openHostPack(id: string): Promise<void> {
  const { title, text } = await api('pack', { id });
  const batch = await readInput('words', text);
  for (const entry of batch.entries) if ('problem' in entry) throw entry.problem;
  await openPack(packOf({ ...batch, name: title }, t.title));
}

/** The packs in the host's data folder, if there are any. */
export function HostPacks(): JSX.Element | null {
  const list = hostContent.value.packs.filter(({ game }) => game === 'words');
  if (list.length === 0) return null;
  return (
    <Section title={t.title}>
      <ul class="panel">
        {list.map(({ id, title }) => (
          <ListRow key={id} picture={<Package aria-hidden="true" />} title={title}>
            <Button onClick={() => openHostPack(id).catch(toastError)}>{common.open}</Button>
          </ListRow>
        ))}
      </ul>
    </Section>
  );
}
