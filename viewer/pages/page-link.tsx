import type { VNode } from 'preact';
import type { Page } from '../../crawler-core/model/index.ts';
import { changeView } from '../address.ts';
import { useReportContext } from '../context.ts';
import { shortUrl, withoutMiddle } from '../urls.ts';

/** Opens a page's detail, and not the page. */
export function PageLink({ page: { url }, maxLength }: { page: Page; maxLength?: number }): VNode {
  const name = shortUrl(url, useReportContext().report.summary.startUrls);
  return (
    <button type="button" class="link page-link" dir="ltr" onClick={() => changeView({ page: url })}>
      {maxLength ? withoutMiddle(name, maxLength) : name}
    </button>
  );
}
