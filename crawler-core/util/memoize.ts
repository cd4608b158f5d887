import { copyText } from './copy-text.ts';

const MAX_ENTRIES = 20_000;

/** Caches a function of one or two strings, by default by its first. The cache is emptied whenever it is full. */
export function memoize<Args extends [string, string?], Value>(
  compute: (...args: Args) => Value,
  keyOf: (...args: Args) => string = (...args) => args[0],
): (...args: Args) => Value {
  const cache = new Map<string, Value>();
  return (...args) => {
    const key = keyOf(...args);
    const cached = cache.get(key);
    if (cached !== undefined || cache.has(key)) return cached as Value;
    if (cache.size >= MAX_ENTRIES) cache.clear();
    const value = compute(...args);
    cache.set(copyText(key), value);
    return value;
  };
}
