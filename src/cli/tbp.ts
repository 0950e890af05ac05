import { createInterface } from 'node:readline';
import { version } from '../../package.json';
import { Player } from '../games/blocks/tbp/player.ts';
import { printJson } from './terminal.ts';
import { thinkFlag } from './usage.ts';

/** In milliseconds. A referee that shares out the processor, or freezes the bot between turns, takes none of it away. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function tbp(flags: { readonly think?: string }): void {
  const player = new Player(thinkFlag(flags.think), processorTime);
  let pondering: NodeJS.Immediate | undefined;
  // In short spells, between which messages are heard.
  function ponder(): void {
    pondering = player.ponder() ? setImmediate(ponder) : undefined;
  }
  printJson({ type: 'info', name: 'Fewmoves', version, author: 'The Fewmoves project', features: [] });
  createInterface(process.stdin)
    .on('line', (line) => {
      const answer = player.hear(line);
      if (answer) printJson(answer);
      if (player.hasQuit) process.exit();
      clearImmediate(pondering);
      pondering = setImmediate(ponder);
    })
    .on('close', () => process.exit());
}
