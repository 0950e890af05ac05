import type { JSX } from 'preact';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { Button } from '../../../ui/button.tsx';
import { ListRow } from '../../../ui/list-row.tsx';
import { Section } from '../../../ui/page.tsx';
import { Thumbnail } from '../thumbnail.tsx';
import { packPath, packs } from './packs.ts';

const t = catalogue({
  packs: { en: 'Packs', zh: '关卡包' },
  count: { en: (count: number) => plural(count, 'level'), zh: (count: number) => `${count} 关` },
});

/** The packs on this device, if there are any. */
export function PackList(): JSX.Element | null {
  const list = useStored(packs.kind, () => packs.list())?.toSorted((a, b) =>
    a.value.title.localeCompare(b.value.title),
  );
  if (!list?.length) return null;
  return (
    <Section title={t.packs}>
      <ul class="panel">
        {list.map(({ key, value: { title, levels } }) => (
          <ListRow
            key={key}
            picture={<Thumbnail puzzle={levels[0]?.puzzle ?? ''} isCloseUp />}
            title={title}
            note={t.count(levels.length)}
          >
            <Button to={packPath(key)}>{common.open}</Button>
          </ListRow>
        ))}
      </ul>
    </Section>
  );
}
