import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';

import { type NewCrawl, send } from '../messages.ts';
import { crawlName } from '../ui/crawl-labels.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { usePageLimit } from '../ui/page-limit.tsx';
import { chooseScripts, isScriptsQuestionDue } from '../ui/scripts-choice.ts';
import { DashboardLink } from './dashboard-link.tsx';
import { LoginSwitch } from './login-switch.tsx';
import { RenderConsent } from './render-consent.tsx';
import { ScriptsQuestion } from './scripts-question.tsx';

export const DEFAULT_PAGE_LIMIT = 5000;
const QUICK_PER_TEMPLATE = 3;

export function CrawlForm({ url }: { url: string }): VNode {
  const [scope, setScope] = useState<NewCrawl['scope']>('site');
  const limit = usePageLimit({ initial: DEFAULT_PAGE_LIMIT, min: 1 });
  const ensureHostAccess = useEnsureHostAccess();
  const action = useAction();
  /** The crawl that waits for the answer about scripts. */
  const [waiting, setWaiting] = useState<NewCrawl>();

  const begin = (request: NewCrawl, runsScripts?: boolean): Promise<void> =>
    action.run(async () => {
      await ensureHostAccess();
      if (runsScripts !== undefined) await chooseScripts(runsScripts);
      else if (await isScriptsQuestionDue()) return setWaiting(request);
      setWaiting(undefined);
      await send('start', request);
    });

  function start(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const maxPages = limit.read();
    const data = new FormData(event.currentTarget, event.submitter);
    const [topic, find] = ['topic', 'find'].map((name) => String(data.get(name)).trim() || undefined);
    const request = {
      url,
      scope,
      topic,
      find: find ? [find] : undefined,
      like: data.has('like') ? url : undefined,
      perTemplate: data.has('quick') ? QUICK_PER_TEMPLATE : undefined,
    };
    if (maxPages) void begin({ ...request, maxPages });
  }

  if (waiting) {
    return (
      <>
        <ScriptsQuestion onAnswer={(runsScripts) => begin(waiting, runsScripts)} />
        <ActionError action={action} />
      </>
    );
  }

  return (
    <form class="stack" onSubmit={start}>
      <h2 class="one-line">{crawlName({ url, scope })}</h2>
      <div class="crawl-options">
        <label class="field">
          <span>{t('scope')}</span>
          <select
            name="scope"
            value={scope}
            onChange={(event) => setScope(event.currentTarget.value as NewCrawl['scope'])}
          >
            <option value="site">{t('wholeSite')}</option>
            <option value="folder">{t('thisFolder')}</option>
            <option value="domain">{t('wholeDomain')}</option>
            <option value="any">{t('anySite')}</option>
          </select>
        </label>
        {limit.field}
      </div>
      {limit.problem}
      <RenderConsent />
      <LoginSwitch url={url} />
      <details class="more-options">
        <summary>{t('topicAndSearch')}</summary>
        <div class="stack">
          <div class="crawl-options">
            <label class="field">
              <span>{t('pagesOnThisTopicFirst')}</span>
              <input name="topic" autocomplete="off" />
            </label>
            <label class="field">
              <span>{t('findInTheSource')}</span>
              <input name="find" autocomplete="off" />
            </label>
          </div>
          <div class="actions spread">
            <label class="switch">
              <input type="checkbox" name="like" />
              <span>{t('pagesLikeThisOneFirst')}</span>
            </label>
            <DashboardLink route={`options/${new URL(url).origin}`}>{t('siteOptions')}</DashboardLink>
          </div>
        </div>
      </details>
      <div class="crawl-options">
        <button type="submit" class="button primary">
          {t('crawlThisSite')}
        </button>
        <button type="submit" class="button" name="quick" title={t('quickCrawlHint', QUICK_PER_TEMPLATE)}>
          {t('quickCrawl')}
        </button>
      </div>
      <ActionError action={action} />
    </form>
  );
}
