import { customOrigin, type Deal, type Origin } from '../../../../core/record.ts';
import { homeOf, variantOf } from '../../../../games/blocks/home.ts';
import { MODES } from '../../../../games/blocks/modes.ts';
import { type BlocksOptions, oneOf, resolveOptions } from '../../../../games/blocks/options.ts';
import type { Variant } from '../../../../games/blocks/variants.ts';
import { inLanguage } from '../../../i18n/language.ts';
import type { Address } from '../../../platform/address.ts';
import { routes } from '../../../platform/routes.ts';
import { livesAt, type PlaySource } from '../../../play/source.ts';
import { sharedSource, type Wish, wishAt } from '../../../sources/shared-source.ts';
import { randomId } from '../../../storage/id.ts';
import { askForPosition } from '../clear/ask.ts';
import { TRAINER, TRAINER_SIZES, trainerHome } from '../clear/trainer.ts';
import { titleOf, variantAt } from '../menu/variants.ts';
import { blocksSettings, chosenHandling } from '../settings/settings.ts';
import { MODE_NAMES } from '../wording.ts';

/** A game under the player's own handling. A source for a daily or a ranked run passes its seed and origin. */
function dealGame(given: Partial<BlocksOptions>, seed = randomId(), origin: Origin = { kind: 'dealt' }): Deal {
  const options = resolveOptions({ ...chosenHandling(), ...given });
  return { puzzle: seed, options, origin, players: MODES[options.mode].players };
}

const withHandling = ({ id, options, puzzle, origin }: Deal): Deal => ({
  ...dealGame({ ...options }, puzzle, origin),
  id,
});

export function pathOf(variant: Variant): string {
  const route = routes.game('blocks');
  return route.to(route.read({ query: new URLSearchParams(variantOf(variant)) }));
}

function fromSettings({ mode, bot }: Pick<Variant, 'mode' | 'bot'>): Partial<BlocksOptions> {
  const { width, height, fall, level, practiceLevel, botStrength, spins, surge, attack } = blocksSettings;
  return {
    mode,
    width: width.value,
    height: height.value,
    fall: fall.value,
    level: (mode === 'practice' ? practiceLevel : level).value,
    bot: bot && botStrength.value,
    spins: spins.value,
    surge: surge.value,
    attack: attack.value,
  };
}

const variantSource = (variant: Variant): PlaySource => ({
  holds: livesAt(variantOf(variant)),
  title: titleOf(variant),
  deal: () => dealGame({ ...variant, ...fromSettings(variant) }),
});

/** Practice from a field and a queue: those of a link, or those that a stored play began with. */
async function setupSource({ puzzle = '', title, record }: Wish): Promise<PlaySource> {
  const { mode, field, queue, hold } = resolveOptions(
    record?.options ?? { mode: 'practice', ...(await import('../../../../games/blocks/setup.ts')).readSetup(puzzle) },
  );
  return {
    title: title ? { en: title, zh: title } : MODE_NAMES.practice,
    holds: livesAt(homeOf({ options: { mode, field, queue, ...(hold && { hold }) } })),
    deal: () => dealGame({ ...fromSettings({ mode, bot: 0 }), field, queue, hold }, randomId(), customOrigin(title)),
  };
}

/** Practice from one position after another, each of which `clear` more pieces can empty. */
function trainerSource(clear: string): PlaySource {
  const pieces = Number(oneOf('clear', clear, TRAINER_SIZES.map(String)));
  const home = trainerHome(pieces);
  return {
    home,
    holds: livesAt(home),
    title: TRAINER,
    async deal() {
      const seed = randomId();
      const setup = await askForPosition(seed, pieces, blocksSettings.kicks.value);
      return dealGame(
        { ...fromSettings({ mode: 'practice', bot: 0 }), ...setup },
        seed,
        customOrigin(inLanguage(TRAINER)),
      );
    },
  };
}

/** The source that an address names. Dailies and ranked runs come as in any game, and take the player's handling. */
export async function sourceAt(address: Address): Promise<PlaySource> {
  const wish = await wishAt('blocks', address);
  if (wish.mode === 'practice' && wish.clear !== undefined) return trainerSource(wish.clear);
  if (wish.mode !== undefined) return variantSource(variantAt(wish));
  const shared = await sharedSource('blocks', wish);
  return shared ? { ...shared, deal: async () => withHandling(await shared.deal()) } : setupSource(wish);
}
