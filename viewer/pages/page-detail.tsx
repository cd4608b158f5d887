import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Page } from '../../crawler-core/model/index.ts';
import { nameViews, type Row, rowsOf } from '../../crawler-core/report/index.ts';
import { showView } from '../address.ts';
import { useReportContext } from '../context.ts';
import { Hops } from '../findings/hops.tsx';
import { paramsToShow } from '../findings/open-row.ts';
import { formatPercent } from '../format.ts';
import { say, t } from '../i18n/index.ts';
import { keyed } from '../i18n/translator.ts';
import { groupTitle, kindTitle } from '../labels.ts';
import { StatusBadge } from '../ui/badges.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { Modal } from '../ui/modal.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { type Term, Terms } from '../ui/terms.tsx';
import { UrlLink, UrlText } from '../ui/url.tsx';
import { shortUrl } from '../urls.ts';
import { formatRank } from './columns.tsx';
import { PageLink } from './page-link.tsx';

function PageList({ title, pages, empty }: { title: string; pages: Page[]; empty?: string }): VNode | null {
  if (pages.length === 0 && !empty) return null;
  return (
    <section>
      <h3>{title}</h3>
      {pages.length === 0 && <p class="muted">{empty}</p>}
      <ShowMore items={pages} first={8}>
        {(shown) => (
          <ol class="hops">
            {shown.map((page) => (
              <li key={page.url}>
                <StatusBadge status={page.status} /> <PageLink page={page} />
              </li>
            ))}
          </ol>
        )}
      </ShowMore>
    </section>
  );
}

function Facts({ page }: { page: Page }): VNode {
  const { pages } = useReportContext().report.summary;
  const facts: Term[] = [
    [t('status'), <StatusBadge status={page.status} />],
    [t('type'), page.contentType],
    [t('time'), page.ms !== undefined && t('nMs', page.ms)],
    [t('rank'), page.rank !== undefined && t('timesTheAveragePage', formatRank(page.rank, pages))],
    [t('relevance'), page.relevance !== undefined && formatPercent(page.relevance)],
    [t('searchEngines'), page.indexability ? t(`whyIndex_${keyed(page.indexability)}`) : page.noindex && t('keptOut')],
    [t('canonical'), page.canonical && <UrlText url={page.canonical} />],
    [t('alsoSeenAs'), page.views && say(nameViews(page.views))],
    [t('holds'), page.found?.map(({ text, views }) => t('withColon', `“${text}”`, say(nameViews(views)))).join('; ')],
  ];
  return <Terms class="facts" terms={facts} />;
}

function FindingLink({ row, page }: { row: Row; page: Page }): VNode {
  const { startUrls } = useReportContext().report.summary;
  const [{ kind, severity, url }] = row;
  const subject = row.length > 1 ? groupTitle(row[0]) : url !== page.url && shortUrl(url, startUrls);
  return (
    <li>
      <span class={`badge tone-${severity}`}>{kindTitle(kind)}</span>
      <LinkButton onClick={() => showView(paramsToShow(row))}>
        {subject && `${subject} – `}
        {say(row[0])}
      </LinkButton>
    </li>
  );
}

export function PageDetail({ page, onClose }: { page: Page; onClose(): void }): VNode {
  const { index, report } = useReportContext();
  const path = useMemo(() => index.pathTo(page), [index, page]);
  const linksIn = useMemo(() => index.linksIn(page), [index, page]);
  const linksOut = useMemo(() => index.linksOut(page), [index, page]);
  const redirects = useMemo(() => index.redirectsTo(page), [index, page]);
  const rows = rowsOf(index.findingsOn(page));
  // The dialog stays open from page to page, and would keep its scroll position.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    heading.current?.closest('dialog')?.scrollTo(0, 0);
  }, [page]);
  return (
    <Modal label={t('pageDetail')} class="page-detail" onClose={onClose}>
      <div key={page.url} class="stack evidence">
        <header>
          <div>
            <h2 ref={heading} tabIndex={-1} dir="auto">
              {page.title ?? shortUrl(page.url, report.summary.startUrls)}
            </h2>
            {/* Another site's URL may be unsafe to open. */}
            {page.inScope ? <UrlLink url={page.url} /> : <UrlText url={page.url} />}
          </div>
          <Button onClick={onClose}>{t('close')}</Button>
        </header>
        <Facts page={page} />
        {rows.length > 0 && (
          <section>
            <h3>{t('findings')}</h3>
            <ShowMore items={rows} first={5}>
              {(shown) => (
                <ul class="hops page-findings">
                  {shown.map((row) => (
                    <FindingLink key={row[0].id} row={row} page={page} />
                  ))}
                </ul>
              )}
            </ShowMore>
          </section>
        )}
        {page.hops && <Hops evidence={{ hops: page.hops }} />}
        <PageList title={t('shortestPathFromTheStart')} pages={path} empty={t('noPathFromTheStart')} />
        <PageList title={t('whatLinksHere', page.linksIn)} pages={linksIn} empty={t('noPageThatWasRead')} />
        <PageList title={t('whatRedirectsHere', redirects.length)} pages={redirects} />
        <PageList title={t('linksOut', linksOut.length)} pages={linksOut} empty={t('noneThatWereChecked')} />
      </div>
    </Modal>
  );
}
