import { render, type VNode } from 'preact';
import type { Finding } from '../../crawler-core/model/index.ts';
import type { Row } from '../../crawler-core/report/index.ts';
import { ReportContext, type ReportContextValue } from '../context.ts';
import { FindingDetail } from '../findings/finding-detail.tsx';
import { formatInstant } from '../format.ts';
import { say, t } from '../i18n/index.ts';
import { groupTitle, kindFix, kindTitle, severityName } from '../labels.ts';
import { IsOnPaper, ShowMore } from '../ui/show-more.tsx';
import { Terms } from '../ui/terms.tsx';
import { UnsafeUrls, UrlText } from '../ui/url.tsx';
import { siteName } from '../urls.ts';

function Member({ finding }: { finding: Finding }): VNode {
  const { id, url, reason } = finding;
  return (
    <section class="stack evidence">
      <header>
        <h2>
          <UrlText url={url} />
        </h2>
        <p>{say(finding)}</p>
        <p class="muted">{t('findingId', id)}</p>
        {reason !== undefined && <p>{t('ignoredBecause', reason)}</p>}
      </header>
      <FindingDetail finding={finding} />
    </section>
  );
}

/** One row, for a reader who has not got the report. */
function Sheet({ row, context }: { row: Row; context: ReportContextValue }): VNode {
  const [{ kind, severity }] = row;
  const { startUrls, startedAt } = context.report.summary;
  return (
    <article class="stack">
      <h1>
        {kindTitle(kind)} – {siteName(startUrls[0] ?? '')}
      </h1>
      <Terms
        class="facts"
        terms={[
          [t('severity'), severityName(severity)],
          [t('cause'), row.length > 1 && `${groupTitle(row[0])} (${t('nFindings', row.length)})`],
          [t('crawledByLinksift'), formatInstant(startedAt)],
          [t('whatToDo'), kindFix(kind)],
        ]}
      />
      <ShowMore items={row} first={row.length}>
        {(shown) => shown.map((finding) => <Member key={finding.id} finding={finding} />)}
      </ShowMore>
    </article>
  );
}

/** Draws a row's sheet outside the document, with no buttons and no list folded. */
export function drawSheet(row: Row, context: ReportContextValue, unsafe: ReadonlySet<string>): HTMLElement {
  const sheet = document.createElement('div');
  sheet.className = 'sheet';
  render(
    <ReportContext.Provider value={{ ...context, tools: undefined }}>
      <UnsafeUrls.Provider value={unsafe}>
        <IsOnPaper.Provider value={true}>
          <Sheet row={row} context={context} />
        </IsOnPaper.Provider>
      </UnsafeUrls.Provider>
    </ReportContext.Provider>,
    sheet,
  );
  return sheet;
}
