// The entry of the one-file HTML report, which holds the report as JSON in `#report`.
import './ui/styles.css';
import type { Report } from '../crawler-core/model/index.ts';
import type { Viewer } from '../crawler-core/report/index.ts';
import { CommandStep } from './command-step.tsx';
import { t } from './i18n/index.ts';
import { ReportView } from './report-view.tsx';
import { mount } from './ui/mount.ts';
import { TopBar } from './ui/top-bar.tsx';
import { siteName } from './urls.ts';

const report: Report = JSON.parse(document.getElementById('report')?.textContent ?? '');

document.title = `${siteName(report.summary.startUrls[0] ?? '')} · ${t('reportTitle')}`;

/** The file holds the viewer, and so can write another like it. */
const viewer: Viewer = {
  script: document.currentScript?.textContent ?? '',
  style: document.querySelector('style')?.textContent ?? '',
};

mount(
  <>
    <TopBar />
    <main class="column">
      <ReportView report={report} viewer={async () => viewer} step={<CommandStep report={report} />} />
    </main>
  </>,
);
