import { isMove } from '../../../core/log.ts';
import { ruleChanges, type WordsEvent } from '../../../games/words/events.ts';
import type { Scene } from '../../../games/words/scene.ts';
import { type Sentence, sentencesOf } from '../../../games/words/sentences.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import type { Playable, Turn } from '../../play/puzzle-play.ts';
import { playText } from '../../play/wording.ts';
import { playSound, sounds, vibrate } from '../../sound/feedback.ts';
import type { Sound } from '../../sound/synthesizer.ts';
import { announce } from '../../ui/announce.ts';
import { useListener } from '../../ui/use-listener.ts';
import { pointOf, traitsOf } from './traits.ts';
import { nameOf, sentenceText, wordsText } from './wording.ts';

const t = catalogue({
  blocked: { en: 'Blocked.', zh: '走不动。' },
  waited: { en: 'Waited.', zh: '等了一步。' },
  moved: {
    en: (name: string, cell: string) => `${name}, ${cell}.`,
    zh: (name: string, cell: string) => `${name}，${cell}。`,
  },
  destroyed: { en: (name: string) => `${name} destroyed.`, zh: (name: string) => `${name}消失了。` },
  made: { en: (name: string) => `${name} appears.`, zh: (name: string) => `出现了${name}。` },
  became: {
    en: (name: string, into: string) => `${name} becomes ${into}.`,
    zh: (name: string, into: string) => `${name}变成了${into}。`,
  },
  added: { en: (rule: string) => `New rule: ${rule}.`, zh: (rule: string) => `新规则：${rule}。` },
  removed: { en: (rule: string) => `Rule broken: ${rule}.`, zh: (rule: string) => `规则失效：${rule}。` },
});

const SOUNDS = {
  step: [0.18, 0.15, 330, 0, 0.003, 0.03, 4, 0.6],
  ruleMade: [0.4, 0, 523, 0.005, 0.08, 0.3, 0, 1.2, 0, 0, 261, 0.07],
  ruleBroken: [0.35, 0, 392, 0.005, 0.06, 0.2, 0, 1.2, 0, 0, -98, 0.07],
  destroyed: [0.4, 0.1, 160, 0, 0.02, 0.18, 4, 1.2, -3],
  changed: [0.3, 0.05, 420, 0.01, 0.04, 0.14, 0, 1, 14],
} satisfies Record<string, Sound>;

/** A crowd that moves as one is not read out in full. */
const MOST_SPOKEN = 3;

function describePlace({ name, cell }: { name: string; cell: number }, scene: Scene): string {
  const { x, y } = pointOf(scene, cell);
  return t.moved(nameOf(name, scene.version.vocabulary), playText.cell(x, y));
}

function describe(event: WordsEvent, scene: Scene): string[] {
  const { vocabulary } = scene.version;
  const called = (name: string): string => nameOf(name, vocabulary);
  const read = (sentence: Sentence): string => sentenceText(sentence, vocabulary);
  switch (event.type) {
    case 'moved':
      return [describePlace(event, scene)];
    case 'transformed':
      if (event.into.length > 0) return [t.became(called(event.name), wordsText.list(event.into.map(called)))];
      return [t.destroyed(called(event.name))];
    case 'destroyed':
    case 'made':
      return [t[event.type](called(event.name))];
    case 'rulesChanged':
      return [...event.removed.map(read).map(t.removed), ...event.added.map(read).map(t.added)];
    case 'copied':
      return [t.made(called(event.name))];
    case 'levelDestroyed':
    case 'levelEnded':
    case 'tooComplex':
      return [wordsText[event.type]];
    default:
      return [];
  }
}

function soundOf({ action, events }: Turn<Scene, WordsEvent>): Sound {
  const count = (type: WordsEvent['type']): number => events.filter((event) => event.type === type).length;
  const change = events.find((event) => event.type === 'rulesChanged');
  if (count('destroyed') > 0) return SOUNDS.destroyed;
  if (change) return change.added.length > 0 ? SOUNDS.ruleMade : SOUNDS.ruleBroken;
  if (count('transformed') > 0) return SOUNDS.changed;
  if (count('moved') > 0) return count('moved') > 1 ? sounds.knock : SOUNDS.step;
  return action === 'W' ? sounds.tick : sounds.refuse;
}

/** Undo, redo and restart have no events, so they are told by where they leave the player and the rules. */
function speechOfJump(before: Scene, after: Scene): string {
  const { you } = traitsOf(after);
  const places = after.cells.flatMap((stack, cell) =>
    (stack ?? []).filter(({ id }) => you.has(id)).map(({ name }) => ({ name, cell })),
  );
  return [
    ...places.slice(0, MOST_SPOKEN).map((place) => describePlace(place, after)),
    ...ruleChanges(sentencesOf(before), sentencesOf(after)).flatMap((event) => describe(event, after)),
  ].join(' ');
}

function speechOf({ action, before, after, events }: Turn<Scene, WordsEvent>): string {
  if (!isMove(action)) return before === after ? '' : speechOfJump(before, after);
  const { you } = traitsOf(before);
  const isYours = (event: WordsEvent): number => Number('id' in event && you.has(event.id));
  const yoursFirst = events.toSorted((one, other) => isYours(other) - isYours(one));
  const lines = [...new Set(events.map(({ type }) => type))]
    .flatMap((type) => yoursFirst.filter((event) => event.type === type).slice(0, MOST_SPOKEN))
    .flatMap((event) => describe(event, after));
  // Other things may move in a turn in which the player could not.
  if (action !== 'W' && you.size > 0 && !events.some(isYours) && after.status === 'playing') lines.unshift(t.blocked);
  if (after.status === 'playing' && !traitsOf(after).hasYou) lines.push(wordsText.noYou);
  return [...new Set(lines)].join(' ') || (action === 'W' ? t.waited : t.blocked);
}

/** The sound of each turn, and its story for a screen reader. */
export function useFeedback(play: Playable<Scene, WordsEvent>): void {
  useListener(play.turns, (turn) => {
    const speech = speechOf(turn);
    if (speech) announce(speech);
    if (!isMove(turn.action)) return;
    playSound(soundOf(turn));
    if (turn.events.some(({ type }) => type === 'destroyed' || type === 'rulesChanged')) vibrate(12);
  });
}
