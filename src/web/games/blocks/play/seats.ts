import type { BlocksOptions } from '../../../../games/blocks/options.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { blocksText } from '../wording.ts';
import { BOT_SEAT } from './match-play.ts';

const t = catalogue({
  you: { en: 'You', zh: '你' },
  bot: { en: (strength: number) => `Bot ${strength}`, zh: (strength: number) => `电脑 ${strength} 级` },
});

export function seatName({ bot }: BlocksOptions, player: number): string {
  if (bot === 0) return blocksText.player(player);
  return player === BOT_SEAT ? t.bot(bot) : t.you;
}
