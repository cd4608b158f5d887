import type { VNode } from 'preact';
import type { SiteCloneEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t, tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { PassageSection } from './passages.tsx';

export function SiteClone({ evidence }: { evidence: SiteCloneEvidence }): VNode {
  const { original, scores, sameForm, asksForPassword, formAction, passages } = evidence;
  const inText = <strong>{formatPercent(scores.text)}</strong>;
  const inStructure = <strong>{formatPercent(scores.structure)}</strong>;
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
        <p>{tNodes('cloneLikeness', inText, inStructure)}</p>
      </section>
      {passages.length > 0 && <PassageSection title={t('copiedPassages')} text={passages} />}
    </>
  );
}
