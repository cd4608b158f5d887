import type { Head } from '../../model/ports.ts';
import type { Validators } from '../../model/task.ts';
import { directivesIn } from '../../page/directives.ts';
import { fnv } from '../../util/hash.ts';

type Headers = Record<string, string>;

const CACHE_HEADER = /^(x-.*cache.*|.*cache-status|x-drupal-cache|x-nextjs-cache)$/;

/** Whether a shared cache says that it answered. Many say nothing. */
export function isCacheHit(headers: Headers): boolean {
  if (Number(headers.age) > 0) return true;
  return Object.entries(headers).some(
    ([name, value]) => CACHE_HEADER.test(name) && /\b(hit|stale|updating)\b|_HIT/i.test(value),
  );
}

export function hashDirectives(head: Head): number | undefined {
  const directives = directivesIn(head);
  return directives && fnv(JSON.stringify(directives));
}

export function validatorsOf(head: Head): Validators | undefined {
  const { etag, 'last-modified': lastModified } = head.headers;
  return etag || lastModified ? { etag, lastModified, directives: hashDirectives(head) } : undefined;
}
