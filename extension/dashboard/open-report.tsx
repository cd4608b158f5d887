import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Report } from '../../crawler-core/model/index.ts';
import { MAX_REPORT_BYTES, parseReport } from '../../crawler-core/report/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ReportView } from '../../viewer/report-view.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { OpenFileButton } from '../ui/open-file-button.tsx';
import { viewerFiles } from './viewer-files.ts';

/** Kept until the tab is closed or reloaded, so that Back and Forward find it again. */
let lastOpened: Report | undefined;

export function OpenReport(): VNode {
  const [report, setReport] = useState(lastOpened);
  lastOpened = report;
  const button = (
    <OpenFileButton maxBytes={MAX_REPORT_BYTES} onOpen={async (text, name) => setReport(parseReport(text, name))}>
      {t('chooseAFile')}
    </OpenFileButton>
  );
  return report ? (
    <ReportView key={report} report={report} actions={button} viewer={viewerFiles} />
  ) : (
    <div class="stack">
      <PageHeading title={t('openAReport')} />
      <div class="card stack empty open-report">
        <p class="muted">{t('openReportDetail')}</p>
        {button}
      </div>
    </div>
  );
}
