import type { ComponentChildren, VNode } from 'preact';
import type { Ending } from '../crawler-core/model/index.ts';
import type { Sight } from '../crawler-core/report/index.ts';
import { say, t } from './i18n/index.ts';
import { keyed } from './i18n/translator.ts';
import { sightTitle } from './labels.ts';
import { Banner } from './ui/notices.tsx';
import { UrlText } from './ui/url.tsx';

interface Props {
  sight: Sight;
  ending: Ending;
  /** The suggested next step. */
  children: ComponentChildren;
}

/** Says that a crawl did not see the whole site, and why. */
export function SightBanner({ sight, ending, children }: Props): VNode | null {
  if (sight.extent === 'all') return null;
  const reason = ending.kind === 'unreadable' ? say({ message: ending.reason, phrase: ending.phrase }) : undefined;
  const cause = sight.isOutsideOnly ? t('internetWasOutOfReach') : t(`unseen_${keyed(sight.cause)}`);
  const suspects = (ending.kind === 'refused' && ending.after) || [];
  return (
    <Banner tone={sight.extent === 'none' ? 'error' : 'warning'}>
      <div class="sight">
        <h2>{sightTitle(sight)}</h2>
        <p>{reason && sight.cause === 'other' ? reason : cause}</p>
        {reason && sight.cause === 'outage' && <p class="muted">{reason}</p>}
        {suspects.length > 0 && (
          <details class="muted" open={suspects.length === 1}>
            <summary>{t('requestsJustBefore')}</summary>
            {/* Not links, since one of them may log the reader out. */}
            {suspects.map((url) => (
              <p key={url}>
                <UrlText url={url} />
              </p>
            ))}
          </details>
        )}
      </div>
      {children}
    </Banner>
  );
}
