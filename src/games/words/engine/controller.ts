import type { Habit } from './habit.ts';
import { type Lexicon, traitNamed } from './lexicon.ts';
import type { PassName, Plugin, RewriteName, Test, WaveName } from './plugin.ts';

/** The order of things in one version of the rules. */
export interface Phases {
  readonly rewrites: readonly RewriteName[];
  readonly waves: readonly WaveName[];
  /** The passes that follow movement. The rules are read again before each group, and after the last. */
  readonly passes: readonly (readonly PassName[])[];
}

function gather(plugins: readonly Plugin[], { waves, passes }: Phases) {
  const each = <Hook>(pick: (plugin: Plugin) => Hook | undefined): Hook[] =>
    plugins.flatMap((plugin) => pick(plugin) ?? []);
  return {
    start: each((plugin) => plugin.start),
    status: each((plugin) => plugin.status),
    waves: waves.flatMap((name) => each((plugin) => plugin.movers?.[name])),
    meet: each((plugin) => plugin.meet),
    moved: each((plugin) => plugin.moved),
    blocked: each((plugin) => plugin.blocked),
    destroyed: each((plugin) => plugin.destroyed),
    replaced: each((plugin) => plugin.replaced),
    holds: each((plugin) => plugin.holds),
    shields: each((plugin) => plugin.shields),
    rests: each((plugin) => plugin.rests),
    reverses: each((plugin) => plugin.reverses),
    drifts: each((plugin) => plugin.drifts),
    passes: passes.map((group) =>
      group.map((name) => each((plugin) => plugin.checks?.[name])).filter((checks) => checks.length > 0),
    ),
  };
}

export type Hooks = Readonly<ReturnType<typeof gather>>;

const MOST_REMEMBERED = 1000;

/** One version's plugins, joined under its phases. */
export class Controller {
  readonly plugins: readonly Plugin[];
  readonly phases: Phases;
  readonly rewrites;
  /** By word. */
  readonly conditions: Readonly<Record<string, Test>>;
  readonly habits: Readonly<Record<string, Habit | undefined>>;
  readonly #traits: readonly (readonly number[])[];
  readonly #known = new Map<string, Hooks>();

  constructor(plugins: readonly Plugin[], phases: Phases) {
    this.plugins = plugins;
    this.phases = phases;
    this.rewrites = phases.rewrites.flatMap((name) =>
      plugins.flatMap(({ words, rewrites }) => (rewrites?.[name] ? { words, rewrite: rewrites[name] } : [])),
    );
    this.conditions = Object.assign({}, ...plugins.map((plugin) => plugin.conditions));
    this.habits = Object.assign({}, ...plugins.map((plugin) => plugin.habits));
    this.#traits = plugins.map(({ words }) => words.map(traitNamed).filter((said) => said >= 0));
  }

  /** The hooks of the plugins that are awake in a level, when just these traits are in force. */
  hooksFor(lexicon: Lexicon, isInForce: (said: number) => boolean): Hooks {
    const awake = this.plugins.map(({ words, isWatchful }, index) =>
      isWatchful
        ? words.some((word) => lexicon.canSay(word))
        : words.length === 0 || this.#traits[index].some(isInForce),
    );
    const key = awake.map(Number).join('');
    let hooks = this.#known.get(key);
    if (!hooks) {
      if (this.#known.size > MOST_REMEMBERED) this.#known.clear();
      hooks = gather(
        this.plugins.filter((_, index) => awake[index]),
        this.phases,
      );
      this.#known.set(key, hooks);
    }
    return hooks;
  }
}
