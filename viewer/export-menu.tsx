import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Report } from '../crawler-core/model/index.ts';
import { FORMATS, type FormatName, rowsOf, type Viewer } from '../crawler-core/report/index.ts';
import { useAddress } from './address.ts';
import { useReportContext } from './context.ts';
import { t } from './i18n/index.ts';
import { excerptLabel, withCommas } from './labels.ts';
import { excerptOnScreen } from './on-screen.ts';
import { saveExport } from './save-export.ts';
import { ActionError, useAction } from './ui/action.tsx';

const CHOICES = Object.entries(FORMATS).flatMap(([name, { download }]) => {
  if (!download) return [];
  // The other labels are proper names, which need no translation.
  const label = { sitemap: t('sitemap'), 'pages-csv': t('pagesCsv') }[name] ?? download.label;
  return {
    name: name as FormatName,
    lists: download.lists,
    label,
    detail: t(`export_${name.replace('-', '_')}` as Parameters<typeof t>[0]),
  };
});

function Choices({ viewer, onSaved }: { viewer(): Promise<Viewer>; onSaved(): void }): VNode {
  const { report, index } = useReportContext();
  const { params } = useAddress();
  const shown = useMemo(() => excerptOnScreen(report, index, params, t), [report, index, params]);
  const [wantsAll, setWantsAll] = useState(false);
  const action = useAction();
  const chosen: Report = (!wantsAll && shown) || report;
  // A list of pages needs every finding, or a sitemap would take in the spam pages whose findings were left out.
  const fits = ({ lists }: (typeof CHOICES)[number]): boolean =>
    lists === (chosen.excerpt?.of ?? lists) && !(report.excerpt && lists === 'pages');
  const save = (name: FormatName): Promise<void> =>
    saveExport(name, (!wantsAll && excerptOnScreen(report, index, params)) || report, viewer).then(onSaved);
  return (
    <>
      <fieldset class="export-scope" aria-label={t('whatToExport')}>
        {shown?.excerpt && (
          <label>
            <input type="radio" name="scope" checked={!wantsAll} onChange={() => setWantsAll(false)} />
            <span>
              <strong>{t('whatIsShown')}</strong> <span class="muted">{excerptLabel(shown.excerpt)}</span>
            </span>
          </label>
        )}
        <label>
          <input type="radio" name="scope" checked={wantsAll || !shown} onChange={() => setWantsAll(true)} />
          <span>
            <strong>{t('theWholeReport')}</strong>{' '}
            <span class="muted">
              {withCommas(t('nFindings', rowsOf(report.findings).length), t('nUrls', report.pages.length))}
            </span>
          </span>
        </label>
      </fieldset>
      {CHOICES.filter(fits).map(({ name, label, detail }) => (
        <button key={name} type="button" onClick={() => action.run(() => save(name))}>
          <strong>{label}</strong> <span class="muted">{detail}</span>
        </button>
      ))}
      <ActionError action={action} />
    </>
  );
}

export function ExportMenu({ viewer }: { viewer(): Promise<Viewer> }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => menu.current?.removeAttribute('open');
  const leave = (): void => {
    close();
    menu.current?.querySelector('summary')?.focus();
  };
  return (
    <details
      ref={menu}
      class="menu"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      onKeyDown={({ key }) => key === 'Escape' && leave()}
      onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || close()}
    >
      <summary class="button">{t('export')}</summary>
      {/* It takes the focus, so that a click on a label does not close the menu. */}
      <div class="card" tabIndex={-1}>
        {isOpen && <Choices viewer={viewer} onSaved={leave} />}
      </div>
    </details>
  );
}
