import type { JSX } from 'preact';
import { entrances } from '../../games/index.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { navigate } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShown } from '../../settings/limits.ts';
import { limitProblems } from '../../settings/put-away.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useLoading } from '../../ui/use-loading.ts';

const t = catalogue({
  play: { en: (name: string) => `Play ${name}`, zh: (name: string) => `开始玩${name}` },
});

export function HelpPage(): JSX.Element {
  const shown = entrances.filter(({ id }) => isShown(id));
  const game = shown.find(({ id }) => id === routes.help.read().game) ?? shown.at(0);
  if (!game) throw limitProblems.hidden();
  const help = useLoading(game.id, game.help);
  if (help.status === 'failed') throw help.error;
  return (
    <Page title={common.help} narrow>
      <Select
        label={common.game}
        options={shown.map(({ id }) => [id, gameName(id)] as const)}
        bound={{ value: game.id, set: (id) => navigate(routes.help.to({ game: id }), { replace: true }) }}
      />
      {help.status === 'ready' ? <help.value /> : <Waiting />}
      <Button look="primary" to={`/${game.id}`}>
        {t.play(gameName(game.id))}
      </Button>
    </Page>
  );
}
