import { formatLevel, parseLevel } from './notation.ts';

/** A level's text without its solution, and what its headers said. */
export function takeApart(text: string): { puzzle: string; title?: string; solution?: string } {
  const scene = parseLevel(text);
  const { solution, ...headers } = scene.headers;
  return { puzzle: formatLevel({ ...scene, headers }), title: headers.title, solution };
}
