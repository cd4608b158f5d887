import type { VNode } from 'preact';
import type { Page } from '../../crawler-core/model/index.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { Card } from '../ui/card.tsx';

type Bar = [label: string, matches: (page: Page) => boolean, tone?: string];

const MAX_DEPTH_BAR = 5;
const isBetween = (value: number | null | undefined, min: number, bound: number): boolean =>
  typeof value === 'number' && value >= min && value < bound;

const STATUS: Bar[] = [
  [t('fine'), ({ status, hops }) => isBetween(status, 200, 300) && !hops, 'good'],
  [t('redirected'), ({ status, hops }) => isBetween(status, hops ? 200 : 300, 400), 'notice'],
  ['4xx', ({ status }) => isBetween(status, 400, 500), 'error'],
  ['5xx', ({ status }) => isBetween(status, 500, 1000), 'error'],
  [t('noAnswer'), ({ status }) => status === null, 'error'],
];
const DEPTH: Bar[] = [
  ['0–1', ({ depth }) => depth <= 1],
  ...[2, 3, 4].map((clicks): Bar => [`${clicks}`, ({ depth }) => depth === clicks]),
  [t('nOrMore', MAX_DEPTH_BAR), ({ depth }) => depth >= MAX_DEPTH_BAR, 'warning'],
];
const TIME: Bar[] = [
  [t('underSeconds', 0.1), ({ ms }) => isBetween(ms, 0, 100)],
  [t('underSeconds', 0.3), ({ ms }) => isBetween(ms, 100, 300)],
  [t('underSeconds', 1), ({ ms }) => isBetween(ms, 300, 1000)],
  [t('underSeconds', 3), ({ ms }) => isBetween(ms, 1000, 3000), 'warning'],
  [t('slower'), ({ ms }) => isBetween(ms, 3000, Number.POSITIVE_INFINITY), 'error'],
];

function Chart({ title, detail, bars, pages }: { title: string; detail: string; bars: Bar[]; pages: Page[] }): VNode {
  const rows = bars.map(([label, matches, tone]) => ({ label, tone, count: pages.filter(matches).length }));
  const max = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <Card title={title} detail={detail}>
      <dl class="chart">
        {rows.map(({ label, tone, count }) => (
          <div key={label} class={tone && `tone-${tone}`}>
            <dt>{label}</dt>
            <dd>
              <span class="bar" style={{ '--share': count / max, minWidth: count ? '3px' : 0 }} />
              {formatNumber(count)}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function Charts({ pages, own }: { pages: Page[]; own: Page[] }): VNode {
  return (
    <div class="charts">
      <Chart title={t('status')} detail={t('ofEveryUrlChecked')} bars={STATUS} pages={pages} />
      <Chart title={t('depth')} detail={t('pagesByClicksFromTheStart')} bars={DEPTH} pages={own} />
      <Chart title={t('responseTime')} detail={t('pagesAsTheCrawlSawThem')} bars={TIME} pages={own} />
    </div>
  );
}
