import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Report } from '../crawler-core/model/index.ts';
import { FORMATS, sourceOf, type Viewer } from '../crawler-core/report/index.ts';
import { t } from './i18n/index.ts';
import { ActionError, useAction } from './ui/action.tsx';
import { saveFile } from './ui/save-file.ts';

const CHOICES = Object.entries(FORMATS).flatMap(([name, { download, ...format }]) => {
  if (!download) return [];
  // The other labels are proper names, which need no translation.
  const label = name === 'sitemap' ? t('sitemap') : download.label;
  return { ...format, ...download, label, detail: t(`export_${name}` as Parameters<typeof t>[0]) };
});

export function ExportMenu({ report, viewer }: { report: Report; viewer?(): Promise<Viewer> }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const action = useAction();
  const close = (): void => menu.current?.removeAttribute('open');
  const leave = (): void => {
    close();
    menu.current?.querySelector('summary')?.focus();
  };

  async function save({ write, fileSuffix, mediaType }: (typeof CHOICES)[number]): Promise<void> {
    const parts: string[] = [];
    for await (const part of write(sourceOf(report), { viewer: viewer as () => Promise<Viewer> })) parts.push(part);
    const { startUrls, startedAt } = report.summary;
    const { hostname } = new URL(startUrls[0] ?? '');
    saveFile(`linksift-${hostname}-${startedAt.slice(0, 10)}${fileSuffix}`, mediaType, parts);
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
          <button key={choice.label} type="button" onClick={() => action.run(() => save(choice))}>
            <strong>{choice.label}</strong> <span class="muted">{choice.detail}</span>
          </button>
        ))}
        <ActionError action={action} />
      </div>
    </details>
  );
}
