import type { VNode } from 'preact';
import type { Report } from '../../crawler-core/model/index.ts';
import { compareReports, readCompared, readReport } from '../../crawler-core/report/index.ts';
import { siteKeyOf } from '../../crawler-core/urls/index.ts';
import { formatDate } from '../../viewer/format.ts';
import { t, tNodes } from '../../viewer/i18n/index.ts';
import { ReportView } from '../../viewer/report-view.tsx';
import { Choice } from '../../viewer/ui/choice.tsx';
import { EmptyState } from '../../viewer/ui/notices.tsx';
import { type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import { withStore } from '../dexie-store.ts';
import { crawlName } from '../ui/crawl-labels.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';
import { viewerFiles } from './viewer-files.ts';

async function compared(ids: number[]): Promise<Report> {
  const before = await withStore(Math.min(...ids), readCompared);
  const after = await withStore(Math.max(...ids), readReport);
  return { ...after, changes: compareReports(before, after) };
}

function Comparison({ id, chosen, others }: { id: number; chosen?: number; others: CrawlEntry[] }): VNode {
  const other = String(
    (others.find((each) => each.id === chosen) ?? others.find((each) => each.id < id) ?? others[0])?.id,
  );
  const choose = (otherId: string): void => location.assign(`#compare/${id}/${otherId}`);
  const options = others.map((each): [string, string] => [
    String(each.id),
    t('withCrawl', crawlName(each), formatDate(each.createdAt)),
  ]);
  const choice = (
    <div>
      <Choice label={t('theCrawlToCompareWith')} value={other} options={options} onChange={choose} />
    </div>
  );
  return (
    <Loaded result={useLoaded(() => compared([id, Number(other)]), [other])}>
      {(report) => <ReportView report={report} firstTab="changes" actions={choice} viewer={viewerFiles} />}
    </Loaded>
  );
}

/** `route` is `compare/ID`, or `compare/ID/OTHER` once the user has chosen the other crawl. */
export function ComparePage({ route }: { route: string }): VNode {
  const [, id = 0, chosen] = route.split('/').map(Number);
  return (
    <Loaded result={useLoaded(() => crawls.where('state').equals('done').reverse().toArray())}>
      {(done) => {
        const crawl = done.find((each) => each.id === id);
        // The earlier of the two is the baseline.
        const others = done.filter(
          (each) =>
            crawl &&
            each !== crawl &&
            siteKeyOf(each.url) === siteKeyOf(crawl.url) &&
            canBeBaseline(each.id < id ? each : crawl),
        );
        return others.length > 0 ? (
          <Comparison id={id} chosen={chosen} others={others} />
        ) : (
          <EmptyState title={t('nothingToCompareWith')}>
            {tNodes('noOtherCrawl', <a href={`#${id}`}>{t('goBack')}</a>)}
          </EmptyState>
        );
      }}
    </Loaded>
  );
}
