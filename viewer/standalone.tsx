// The entry of the one-file HTML report, which holds the report as JSON in `#report`.
import './ui/styles.css';
import type { Report } from '../crawler-core/model/index.ts';
import { CommandStep } from './command-step.tsx';
import { t } from './i18n/index.ts';
import { ReportView } from './report-view.tsx';
import { mount } from './ui/mount.ts';
import { TopBar } from './ui/top-bar.tsx';
import { siteName } from './urls.ts';

const report: Report = JSON.parse(document.getElementById('report')?.textContent ?? '');

document.title = `${siteName(report.summary.startUrls[0] ?? '')} · ${t('reportTitle')}`;

mount(
  <>
    <TopBar />
    <main class="column">
      <ReportView report={report} step={<CommandStep report={report} />} />
    </main>
  </>,
);
