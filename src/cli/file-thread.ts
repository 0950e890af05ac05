// The entry point of each thread that `solveSideBySide` starts.
import { parentPort, workerData } from 'node:worker_threads';
import { type Job, solveNext } from './job.ts';

for (let done = await solveNext(workerData as Job); done; done = await solveNext(workerData as Job)) {
  parentPort?.postMessage(done);
}
