import { HEADINGS, type Prefix, type Relation, type Verb, type Vocabulary } from './vocabulary.ts';

/** A word with the NOTs before it, which span `from` to `at` in the run. */
export interface Term<Word extends string = string> {
  readonly word: Word;
  readonly negated: boolean;
  readonly from: number;
  readonly at: number;
}

export interface Condition extends Term<Relation | Prefix> {
  readonly nouns: readonly Term[];
}

export interface Target extends Term {
  readonly verb: Verb;
}

/** A sentence that spans the words from `start` up to, but not including, `end`. */
export interface Syntax {
  readonly start: number;
  readonly end: number;
  readonly subjects: readonly Term[];
  readonly conditions: readonly Condition[];
  readonly targets: readonly Target[];
}

type Test = (word: string) => boolean;

const oneOf =
  (words: readonly string[]): Test =>
  (word) =>
    words.includes(word);
const isHeading = oneOf(HEADINGS);

/** Recursive descent. Each method reads as much as it can, or gives an empty list and reads nothing. */
class Parser {
  readonly #words: readonly string[];
  readonly #vocabulary: Vocabulary;
  #at: number;
  readonly #isNoun: Test = (word) => this.#vocabulary.classOf(word) === 'noun';
  readonly #isProperty: Test = (word) => this.#vocabulary.classOf(word) === 'property';

  constructor(words: readonly string[], start: number, vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#words = words;
    this.#at = start;
  }

  sentence(): Syntax | undefined {
    const start = this.#at;
    const prefixes = (this.#terms(oneOf(this.#vocabulary.prefixes)) as Term<Prefix>[]).map((term) => ({
      ...term,
      nouns: [],
    }));
    const subjects = this.#terms(this.#isNoun);
    if (subjects.length === 0) return undefined;
    const conditions = [...prefixes, ...this.#joined(() => this.#condition())];
    const targets = this.#joined(() => this.#clause());
    return targets.length > 0 ? { start, end: this.#at, subjects, conditions, targets } : undefined;
  }

  /** `item {AND item}` */
  #joined<Item>(read: () => Item[]): Item[] {
    const items: Item[] = [];
    let end = this.#at;
    for (let found = read(); found.length > 0; found = read()) {
      items.push(...found);
      end = this.#at;
      if (this.#words[this.#at++] !== 'AND') break;
    }
    this.#at = end;
    return items;
  }

  #term(accepts: Test): Term[] {
    const from = this.#at;
    let at = from;
    while (this.#words[at] === 'NOT') at++;
    if (at >= this.#words.length || !accepts(this.#words[at])) return [];
    this.#at = at + 1;
    return [{ word: this.#words[at], negated: (at - from) % 2 === 1, from, at }];
  }

  #terms(accepts: Test): Term[] {
    return this.#joined(() => this.#term(accepts));
  }

  #condition(): Condition[] {
    const [relation] = this.#term(oneOf(this.#vocabulary.relations)) as Term<Relation>[];
    const nouns = relation ? this.#terms(this.#follows(relation.word)) : [];
    return nouns.length > 0 ? [{ ...relation, nouns }] : [];
  }

  #clause(): Target[] {
    const verb = this.#vocabulary.verbs.find((word) => word === this.#words[this.#at]);
    if (!verb) return [];
    this.#at++;
    return this.#terms(this.#follows(verb)).map((term) => ({ ...term, verb }));
  }

  /** What may follow a verb or a relation. */
  #follows(head: Verb | Relation): Test {
    if (head === 'IS' || head === 'WRITE') return (word) => this.#isNoun(word) || this.#isProperty(word);
    if (head === 'FACING') return (word) => this.#isNoun(word) || isHeading(word);
    return head === 'FEELING' ? this.#isProperty : this.#isNoun;
  }
}

/** The sentences in one unbroken run of words. A sentence's last noun may begin the next. */
export function parseRun(words: readonly string[], vocabulary: Vocabulary): Syntax[] {
  const sentences: Syntax[] = [];
  for (let start = 0; start < words.length; ) {
    const sentence = new Parser(words, start, vocabulary).sentence();
    if (sentence) {
      sentences.push(sentence);
      const last = sentence.targets[sentence.targets.length - 1];
      start = vocabulary.classOf(last.word) === 'noun' ? last.from : sentence.end;
    } else start++;
  }
  return sentences;
}
