import { catalogue } from '../../../i18n/catalogue.ts';

export const analysisText = catalogue({
  title: { en: 'Analysis', zh: '分析' },
  safe: { en: 'Your game stays as it is', zh: '原来的对局不会变' },
  tried: { en: 'After what you tried', zh: '你试摆之后的局面' },
  lines: { en: "The bot's best lines", zh: '电脑最看好的几种摆法' },
  line: { en: (rank: number) => `Choice ${rank}`, zh: (rank: number) => `摆法 ${rank}` },
  thinking: { en: 'The bot is thinking…', zh: '电脑正在思考…' },
  noLine: { en: 'The bot finds no way on from here.', zh: '电脑也找不到出路了。' },
  attack: { en: (rows: number) => `Attack ${rows}`, zh: (rows: number) => `攻击 ${rows}` },
  afterHold: { en: (place: string) => `Hold, then ${place}`, zh: (place: string) => `先暂存，再放 ${place}` },
  stepOf: {
    en: (step: number, count: number) => `Piece ${step} of ${count}`,
    zh: (step: number, count: number) => `第 ${step} 块，共 ${count} 块`,
  },
  end: { en: 'The line ends here', zh: '这种摆法到这里为止' },
  tryIt: { en: 'Try it', zh: '自己试试' },
  comeBack: { en: 'Come back', zh: '退回去' },
  askBot: { en: 'Ask the bot', zh: '问问电脑' },
  follow: { en: 'Follow the outline, or try your own idea', zh: '照着虚线框放，或者试试你自己的想法' },
  ownWay: { en: 'Go on your own way, or ask the bot', zh: '接着按你的想法摆，也可以问问电脑' },
  toppedOut: { en: 'Topped out. Undo, or come back', zh: '堆到顶了，可以撤销或退回去' },
});
