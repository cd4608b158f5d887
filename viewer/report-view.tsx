import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useMemo, useRef } from 'preact/hooks';
import type { Report } from '../crawler-core/model/index.ts';
import { rowCountsOf, sightOf, unsafeUrls, type Viewer } from '../crawler-core/report/index.ts';
import { changeView, hashOf, showView, type TabName, useAddress, type ViewParams } from './address.ts';
import { ChangesTab } from './changes-tab.tsx';
import { type FindingTools, ReportContext, useReportContext, ViewContext } from './context.ts';
import { ExportMenu } from './export-menu.tsx';
import { FindingsTab } from './findings/findings-tab.tsx';
import { formatDate, formatDuration, formatNumber } from './format.ts';
import { t } from './i18n/index.ts';
import { InventoryTab } from './inventory-tab.tsx';
import { excerptLabel } from './labels.ts';
import { MapTab } from './map/map-tab.tsx';
import { isOfUrls, NotCheckedTab } from './not-checked-tab.tsx';
import { OverviewTab } from './overview/overview-tab.tsx';
import { PageDetail } from './pages/page-detail.tsx';
import { PagesTab } from './pages/pages-tab.tsx';
import { useReaderPlace } from './reader-place.ts';
import { SightBanner } from './sight-banner.tsx';
import { SiteIndex } from './site-index.ts';
import { Banner } from './ui/notices.tsx';
import { PageHeading } from './ui/page-heading.tsx';
import { type Tab, Tabs } from './ui/tabs.tsx';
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
  /** Loads the viewer's own files, for an export as HTML. */
  viewer(): Promise<Viewer>;
}

export function ReportView({
  report,
  firstTab = report.excerpt ? 'findings' : 'overview',
  actions,
  step,
  tools,
  viewer,
}: Props): VNode {
  const { summary } = report;
  const [error] = useErrorBoundary();
  const context = useMemo(() => ({ report, index: new SiteIndex(report), tools }), [report, tools]);
  const unsafe = useMemo(() => unsafeUrls(report), [report]);
  if (error) return <Banner tone="error">{t('thisReportCannotBeShown', String(error))}</Banner>;

  return (
    <ReportContext.Provider value={context}>
      <UnsafeUrls.Provider value={unsafe}>
        <div class="stack">
          <PageHeading
            title={titleOf(summary.startUrls)}
            detail={t('crawledIn', formatDate(summary.startedAt), formatDuration(summary.seconds))}
            actions={
              <>
                {actions}
                <ExportMenu viewer={viewer} />
              </>
            }
          />
          {report.excerpt && <Banner tone="notice">{t('partOfAReport', excerptLabel(report.excerpt))}</Banner>}
          <SightBanner sight={sightOf(report)} ending={summary.ending}>
            {step}
          </SightBanner>
          <ReportTabs firstTab={firstTab} />
        </div>
      </UnsafeUrls.Provider>
    </ReportContext.Provider>
  );
}

function tabsOf({ summary, pages, coverage, changes }: Report): Tab<TabName>[] {
  const rows = Object.values(rowCountsOf(summary)).reduce((sum, count) => sum + count);
  const skipped = coverage.skipped.filter(isOfUrls).reduce((sum, { count }) => sum + count, 0);
  return [
    { name: 'overview', label: t('overview'), panel: <OverviewTab /> },
    { name: 'findings', label: t('findings'), badge: formatNumber(rows), panel: <FindingsTab /> },
    ...(changes ? [{ name: 'changes' as const, label: t('changes'), panel: <ChangesTab changes={changes} /> }] : []),
    // It lists files and other sites too, so a bare number would contradict the count of pages.
    { name: 'pages', label: t('pages'), badge: t('nUrls', pages.length), panel: <PagesTab /> },
    { name: 'map', label: t('map'), panel: <MapTab /> },
    { name: 'inventory', label: t('inventory'), panel: <InventoryTab /> },
    {
      name: 'not-checked',
      label: t('notChecked'),
      badge: skipped > 0 ? formatNumber(skipped) : undefined,
      panel: <NotCheckedTab coverage={coverage} />,
    },
  ];
}

function ReportTabs({ firstTab }: { firstTab: TabName }): VNode {
  const { report, index } = useReportContext();
  const { params, visit } = useAddress();
  const tabs = useMemo(() => tabsOf(report), [report]);
  const tab = tabs.find(({ name }) => name === params.tab)?.name ?? firstTab;
  // A tab is drawn again only when its own parameters change, which opening a page's detail does not do.
  const lastShown = useRef<Partial<Record<TabName, ViewParams>>>({}).current;
  const { page: pageUrl, ...shown } = { ...params, tab };
  if (hashOf('', shown) !== hashOf('', lastShown[tab])) lastShown[tab] = shown;
  useReaderPlace(visit);
  const page = pageUrl && index.pageAt(pageUrl);
  return (
    <>
      <Tabs
        label={t('report')}
        selected={tab}
        onSelect={(name) => showView(lastShown[name] ?? { tab: name }, 'stay')}
        tabs={tabs.map((each) => ({
          ...each,
          panel: <ViewContext.Provider value={lastShown[each.name] ?? {}}>{each.panel}</ViewContext.Provider>,
        }))}
      />
      {page && <PageDetail page={page} onClose={() => changeView({ page: undefined })} />}
    </>
  );
}

function titleOf(startUrls: string[]): string {
  const first = siteName(startUrls[0] ?? t('report'));
  return startUrls.length > 1 ? t('siteAndMore', first, startUrls.length - 1) : first;
}
