// The entry point of each of `ThreadedParser`'s worker threads.
import { parentPort } from 'node:worker_threads';
import type { Source } from '../../crawler-core/model/index.ts';
import { plainParser } from '../../crawler-core/page/index.ts';

parentPort?.on('message', async ([id, source]: [number, Source]) => {
  parentPort?.postMessage([id, await plainParser.parse(source)]);
});
parentPort?.postMessage([]);
