import type { RawFinding } from '../../audits/kind-info.ts';
import { unpackLinks } from '../../model/packed-links.ts';
import type { Mention } from '../../model/report.ts';
import { batches, STARTS, scan } from '../../model/tables.ts';
import { is } from '../../profile/link-graph.ts';
import { loadLinks, type PageLinks } from '../../profile/links.ts';
import { loadTargets } from '../../profile/targets.ts';
import { copyText } from '../../util/copy-text.ts';
import { listOf, type ReportDraft } from './draft.ts';
import type { BehindMissingPages } from './missing-pages.ts';

async function judgeLists(
  { store, site, judges, findings, skips, findingsByUrl }: ReportDraft,
  lists: PageLinks[],
  notJudged: Set<string>,
  { countsLinks }: BehindMissingPages,
): Promise<void> {
  const linkAudits = judges.flatMap(({ link }) => link ?? []);
  const toJudge = lists.flatMap(({ id, url, links }) =>
    links.flatMap((link) => {
      const audits = linkAudits.filter((audit) => audit.concerns(link, site, id));
      return audits.length > 0 || findingsByUrl.has(link.url)
        ? { link, audits, id, page: id === STARTS ? undefined : url }
        : [];
    }),
  );
  const wanted = new Set(toJudge.flatMap(({ link, audits }) => (audits.length > 0 ? link.url : [])));
  const targets = await loadTargets(store, await store.get('visits', [...wanted]));

  for (const { link, audits, id, page } of toJudge) {
    const { text, line, element, section } = link;
    const mention = (): Mention | undefined =>
      page === undefined
        ? undefined
        : { page, text: copyText(text), line, element, section: section && copyText(section) };
    const add = (raw: RawFinding): void => {
      if (countsLinks(id, raw.kind)) findings.add(raw, mention());
    };
    findingsByUrl.get(link.url)?.forEach(add);
    const target = targets.get(link.url);
    for (const raw of target ? audits.flatMap((audit) => listOf(audit.judge({ link, page, target, site }))) : []) {
      if (raw.kind === 'not-judged') {
        if (!notJudged.has(raw.url)) skips.add(raw.reason, raw.url);
        notJudged.add(raw.url);
      } else add(raw);
    }
  }
}

/** Runs the audits that judge a link, and adds to every finding the places that link to it. */
export async function judgeLinks(draft: ReportDraft, behind: BehindMissingPages): Promise<void> {
  const { store, site, skips, findingsByUrl } = draft;
  const { graph, options } = site;
  const notJudged = new Set<string>();
  // With `--checks links`, only the few links that are at fault need unpacking.
  const isWanted = (target: number, page: number): boolean =>
    options.checks === 'all' || findingsByUrl.has(target) || is(graph, page, 'mayLackAnchor');
  const pages: number[] = [];
  for (const [id, depth] of graph.depth.entries()) {
    if (depth === -1 || is(graph, id, 'tool')) continue;
    if (graph.links.of(id).some((target) => isWanted(target, id))) pages.push(id);
  }
  for await (const lists of loadLinks(store, pages, isWanted)) await judgeLists(draft, lists, notJudged, behind);

  for await (const sitemaps of scan(store, 'sitemaps', 1)) {
    for (const { url, targets, details, problem } of sitemaps) {
      if (problem) skips.add(problem, url);
      for (const links of batches(unpackLinks(targets, details)))
        await judgeLists(draft, [{ id: -1, url, links }], notJudged, behind);
    }
  }
}
