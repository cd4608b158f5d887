import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { Page, Report } from '../crawler-core/model/index.ts';
import { rowCountsOf, sightOf, unsafeUrls, type Viewer } from '../crawler-core/report/index.ts';
import { ChangesTab } from './changes-tab.tsx';
import { type FindingTools, type Navigate, ReportContext, type TabName } from './context.ts';
import { ExportMenu } from './export-menu.tsx';
import { FindingsTab } from './findings/findings-tab.tsx';
import { formatDate, formatDuration } from './format.ts';
import { t } from './i18n/index.ts';
import { InventoryTab } from './inventory-tab.tsx';
import { MapTab } from './map/map-tab.tsx';
import { NotCheckedTab } from './not-checked-tab.tsx';
import { OverviewTab } from './overview/overview-tab.tsx';
import { PageDetail } from './pages/page-detail.tsx';
import { PagesTab } from './pages/pages-tab.tsx';
import { SightBanner } from './sight-banner.tsx';
import { SiteIndex } from './site-index.ts';
import { Banner } from './ui/notices.tsx';
import { PageHeading } from './ui/page-heading.tsx';
import { Tabs } from './ui/tabs.tsx';
import { UnsafeUrls } from './ui/url.tsx';
import { siteName } from './urls.ts';
import './report.css';

interface Props {
  report: Report;
  firstTab?: TabName;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** What the extension or the command line suggests doing, if the crawl did not see the whole site. */
  step?: ComponentChildren;
  tools?: FindingTools;
  /** Loads the viewer's own files. If it is given, the report can be exported as HTML. */
  viewer?(): Promise<Viewer>;
}

export function ReportView({ report, firstTab = 'overview', actions, step, tools, viewer }: Props): VNode {
  const { summary, pages, coverage, changes } = report;
  const [tab, setTab] = useState(firstTab);
  const [filters, setFilters] = useState<Partial<Record<TabName, string>>>({});
  const [page, openPage] = useState<Page>();
  const [error] = useErrorBoundary();
  const context = useMemo(() => ({ report, index: new SiteIndex(report), tools, openPage }), [report, tools]);
  const unsafe = useMemo(() => unsafeUrls(report), [report]);
  if (error) return <Banner tone="error">{t('thisReportCannotBeShown', String(error))}</Banner>;

  const navigate: Navigate = (name, filter = '') => {
    setTab(name);
    setFilters({ ...filters, [name]: filter });
  };
  const filterOf = (name: TabName) => ({
    filter: filters[name] ?? '',
    onFilter: (filter: string) => navigate(name, filter),
  });
  const skipped = coverage.skipped.reduce((sum, { count }) => sum + count, 0);
  return (
    <div class="stack">
      <PageHeading
        title={titleOf(summary.startUrls)}
        detail={t('crawledIn', formatDate(summary.startedAt), formatDuration(summary.seconds))}
        actions={
          <>
            {actions}
            <ExportMenu report={report} viewer={viewer} />
          </>
        }
      />
      <SightBanner sight={sightOf(report)} ending={summary.ending}>
        {step}
      </SightBanner>
      <ReportContext.Provider value={context}>
        <UnsafeUrls.Provider value={unsafe}>
          <Tabs<TabName>
            label={t('report')}
            selected={tab}
            onSelect={setTab}
            tabs={[
              { name: 'overview', label: t('overview'), panel: <OverviewTab navigate={navigate} /> },
              {
                name: 'findings',
                label: t('findings'),
                count: Object.values(rowCountsOf(summary)).reduce((sum, count) => sum + count),
                panel: <FindingsTab {...filterOf('findings')} />,
              },
              ...(changes
                ? [{ name: 'changes' as const, label: t('changes'), panel: <ChangesTab changes={changes} /> }]
                : []),
              { name: 'pages', label: t('pages'), count: pages.length, panel: <PagesTab {...filterOf('pages')} /> },
              { name: 'map', label: t('map'), panel: <MapTab /> },
              { name: 'inventory', label: t('inventory'), panel: <InventoryTab /> },
              {
                name: 'not-checked',
                label: t('notChecked'),
                count: skipped,
                panel: <NotCheckedTab coverage={coverage} />,
              },
            ]}
          />
          {page && <PageDetail page={page} onClose={() => openPage(undefined)} />}
        </UnsafeUrls.Provider>
      </ReportContext.Provider>
    </div>
  );
}

function titleOf(startUrls: string[]): string {
  const first = siteName(startUrls[0] ?? t('report'));
  return startUrls.length > 1 ? t('siteAndMore', first, startUrls.length - 1) : first;
}
