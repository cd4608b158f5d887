import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Report } from '../crawler-core/model/index.ts';
import type { Viewer } from '../crawler-core/report/index.ts';
import { FORMATS, type FormatName, sourceOf } from '../crawler-core/report/index.ts';
import { t } from './i18n/index.ts';
import { ActionError, useAction } from './ui/action.tsx';
import { saveFile } from './ui/save-file.ts';

const CHOICES: [format: FormatName, label: string, detail: string, ending: string, type: string][] = [
  ['html', 'HTML', t('export_html'), '.html', 'text/html'],
  ['csv', 'CSV', t('export_csv'), '.csv', 'text/csv'],
  ['markdown', 'Markdown', t('export_markdown'), '.md', 'text/markdown'],
  ['json', 'JSON', t('export_json'), '.json', 'application/json'],
  ['junit', 'JUnit', t('export_junit'), '-junit.xml', 'application/xml'],
  ['sitemap', t('sitemap'), t('export_sitemap'), '-sitemap.xml', 'application/xml'],
];

export function ExportMenu({ report, viewer }: { report: Report; viewer?(): Promise<Viewer> }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const action = useAction();
  const close = (): void => menu.current?.removeAttribute('open');
  const leave = (): void => {
    close();
    menu.current?.querySelector('summary')?.focus();
  };

  async function save(format: FormatName, ending: string, type: string): Promise<void> {
    const parts: string[] = [];
    for await (const part of FORMATS[format](sourceOf(report), { viewer: viewer as () => Promise<Viewer> }))
      parts.push(part);
    const {
      startUrls: [url = ''],
      startedAt,
    } = report.summary;
    saveFile(`linksift-${new URL(url).hostname}-${startedAt.slice(0, 10)}${ending}`, type, parts);
    leave();
  }

  return (
    <details
      ref={menu}
      class="menu"
      onKeyDown={({ key }) => key === 'Escape' && leave()}
      onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || close()}
    >
      <summary class="button">{t('export')}</summary>
      <div class="card">
        {CHOICES.filter(([format]) => format !== 'html' || viewer).map(([format, label, detail, ending, type]) => (
          <button key={format} type="button" onClick={() => action.run(() => save(format, ending, type))}>
            <strong>{label}</strong> <span class="muted">{detail}</span>
          </button>
        ))}
        <ActionError action={action} />
      </div>
    </details>
  );
}
