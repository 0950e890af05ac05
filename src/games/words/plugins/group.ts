import { eachWith, INERT } from '../engine/habit.ts';
import { GROUP_NOUNS, trait } from '../engine/lexicon.ts';
import type { Draft, Plugin } from '../engine/plugin.ts';
import { feeling, isUnconditional, type Named, type Requirement, type Rule } from '../engine/rule.ts';
import { GROUPS } from '../vocabulary.ts';

const WRITE = trait('WRITE');

const MEMBERSHIPS = GROUPS.map(trait);

/** A noun that one rule puts in a group, under that rule's conditions. */
interface Member {
  readonly noun: number;
  readonly requirements: readonly Requirement[];
}

const membershipOf = (group: number): number => MEMBERSHIPS[GROUP_NOUNS.indexOf(group)];
const kindsOf = (members: readonly Member[]): number[] => [...new Set(members.map(({ noun }) => noun))];

/** `within` are the groups that wait on this one. None of them can add to it. */
function membersOf(draft: Draft, group: number, within: readonly number[] = []): Member[] {
  const membership = membershipOf(group);
  const isDenial = (rule: Rule): boolean => rule.trait === membership && rule.negated;
  const standing = draft.rules.some((own) => own.some(isDenial)) ? [feeling(membership, false)] : [];
  const path = [...within, group];
  const members = draft.rules.flatMap((own, noun) =>
    own
      .filter((rule) => rule.trait === membership && !rule.negated && !path.includes(noun))
      .flatMap((rule) =>
        (GROUP_NOUNS.includes(noun) ? standingFor(draft, rule.subject, path) : [{ noun, requirements: [] }]).map(
          (member) => {
            draft.countCopy();
            return { noun: member.noun, requirements: [...member.requirements, ...rule.requirements, ...standing] };
          },
        ),
      ),
  );
  return members.filter(({ noun }) => !draft.rules[noun].some((rule) => isDenial(rule) && isUnconditional(rule)));
}

/** What GROUP or NOT GROUP stands for as a subject. */
function standingFor(draft: Draft, { noun: group, negated }: Named, within: readonly number[] = []): Member[] {
  const members = membersOf(draft, group, within);
  if (!negated) return members;
  const kinds = kindsOf(members);
  return draft.lexicon.ordinaryNouns.flatMap((noun) => (kinds.includes(noun) ? [] : { noun, requirements: [] }));
}

/** GROUP IS NOT GROUP, or NOT GROUP IS GROUP, about anything at all. */
const contradicts = (draft: Draft, group: number): boolean =>
  draft.rules[group].some(
    (rule) =>
      rule.trait === membershipOf(group) &&
      rule.negated !== rule.subject.negated &&
      standingFor(draft, rule.subject).length > 0,
  );

/** Puts members in the place of the groups in a rule's conditions and target. */
function spelledOut(draft: Draft, rule: Rule, members: ReadonlyMap<number, readonly Member[]>): Rule[] {
  const argumentsFor = (named: Named): Named[] => {
    const kinds = kindsOf(members.get(named.noun) ?? []);
    // A group with no members stays, and nothing answers to it.
    if (kinds.length === 0) return [named];
    return named.negated ? [{ ...named, except: kinds }] : kinds.map((noun) => ({ noun, negated: false }));
  };
  const requirements = rule.requirements.map((one) => ({ ...one, nouns: one.nouns.flatMap(argumentsFor) }));
  const targets = rule.trait === WRITE ? undefined : members.get(rule.target);
  if (!targets) return [{ ...rule, requirements }];
  return targets.flatMap(({ noun, requirements: own }) => {
    draft.countCopy();
    const conditions = own.filter(({ traits }) => !traits.some((felt) => MEMBERSHIPS.includes(felt.trait)));
    return spelledOut(draft, { ...rule, target: noun, requirements: [...rule.requirements, ...conditions] }, members);
  });
}

function resolveGroups(draft: Draft): void {
  const { rules } = draft;
  draft.isParadox ||= GROUP_NOUNS.some((group) => contradicts(draft, group));
  const members = new Map(GROUP_NOUNS.map((group) => [group, membersOf(draft, group)]));
  const copies = GROUP_NOUNS.flatMap((group) =>
    rules[group].flatMap((rule) =>
      standingFor(draft, rule.subject).map(({ noun, requirements }) => {
        draft.countCopy();
        return { noun, rule: { ...rule, requirements: [...requirements, ...rule.requirements] } };
      }),
    ),
  );
  for (const group of GROUP_NOUNS) rules[group] = [];
  for (const { noun, rule } of copies) rules[noun].push(rule);
  for (const [noun, own] of rules.entries()) rules[noun] = own.flatMap((rule) => spelledOut(draft, rule, members));
}

export const group: Plugin = { words: GROUPS, habits: eachWith(GROUPS, INERT), rewrites: { group: resolveGroups } };
