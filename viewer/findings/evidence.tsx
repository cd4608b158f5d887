import type { ComponentType, VNode } from 'preact';
import type { EvidenceByKind, Finding, Kind } from '../../crawler-core/model/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { BorrowedText } from './borrowed-text.tsx';
import { Cloaking } from './cloaking.tsx';
import { Deception } from './deception.tsx';
import { Doorway } from './doorway.tsx';
import { Duplicate } from './duplicate.tsx';
import { GeneratedText } from './generated-text.tsx';
import { HiddenText } from './hidden-text.tsx';
import { Hops } from './hops.tsx';
import { BadCanonical, BadHreflang, BadSitemapEntry, BadTitle, MixedContent } from './indexing.tsx';
import { JsOnlyContent } from './js-only-content.tsx';
import { SiteClone } from './site-clone.tsx';
import { Soft404 } from './soft-404.tsx';
import { SpiderTrap } from './spider-trap.tsx';

/** What each kind shows when its finding is opened, above the places that link to it. A new kind needs one row. */
const EVIDENCE: { [K in Kind]: ComponentType<{ evidence: EvidenceByKind[K] }> } = {
  'broken-link': Hops,
  'broken-fragment': MissingAnchor,
  cloaking: Cloaking,
  'deceptive-link': Deception,
  'js-only-content': JsOnlyContent,
  'redirect-chain': Hops,
  'redirect-loop': Hops,
  'soft-404': Soft404,
  unverified: Hops,
  'not-gone': Hops,
  'wrong-redirect': Hops,
  'not-indexable': () => null,
  'bad-canonical': BadCanonical,
  'bad-hreflang': BadHreflang,
  'bad-sitemap-entry': BadSitemapEntry,
  'bad-title': BadTitle,
  'mixed-content': MixedContent,
  'private-link': () => null,
  'hidden-text': HiddenText,
  doorway: Doorway,
  duplicate: Duplicate,
  'near-duplicate': Duplicate,
  'borrowed-text': BorrowedText,
  'generated-text': GeneratedText,
  'spider-trap': SpiderTrap,
  'site-clone': SiteClone,
};

export function Evidence<K extends Kind>({ finding }: { finding: Finding<K> }): VNode {
  const View: ComponentType<{ evidence: EvidenceByKind[K] }> = EVIDENCE[finding.kind];
  return <View evidence={finding.evidence} />;
}

function MissingAnchor({ evidence: { fragment, page } }: { evidence: EvidenceByKind['broken-fragment'] }): VNode {
  return (
    <section>
      <h3>{t('missingAnchor')}</h3>
      <p>{tNodes('hasNoElementWithTheId', <UrlLink url={page} />, <code dir="auto">{fragment}</code>)}</p>
    </section>
  );
}
