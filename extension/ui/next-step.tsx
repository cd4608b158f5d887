import type { VNode } from 'preact';
import type { SightCause } from '../../crawler-core/report/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { readSiteOptions, type SiteOptions, setUsesLogin } from '../crawl-settings.ts';
import { type NewCrawl, send } from '../messages.ts';
import { crawlAgain } from './crawl-again.ts';
import { useEnsureHostAccess } from './ensure-host-access.ts';
import { useLive } from './loading.ts';
import { usePageLimit } from './page-limit.tsx';
import { chooseScripts } from './scripts-choice.ts';

interface Step {
  label: string;
  note?: string;
  /** A setting to change first. */
  prepare?(): Promise<unknown>;
  /** Whether the step resumes the crawl, instead of starting a new one. */
  resumes: boolean;
  changes?: Partial<NewCrawl>;
}

function stepFor(cause: SightCause, { summary, perTemplate }: CrawlEntry, site: SiteOptions): Step | undefined {
  const ending = summary?.ending.kind;
  const resumes = ending !== 'finished';
  const retry = { resumes, label: resumes ? t('resume') : t('crawlAgain') };
  switch (cause) {
    case 'stopped':
    case 'outage':
    case 'offline':
      return retry;
    case 'page-limit':
      return { resumes, label: t('readMorePages') };
    case 'wall': {
      const label = resumes ? t('resumeGently') : t('crawlAgainGently');
      return { resumes, label, note: t('withOneConnectionAndAPause'), changes: { gently: true } };
    }
    case 'login': {
      const hadHeaders = ending === 'refused' && Object.keys(site.headers ?? {}).length > 0;
      if (site.usesLogin || hadHeaders) return { ...retry, note: t('signInAgainFirst') };
      const prepare = (): Promise<unknown> => setUsesLogin(site.origin, true);
      // Pages that were read signed out must not be mixed with pages read signed in.
      const label = t('crawlWithMyLogin');
      return { resumes: ending === 'unreadable', label, note: t('crawlWithMyLoginDetail'), prepare };
    }
    case 'scripts': {
      const prepare = (): Promise<void> => chooseScripts(true);
      return { resumes: false, label: t('runScriptsAndCrawlAgain'), note: t('renderingIsOn'), prepare };
    }
    case 'other':
      if (resumes) return retry;
      return perTemplate ? { resumes, label: t('readMorePages'), changes: { perTemplate: undefined } } : undefined;
  }
}

interface Props {
  crawl: CrawlEntry;
  /** Called with the new crawl's id, if the step starts one. */
  onStart?(id: number): void;
}

/** Suggests one action for a crawl that did not see the whole site. */
export function NextStep({ crawl, onStart }: Props): VNode | null {
  const site = useLive(() => readSiteOptions(crawl.url));
  const limit = usePageLimit({ initial: crawl.maxPages * 2, min: crawl.maxPages + 1 });
  const ensureHostAccess = useEnsureHostAccess();
  const action = useAction();
  const cause = crawl.sight?.extent === 'all' ? undefined : crawl.sight?.cause;
  const step = cause && site.state === 'ready' && stepFor(cause, crawl, site.value);
  if (!step) return null;

  const submit = (event: Event): void => {
    event.preventDefault();
    const maxPages = cause === 'page-limit' ? limit.read() : crawl.maxPages;
    if (!maxPages) return;
    void action.run(async () => {
      await ensureHostAccess();
      await step.prepare?.();
      if (step.resumes) return send('resume', crawl.id, { ...step.changes, maxPages });
      const id = await crawlAgain(crawl, { ...step.changes, maxPages });
      onStart?.(id);
    });
  };

  return (
    <form class="step" onSubmit={submit}>
      <div class="actions">
        {cause === 'page-limit' && limit.field}
        <button type="submit" class="button primary">
          {step.label}
        </button>
      </div>
      {step.note && <p class="muted">{step.note}</p>}
      {limit.problem}
      <ActionError action={action} />
    </form>
  );
}
