import { formatLevel, parseLevel } from '../../games/words/notation.ts';

/** The original's characters are not ours to show. Each has the animal at its place here, or else one that is free. */
const CHARACTERS = ['BABA', 'KEKE', 'ME', 'FOFO', 'JIJI', 'IT', 'ANNI', 'BADBAD'];
const ANIMALS = ['CAT', 'FOX', 'BIRD', 'PANDA', 'OWL', 'DUCK', 'MOUSE', 'BEE'];

/** The same puzzle with our animals in the characters' parts. A name that letters can spell is part of the puzzle, and stays. */
export function withStandIns(puzzle: string): string {
  const scene = parseLevel(puzzle);
  const spelt = scene.spellable;
  const taken = new Set([...scene.nouns, ...spelt]);
  const cast = new Map<string, string>();
  for (const [place, character] of CHARACTERS.entries()) {
    if (!scene.nouns.includes(character) || spelt.includes(character)) continue;
    const animal = [ANIMALS[place], ...ANIMALS.toReversed()].find((one) => !taken.has(one));
    if (!animal) continue;
    taken.add(animal);
    cast.set(character, animal).set(character.toLowerCase(), animal.toLowerCase());
  }
  const cells = scene.cells.map(
    (stack) => stack?.map((unit) => ({ ...unit, name: cast.get(unit.name) ?? unit.name })) ?? null,
  );
  return formatLevel({ ...scene, cells });
}
