#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Problem } from '../core/problem.ts';
import { problems } from './problems.ts';
import { program } from './program.ts';
import { complain, EXIT_USAGE, fail } from './terminal.ts';
import { UsageError, wordParserError } from './usage.ts';

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return;
    // Commander has already printed the help that this code stands for.
    if (error.code !== 'commander.help') complain(wordParserError(error));
    process.exitCode = EXIT_USAGE;
  } else if (error instanceof UsageError) {
    complain(error.text);
    process.exitCode = EXIT_USAGE;
  } else {
    fail(error instanceof Problem ? error : problems.unexpected({ message: String(error) }));
  }
}

process.on('uncaughtException', (error) => {
  report(error);
  process.exit();
});
program.parseAsync().catch(report);
