import type { VNode } from 'preact';
import type { BorrowedTextEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { PassageSection } from './passages.tsx';

export function BorrowedText({ evidence: { sources } }: { evidence: BorrowedTextEvidence }): VNode {
  return (
    <>
      {sources.map(({ url, share, words, passages }) => (
        <PassageSection
          key={url}
          title={tNodes('wordsAlsoOn', words, formatPercent(share), <UrlLink url={url} />)}
          text={passages}
        />
      ))}
    </>
  );
}
