import { problems } from './problems.ts';

const MAX_JSON_DEPTH = 32;

function checkDepth(text: string): void {
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    if (depth > MAX_JSON_DEPTH) throw problems.tooDeep({ max: MAX_JSON_DEPTH });
  }
}

/** Parses untrusted JSON, refusing deep nesting before it costs any memory. */
export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch {
    throw problems.notJson();
  }
}
