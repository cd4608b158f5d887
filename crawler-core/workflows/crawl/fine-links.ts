import { KINDS } from '../../audits/kinds.ts';
import { linkKeyOf } from '../../model/anchors.ts';
import { isSuccess } from '../../model/head.ts';
import type { Store } from '../../model/tables.ts';
import { scan } from '../../model/tables.ts';
import { loadLinks } from '../../profile/links.ts';

/** Whether each outside link that a finished crawl requested is fine, for a cache that spares its host the next time. */
export async function judgeOutsideLinks(store: Store): Promise<Map<string, boolean>> {
  const faulty = new Set<string>();
  for await (const rows of scan(store, 'findings'))
    for (const { finding } of rows) if (!KINDS[finding.kind].isOfPage) faulty.add(finding.url);

  const outside = new Map<number, { url: string; isFine: boolean }>();
  for await (const rows of scan(store, 'pages')) {
    for (const { urlId, page } of rows) {
      const { url, status, unseen, inScope } = page;
      if (!inScope) outside.set(urlId, { url, isFine: isSuccess(status ?? 0) && !unseen && !faulty.has(url) });
    }
  }

  const verdicts = new Map<string, boolean>();
  for await (const lists of scan(store, 'links')) {
    const ids = lists.flatMap(({ id, targets }) => (targets.some((target) => outside.has(target)) ? id : []));
    for await (const pages of loadLinks(store, ids, (target) => outside.has(target))) {
      for (const { url: id, fragment } of pages.flatMap(({ links }) => links)) {
        const { url = '', isFine = false } = outside.get(id) ?? {};
        const key = linkKeyOf({ url, fragment });
        verdicts.set(key, isFine && !faulty.has(key));
      }
    }
  }
  return verdicts;
}
