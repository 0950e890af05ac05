import { writeSync } from 'node:fs';
import type { Bilingual, Language } from '../core/language.ts';
import { excerpt, type ProblemData } from '../core/problem.ts';

const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

const STDOUT = 1;
const STDERR = 2;

function localLanguage({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  // Windows has no such variables. Elsewhere `Intl` is left alone, since it takes milliseconds to start.
  const system = (): string => (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return /^zh/i.test(LC_ALL || LC_MESSAGES || LANG || system()) ? 'zh' : 'en';
}

export const language = localLanguage(process.env);

export const say = (text: Bilingual): string => text[language];

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

/**
 * Writes at once, unlike `process.stdout`. A batch of searches never yields to the event loop, so a stream would hold
 * its answers back, and would not notice that the reader has gone.
 */
function write(descriptor: number, text: string): void {
  if (process.platform === 'win32') {
    // Only the stream converts text for a Windows console.
    const stream = descriptor === STDOUT ? process.stdout : process.stderr;
    stream.write(text);
    if (errorCode(stream.errored) === 'EPIPE') process.exit();
    return;
  }
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += writeSync(descriptor, bytes, sent);
    } catch (error) {
      if (errorCode(error) === 'EPIPE') process.exit();
      if (errorCode(error) !== 'EAGAIN') throw error;
      // The pipe is full: sleep a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export const print = (text: string): void => write(STDOUT, `${text}\n`);

export const printJson = (value: object): void => print(JSON.stringify(value));

export const complain = (text: Bilingual): void => write(STDERR, `fewmoves: ${say(text)}\n`);

/** Where an input stands in its file. */
export interface Place {
  readonly line: number;
  /** Where there are several. */
  readonly file?: string;
  readonly title?: string;
}

function whereIs({ line, file }: Place): Bilingual {
  if (file === undefined) return { en: `line ${line}`, zh: `第 ${line} 行` };
  const place = printable(line > 1 ? `${file}:${line}` : file);
  return { en: place, zh: place };
}

/** Reports a cause on standard error. The command goes on, and ends with exit code 1. */
export function fail({ text }: ProblemData, place?: Place): void {
  const name = place?.title ? ` (${excerpt(place.title, 60)})` : '';
  const where = place && whereIs(place);
  complain(where ? { en: `${where.en}${name}: ${text.en}`, zh: `${where.zh}${name}：${text.zh}` } : text);
  process.exitCode = EXIT_FAILURE;
}

/** Replaces the terminal's current line. */
export const showStatus = (text: string): void => write(STDERR, `\r\u001b[K${text}`);

/** A file's text must not be able to send commands to the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
