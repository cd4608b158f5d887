import { type Ports, systemClock } from '../../crawler-core/model/index.ts';
import { webParser } from '../../crawler-core/page/index.ts';
import { AnswerGuard } from '../../crawler-core/workflows/index.ts';
import { seenSpaces } from './addresses.ts';
import { FetchTransport } from './fetch-transport.ts';
import { refCounted } from './ref-counted.ts';
import { TabRenderer } from './render/index.ts';

/** Crawls and checks share one transport, since two would reuse and clear each other's header rules. */
export const withTransport = refCounted(
  () => new FetchTransport(),
  (transport) => transport.close(),
);

/** Runs `work` with a transport, parser and clock. Only `startUrls`, which the user chose, may be private addresses. */
export function withPorts<Result>(
  startUrls: string[],
  { renders }: { renders: boolean },
  work: (ports: Omit<Ports, 'store'>) => Promise<Result>,
): Promise<Result> {
  const renderer = renders ? new TabRenderer() : undefined;
  return withTransport((unguarded) => {
    const transport = new AnswerGuard(unguarded, seenSpaces, startUrls);
    return work({ transport, renderer, parser: webParser, clock: systemClock });
  }).finally(() => renderer?.close());
}
