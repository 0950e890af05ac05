import { Trees } from 'lucide-preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/states.tsx';

const t = catalogue({
  title: { en: 'Time for a rest', zh: '休息一下吧' },
  text: {
    en: 'Stand up, stretch, and look at something far away. Your game will wait.',
    zh: '站起来伸个懒腰，看看远处，让眼睛歇一歇。游戏会等你的。',
  },
  rested: { en: 'I have rested', zh: '我休息好了' },
});

/** Resolves once the player has rested. */
export const askToRest = (): Promise<void> =>
  ask((answer) => (
    // The focus is kept off the button, where a key meant for the game would press it.
    <Dialog title={t.title} insistent onClose={answer} actions={<Button onClick={() => answer()}>{t.rested}</Button>}>
      <div tabIndex={-1} autofocus class="rest">
        <Empty icon={Trees} text={t.text} />
      </div>
    </Dialog>
  ));
