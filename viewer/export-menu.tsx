import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Report } from '../crawler-core/model/index.ts';
import { FORMATS, type FormatName, type Viewer } from '../crawler-core/report/index.ts';
import { t } from './i18n/index.ts';
import { saveExport } from './save-export.ts';
import { ActionError, useAction } from './ui/action.tsx';

const CHOICES = Object.entries(FORMATS).flatMap(([name, { download, needsViewer }]) => {
  if (!download) return [];
  // The other labels are proper names, which need no translation.
  const label = { sitemap: t('sitemap'), 'pages-csv': t('pagesCsv') }[name] ?? download.label;
  return {
    name: name as FormatName,
    needsViewer,
    label,
    detail: t(`export_${name.replace('-', '_')}` as Parameters<typeof t>[0]),
  };
});

export function ExportMenu({ report, viewer }: { report: Report; viewer?(): Promise<Viewer> }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const action = useAction();
  const close = (): void => menu.current?.removeAttribute('open');
  const leave = (): void => {
    close();
    menu.current?.querySelector('summary')?.focus();
  };

  async function save(name: FormatName): Promise<void> {
    await saveExport(name, report, viewer);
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
        {CHOICES.filter(({ needsViewer }) => viewer || !needsViewer).map((choice) => (
          <button key={choice.label} type="button" onClick={() => action.run(() => save(choice.name))}>
            <strong>{choice.label}</strong> <span class="muted">{choice.detail}</span>
          </button>
        ))}
        <ActionError action={action} />
      </div>
    </details>
  );
}
