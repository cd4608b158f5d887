import { is } from '../../profile/link-graph.ts';
import type { Target } from '../../profile/targets.ts';
import { type Deception, judgeLink, mayDeceive } from '../../urls/deception/index.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Audit, Cause, LinkAudit } from '../audit.ts';
import { GROUPS } from './messages.ts';

/** A footer link is the same on every page of a host, and is judged once. */
const judged = new WeakMap<Target, Map<string, Deception | undefined>>();

const deceptiveLink: LinkAudit = {
  // A URL in prose is not a link, and a warning about a fake site has to name that site.
  concerns: ({ url, text, element }, { graph }) =>
    element !== 'text' && (is(graph, url, 'outside') || is(graph, graph.end[url] ?? 0, 'outside') || mayDeceive(text)),

  judge({ link: { text: shown, element, role }, page, target, site }) {
    const { url, finalUrl, loops } = target;
    const text = element === 'a' ? shown : '';
    // A frame shows a page, into which a reader may type.
    const isAsset = role === 'asset' && !element.endsWith('frame');
    const known = judged.get(target) ?? new Map<string, Deception | undefined>();
    judged.set(target, known);
    const key = `${page && hostOf(page)} ${isAsset} ${text}`;
    if (!known.has(key)) {
      const redirectsTo = loops ? undefined : finalUrl;
      known.set(key, judgeLink({ url, text, page, isAsset, redirectsTo }, site.options.domains));
    }
    const deception = known.get(key);
    if (!deception) return undefined;
    const { message, phrase, ...evidence } = deception;
    return { kind: 'deceptive-link', url, message, phrase, evidence };
  },
};

const sameHost: Cause = (finding) =>
  finding.kind === 'deceptive-link' && isWebUrl(finding.evidence.destination)
    ? GROUPS.host(hostOf(finding.evidence.destination))
    : undefined;

export const audit: Audit = {
  kinds: ['deceptive-link'],
  judge: () => ({ link: deceptiveLink, causes: () => [sameHost] }),
};
