import type { VNode } from 'preact';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Finding, Mention } from '../../crawler-core/model/index.ts';
import { tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { Evidence } from './evidence.tsx';
import { Mentions } from './mentions.tsx';
import { ShowPage } from './show-page.tsx';

/** The places that link to a finding's URL: those on `page` if it has any, and otherwise all. */
export function placesOn({ evidence }: Finding, page?: string): { links: Mention[]; count: number } {
  const own = evidence.links.filter((link) => link.page === page);
  return own.length > 0 ? { links: own, count: own.length } : { links: evidence.links, count: evidence.linkCount };
}

/** A finding's whole evidence, the same on the screen, in print and in a ticket. */
export function FindingDetail({ finding, page }: { finding: Finding; page?: string }): VNode {
  const { kind, suggestion } = finding;
  const places = placesOn(finding, page);
  return (
    <>
      {suggestion && <p class="suggestion">{tNodes('didYouMean', <UrlLink url={suggestion} />)}</p>}
      {KINDS[kind].isOfPage && <ShowPage finding={finding} />}
      <Evidence finding={finding} />
      {(places.count > 0 || !KINDS[kind].isOfPage) && <Mentions finding={finding} {...places} />}
    </>
  );
}
