import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { t } from '../i18n/index.ts';
import { ActionError, useAction } from '../ui/action.tsx';
import { Button } from '../ui/button.tsx';
import { UnsafeUrls } from '../ui/url.tsx';
import { isWebUrl } from '../urls.ts';

/** The button of a finding that is about a page itself. A hostile page is not opened. */
export function ShowPage({ finding }: { finding: Finding }): VNode | null {
  const { tools } = useReportContext();
  const unsafe = useContext(UnsafeUrls);
  const action = useAction();
  const [outcome, setOutcome] = useState<string>();
  if (!tools || !isWebUrl(finding.url) || unsafe.has(finding.url)) return null;
  const show = (): Promise<void> =>
    action.run(async () => {
      setOutcome(undefined);
      setOutcome(await tools.showPage(finding));
    });
  return (
    <div class="row-buttons">
      <Button onClick={show}>{t('showOnPage')}</Button>
      {(action.busy || outcome) && <p role="status">{outcome ?? t('openingThePage')}</p>}
      <ActionError action={action} />
    </div>
  );
}
