import { KINDS } from '../../audits/kinds.ts';
import type { Controls } from '../../crawl/loop.ts';
import { isSuccess } from '../../model/head.ts';
import type { Ports } from '../../model/ports.ts';
import type { Finding, Kind } from '../../model/report.ts';
import { obstacleAt } from '../../model/sight.ts';
import { SKIP_REASONS } from '../../model/skip-reasons.ts';
import { type Store, scan } from '../../model/tables.ts';
import { loadTargets, type Target } from '../../profile/targets.ts';
import { readFindings } from '../../report/read.ts';
import { type DomainLists, unwrap } from '../../urls/deception/index.ts';
import { withoutPasswords } from '../../urls/passwords.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import type { Worded } from '../../util/phrases.ts';
import { createCrawl, runCrawl } from '../crawl/run.ts';
import { writeReport } from '../judge/write-report.ts';
import { CHECKS } from './messages.ts';
import type { LinkVerdict } from './verdict.ts';

export interface CheckRequest {
  links: { url: string; acts: boolean }[];
  /** The URL of the page that has the links. It decides whether private addresses may be requested. */
  page: string;
  domains: DomainLists;
}

/** A page that is gone though it answers is a broken link too. The other detectors have no part in a verdict. */
const disabledKinds = (): Kind[] =>
  Object.values(KINDS)
    .filter(({ kind, isLinkCheck }) => !isLinkCheck && kind !== 'soft-404')
    .map(({ kind }) => kind);

const notChecked = (why: Worded): LinkVerdict => ({ state: 'not-checked', ...why });
const STOPPED = notChecked(CHECKS.stopped());

/** Returns the URL to request, or a verdict that says why there is none. */
function addressOf({ url, acts }: CheckRequest['links'][number], domains: DomainLists): string | LinkVerdict {
  const destination = URL.canParse(url) ? new URL(unwrap(url)) : undefined;
  if (!destination || !isWebUrl(destination.href)) return notChecked(SKIP_REASONS['not-http']());
  if (acts) return notChecked(SKIP_REASONS.action());
  if (entryFor(destination.href, domains.blocked)) return notChecked(CHECKS.blocked());
  return withoutPasswords(Object.assign(destination, { username: '', password: '', hash: '' }).href);
}

async function verdictOf({ end }: Target, findings: Finding[], store: Store): Promise<LinkVerdict> {
  const broken = findings.find(({ kind }) => KINDS[kind].isDeadLink);
  if (broken) return { state: 'broken', message: broken.message, phrase: broken.phrase };
  const refused = findings.find(({ kind }) => KINDS[kind].isInconclusive);
  if (refused) return { state: 'unverified', message: refused.message, phrase: refused.phrase };
  // If the last redirect was not followed, the verdict depends on why its target was skipped.
  const [last] = end.outcome === 'answered' && end.redirect ? await store.get('visits', [end.redirect.to]) : [end];
  if (!last) return STOPPED;
  const obstacle = obstacleAt(last);
  if (obstacle === 'scripts') return notChecked(SKIP_REASONS['script-shell']());
  if (last.outcome === 'answered' && last === end && isSuccess(last.status) && !obstacle) {
    return { state: 'fine', ...CHECKS.fine(String(last.status)) };
  }
  if (last.outcome === 'answered') {
    return { state: 'unverified', ...CHECKS.notItsPage(String(last.status)) };
  }
  // A failure that produced no finding was not the link's fault.
  if (last.outcome !== 'skipped') return notChecked(SKIP_REASONS.offline());
  const isGuarded = last.reason === 'private-address';
  return notChecked(isGuarded ? CHECKS.private() : SKIP_REASONS[last.reason]());
}

async function readVerdicts(store: Store, asked: Set<string>): Promise<Map<string, LinkVerdict>> {
  const findings = new Map<string, Finding[]>();
  for await (const batch of readFindings(store)) {
    for (const finding of batch) findings.set(finding.url, [...(findings.get(finding.url) ?? []), finding]);
  }
  const verdicts = new Map<string, LinkVerdict>();
  for await (const visits of scan(store, 'visits')) {
    const starts = visits.filter(({ url }) => asked.has(url));
    for (const target of (await loadTargets(store, starts)).values()) {
      const verdict = { ...(await verdictOf(target, findings.get(target.url) ?? [], store)) };
      if (target.end.outcome === 'answered') verdict.status = target.end.status;
      if (target.finalUrl !== target.url) verdict.endsAt = target.finalUrl;
      verdicts.set(target.url, verdict);
    }
  }
  return verdicts;
}

/** Checks one page's links as a crawl would, in an empty store. Returns a verdict for each link, in order. */
export async function checkLinks(ports: Ports, request: CheckRequest, controls?: Controls): Promise<LinkVerdict[]> {
  const { links, page, domains } = request;
  const addresses = links.map((link) => addressOf(link, domains));
  const startUrls = addresses.filter((address) => typeof address === 'string');
  let verdicts = new Map<string, LinkVerdict>();
  if (startUrls.length > 0) {
    await createCrawl(ports, {
      startUrls,
      mode: 'check',
      foundOn: page,
      disabled: disabledKinds(),
      render: 'off',
      domains,
    });
    await runCrawl(ports, controls);
    await writeReport(ports.store);
    verdicts = await readVerdicts(ports.store, new Set(startUrls));
  }
  return addresses.map((address) => (typeof address === 'string' ? (verdicts.get(address) ?? STOPPED) : address));
}
