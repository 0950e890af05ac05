import { BookImage } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { address } from '../../../platform/address.ts';
import { routes } from '../../../platform/routes.ts';
import { wishAt } from '../../../sources/shared-source.ts';
import { Button } from '../../../ui/button.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import { fumenPath } from './path.ts';

const t = catalogue({ pages: { en: (count: number) => `${count} pages`, zh: (count: number) => `共 ${count} 页` } });

/** Practice plays a fumen's first page. This leads to the others, if the address has any. */
export function PagesLink(): ComponentChildren {
  const at = address.value;
  const pages = useLoading(at.full, async () => {
    if (routes.game('blocks').read(at).play !== undefined) return undefined;
    const { puzzle, title } = await wishAt('blocks', at);
    if (!puzzle?.includes('@')) return undefined;
    const { readFumen } = await import('../../../../games/blocks/fumen.ts');
    return { count: readFumen(puzzle).length, path: fumenPath(puzzle, title) };
  });
  if (pages.status !== 'ready' || !pages.value || pages.value.count === 1) return null;
  return (
    <div class="b-pages-link">
      <Button look="quiet" icon={BookImage} to={pages.value.path} way="detour">
        {t.pages(pages.value.count)}
      </Button>
    </div>
  );
}
