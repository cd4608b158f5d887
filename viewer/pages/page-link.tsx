import type { VNode } from 'preact';
import type { Page } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { shortUrl } from '../urls.ts';

/** Opens a page's detail, and not the page. */
export function PageLink({ page }: { page: Page }): VNode {
  const { report, openPage } = useReportContext();
  return (
    <button type="button" class="link page-link" dir="ltr" onClick={() => openPage(page)}>
      {shortUrl(page.url, report.summary.startUrls)}
    </button>
  );
}
