import { liveQuery } from 'dexie';
import { useEffect, useState } from 'preact/hooks';
import { wordingOf } from '../../crawler-core/util/index.ts';
import { say } from '../../viewer/i18n/index.ts';

export type Loading<Value> =
  { state: 'loading' } | { state: 'ready'; value: Value } | { state: 'failed'; error: string };

/** Runs `load` once, and again whenever one of `inputs` changes. The last result stays until the next is there. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[] = []): Loading<Value> {
  const [result, setResult] = useState<Loading<Value>>({ state: 'loading' });
  useEffect(() => {
    load().then(
      (value) => setResult({ state: 'ready', value }),
      (error) => setResult({ state: 'failed', error: say(wordingOf(error)) }),
    );
  }, inputs);
  return result;
}

/** Like `useLoaded`, but runs the Dexie query again whenever the background changes what it read. */
export function useLive<Value>(query: () => Promise<Value>): Loading<Value> {
  const [result, setResult] = useState<Loading<Value>>({ state: 'loading' });
  useEffect(() => {
    const subscription = liveQuery(query).subscribe(
      (value) => setResult({ state: 'ready', value }),
      (error) => setResult({ state: 'failed', error: say(wordingOf(error)) }),
    );
    return () => subscription.unsubscribe();
  }, []);
  return result;
}
