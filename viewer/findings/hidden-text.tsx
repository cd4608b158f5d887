import type { VNode } from 'preact';
import type { HiddenTextEvidence } from '../../crawler-core/audits/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { trickName } from '../labels.ts';
import { UrlLink } from '../ui/url.tsx';
import { Passages } from './passages.tsx';

export function HiddenText({ evidence }: { evidence: HiddenTextEvidence }): VNode {
  return (
    <>
      {evidence.passages.map(({ trick, text, links }, index) => (
        <section key={index}>
          <h3>{t('hiddenBy', trickName(trick))}</h3>
          {text && <Passages text={[text]} />}
          {links.map((link) => (
            <p key={link}>{tNodes('linksTo', <UrlLink url={link} />)}</p>
          ))}
        </section>
      ))}
    </>
  );
}
