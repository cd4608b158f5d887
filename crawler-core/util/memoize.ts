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

/** Caches a function of one object, for as long as that object lives. */
export function memoizeWeakly<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}
