import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Row } from '../../crawler-core/report/index.ts';
import { linkTo } from '../address.ts';
import { useReportContext } from '../context.ts';
import { paramsToShow } from '../findings/open-row.ts';
import { t } from '../i18n/index.ts';
import { ActionButton } from '../ui/action.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { UnsafeUrls } from '../ui/url.tsx';
import { isWebUrl } from '../urls.ts';
import { drawSheet } from './sheet.tsx';
import { ticketText } from './ticket.ts';
import './print.css';

/** While a sheet is in the document, a print shows nothing else. */
async function printSheet(sheet: HTMLElement): Promise<void> {
  document.querySelector('.sheet')?.remove();
  document.body.append(sheet);
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}

/** Only a report on a web server has an address that works for other people. */
function limitOfLinks(): string | undefined {
  if (isWebUrl(location.href)) return undefined;
  return location.protocol === 'file:' ? t('linkOpensOnlyOnThisComputer') : t('linkOpensOnlyInThisBrowser');
}

/** The ways to send one finding, or one group, to somebody else. */
export function SendButtons({ row }: { row: Row }): VNode {
  const context = useReportContext();
  const unsafe = useContext(UnsafeUrls);
  const sheet = (): HTMLElement => drawSheet(row, context, unsafe);
  const [note, setNote] = useState<string>();
  return (
    <>
      <div class="actions">
        <CopyButton text={() => ticketText(sheet(), unsafe)}>{t('copyForATicket')}</CopyButton>
        <CopyButton text={() => linkTo(paramsToShow(row))} onCopied={() => setNote(limitOfLinks())}>
          {t('copyLink')}
        </CopyButton>
        <ActionButton work={() => printSheet(sheet())}>{t('print')}</ActionButton>
      </div>
      {note && <p role="status">{note}</p>}
    </>
  );
}
