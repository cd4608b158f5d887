import type { VNode } from 'preact';
import type { BorrowedTextEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { Passages } from './passages.tsx';

export function BorrowedText({ evidence: { sources } }: { evidence: BorrowedTextEvidence }): VNode {
  return (
    <>
      {sources.map(({ url, share, words, passages }) => (
        <section key={url}>
          <h3>{tNodes('wordsAlsoOn', words, formatPercent(share), <UrlLink url={url} />)}</h3>
          <Passages text={passages} />
        </section>
      ))}
    </>
  );
}
