// A goal spells words as the English tiles do, in both languages: the page spells them as its tiles are set to.
import type { Bilingual } from '../../../core/language.ts';
import type { Sentence } from '../sentences.ts';
import type { Change } from './changes.ts';

const textOf = ({ words }: Sentence): string => words.join(' ');
const isPartOf = (part: Sentence, whole: Sentence): boolean => part.ids.every((id) => whole.ids.includes(id));

/** Where a turn changes many sentences, the first made and the first broken stand for them. */
export function changeGoal({ made: [made], broken: [broken] }: Change): Bilingual {
  if (!made) return { en: `Break ${textOf(broken)}`, zh: `拆开“${textOf(broken)}”` };
  if (!broken || isPartOf(broken, made)) return { en: `Make ${textOf(made)}`, zh: `拼出“${textOf(made)}”` };
  const [from, to] = [textOf(broken), textOf(made)];
  if (isPartOf(made, broken)) return { en: `Leave only ${to}`, zh: `只留下“${to}”` };
  if (made.ids.filter((id) => broken.ids.includes(id)).length > 1)
    return { en: `Turn ${from} into ${to}`, zh: `把“${from}”改成“${to}”` };
  return { en: `Break ${from} and make ${to}`, zh: `拆开“${from}”，拼出“${to}”` };
}

/** What is left to do under the rules as they stand. The obstacle and the prize are words. */
export interface Finish {
  readonly obstacle?: string;
  readonly prize?: string;
  readonly isOwnPrize: boolean;
}

function taskOf({ obstacle, prize, isOwnPrize }: Finish): Bilingual {
  const otherwise = isOwnPrize
    ? { en: 'get what is YOU to be WIN', zh: '让“YOU”也成为“WIN”' }
    : { en: 'find how they let you win', zh: '想想照这些规则怎样才能赢' };
  const reach = prize ? { en: `reach the ${prize}`, zh: `碰到“${prize}”` } : otherwise;
  if (!obstacle) return reach;
  return { en: `get rid of the ${obstacle}, then ${reach.en}`, zh: `先除掉“${obstacle}”，再${reach.zh}` };
}

export function finishGoal(finish: Finish): Bilingual {
  const { en, zh } = taskOf(finish);
  return { en: `The rules can stay: ${en}`, zh: `规则不用改了：${zh}` };
}
