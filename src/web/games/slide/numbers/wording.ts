import { catalogue } from '../../../i18n/catalogue.ts';

export const numbersText = catalogue({
  timed: { en: 'Against the clock', zh: '计时挑战' },
  timedSize: { en: (size: string) => `Timed ${size}`, zh: (size: string) => `${size} 计时` },
  untimed: { en: 'Practice', zh: '练习' },
  target: {
    en: 'The target is what the lessons’ way takes, with moves to spare. It can be done in fewer.',
    zh: '用学堂教的方法，“目标”这么多步就够了。高手还能走得更少。',
  },
});
