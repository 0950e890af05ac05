import { catalogue } from '../../../i18n/catalogue.ts';

export const numbersText = catalogue({
  timed: { en: 'Against the clock', zh: '计时挑战' },
  timedSize: { en: (size: string) => `Timed ${size}`, zh: (size: string) => `${size} 计时` },
  untimed: { en: 'Practice', zh: '练习' },
  target: {
    en: 'The target is what the lessons’ way takes, with moves to spare. It can be done in fewer.',
    zh: '目标是照学堂的方法走要用的步数，还留了些余量。其实可以更少。',
  },
});
