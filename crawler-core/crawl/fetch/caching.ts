import type { Validators } from '../../model/task.ts';

type Headers = Record<string, string>;

const CACHE_HEADER = /^(x-.*cache.*|.*cache-status|x-drupal-cache|x-nextjs-cache)$/;

/** Whether a shared cache says that it answered. Many say nothing. */
export function isCacheHit(headers: Headers): boolean {
  if (Number(headers.age) > 0) return true;
  return Object.entries(headers).some(
    ([name, value]) => CACHE_HEADER.test(name) && /\b(hit|stale|updating)\b|_HIT/i.test(value),
  );
}

export const validatorsOf = ({ etag, 'last-modified': lastModified }: Headers): Validators | undefined =>
  etag || lastModified ? { etag, lastModified } : undefined;
