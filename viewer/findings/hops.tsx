import type { ComponentType, VNode } from 'preact';
import type { Hop } from '../../crawler-core/model/index.ts';
import { t } from '../i18n/index.ts';
import { StatusBadge } from '../ui/badges.tsx';
import { UrlLink } from '../ui/url.tsx';

export function Hops({ evidence: { hops } }: { evidence: { hops: Hop[] } }): VNode | null {
  // A malformed link was never requested.
  if (hops.length === 0) return null;
  const isLoop = hops.slice(0, -1).some(({ url }) => url === hops.at(-1)?.url);
  return (
    <section>
      <h3>{hops.length === 1 ? t('request') : t('requests')}</h3>
      <HopList hops={hops} Url={UrlLink} unanswered={isLoop ? t('again') : undefined} />
    </section>
  );
}

interface HopListProps {
  hops: Hop[];
  Url: ComponentType<{ url: string }>;
  /** The label for a hop with no status, in chains where that may mean that it was never requested. */
  unanswered?: string;
}

export function HopList({ hops, Url, unanswered }: HopListProps): VNode {
  return (
    <ol class="hops">
      {hops.map(({ url, status, via }, index) => (
        <li key={index}>
          {status === null && unanswered ? <span class="badge">{unanswered}</span> : <StatusBadge status={status} />}
          <span>
            <Url url={url} /> {via && <span class="muted">{t(`via_${via}`)}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
