import { ChartSpline, Lightbulb, Play } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { goBack } from '../../platform/address.ts';
import { resumePath } from '../../platform/play-paths.ts';
import { playText } from '../../play/wording.ts';
import { findSummary } from '../../storage/records.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, WhenReady } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useLoading } from '../../ui/use-loading.ts';
import type { OpenPlay } from '../coach.ts';
import { isAtStake, markAssisted } from '../give-help.ts';

const t = catalogue({
  cost: {
    en: 'This game is not over. A review shows the best move at every step, so the game would count as assisted, and earn no medal or best.',
    zh: '这一局还没结束。复盘会给出每一步的最佳走法，看了就算有电脑帮忙，这一局拿不到奖牌，也不算最佳成绩。',
  },
  carryOn: { en: 'Finish it first', zh: '先玩完' },
  review: { en: 'Review, as help', zh: '仍要复盘' },
});

/** Holds back a review that would give away one of the player's own unfinished games, until they accept the cost. */
export function WithConsent({ play, children }: { play: OpenPlay; children: ComponentChildren }): ComponentChildren {
  const { id } = play.record;
  const own = useLoading(id, () => findSummary(id));
  const [hasAgreed, setHasAgreed] = useState(false);
  const agree = (): Promise<void> => markAssisted(play.rules, id).then(() => setHasAgreed(true), toastError);
  const question = (
    <Page title={playText.review} back={() => goBack('/history')} narrow>
      <Empty icon={Lightbulb} text={t.cost}>
        <Button icon={ChartSpline} onClick={agree}>
          {t.review}
        </Button>
        <Button look="primary" icon={Play} to={resumePath(play.record)}>
          {t.carryOn}
        </Button>
      </Empty>
    </Page>
  );
  return (
    <WhenReady loading={own} back="/history">
      {(summary) => (summary && isAtStake(summary) && !hasAgreed ? question : children)}
    </WhenReady>
  );
}
