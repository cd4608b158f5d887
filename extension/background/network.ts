import type { Transport } from '../../crawler-core/model/index.ts';
import { AnswerGuard } from '../../crawler-core/workflows/index.ts';
import { seenSpaces } from './addresses.ts';
import { FetchTransport } from './fetch-transport.ts';
import { refCounted } from './ref-counted.ts';

/** A transport clears and numbers the session rules as its own, so crawls and checks must use the same one. */
export const withTransport = refCounted(
  () => new FetchTransport(),
  (transport) => transport.close(),
);

/** For work that goes where pages lead it. `startUrls` are those that the user chose, which may be private. */
export const withGuardedTransport = <Result>(
  startUrls: string[],
  work: (transport: Transport) => Promise<Result>,
): Promise<Result> => withTransport((transport) => work(new AnswerGuard(transport, seenSpaces, startUrls)));
