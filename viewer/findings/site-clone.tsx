import type { VNode } from 'preact';
import type { SiteCloneEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t, tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { Passages } from './passages.tsx';

export function SiteClone({ evidence }: { evidence: SiteCloneEvidence }): VNode {
  const { original, scores, sameForm, asksForPassword, formAction, passages } = evidence;
  return (
    <>
      {asksForPassword && (
        <section>
          <h3>{t('asksForAPassword')}</h3>
          <p>
            <strong>{t('doNotSignInThere')}</strong> {sameForm && t('sameForm')}{' '}
            {formAction && tNodes('whatIsTypedGoesTo', <code dir="ltr">{formAction}</code>)}
          </p>
        </section>
      )}
      <section>
        <h3>{t('theOriginal')}</h3>
        <p>
          <UrlLink url={original.url} /> <bdi class="muted">{original.title}</bdi>
        </p>
        <p>
          {tNodes(
            'cloneLikeness',
            <strong>{formatPercent(scores.text)}</strong>,
            <strong>{formatPercent(scores.structure)}</strong>,
          )}
        </p>
      </section>
      {passages.length > 0 && (
        <section>
          <h3>{t('copiedPassages')}</h3>
          <Passages text={passages} />
        </section>
      )}
    </>
  );
}
