import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';
import { readReport } from '../../crawler-core/report/index.ts';
import type { FindingTools } from '../../viewer/context.ts';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ReportView } from '../../viewer/report-view.tsx';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { withStore } from '../dexie-store.ts';
import { send } from '../messages.ts';
import { crawlAgain, requestLike } from '../ui/crawl-again.ts';
import { crawlName, isWorking } from '../ui/crawl-labels.ts';
import { CrawlProgress } from '../ui/crawl-progress.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';
import { NextStep } from '../ui/next-step.tsx';
import { WatchButton } from '../watching/watch-button.tsx';
import { DeleteButton } from './delete-button.tsx';
import { IgnoredBanner } from './ignored-banner.tsx';
import { LoginButton } from './login-button.tsx';
import { RecheckBanner } from './recheck-banner.tsx';
import { showOnPage, showPage } from './show-on-page.ts';
import { viewerFiles } from './viewer-files.ts';

export function CrawlPage({ crawl }: { crawl: CrawlEntry }): VNode {
  const name = crawlName(crawl);
  useEffect(() => {
    const before = document.title;
    document.title = `${name} · ${before}`;
    return () => {
      document.title = before;
    };
  }, [name]);
  // A resumed crawl leaves its report up while it runs, so that the reader keeps their place.
  const hasReport = crawl.state === 'done' || (crawl.revision && isWorking(crawl));
  return hasReport ? <Done crawl={crawl} /> : <Unfinished crawl={crawl} />;
}

function toolsFor({ id, rechecks = {} }: CrawlEntry, setIgnored: (findings: Finding[]) => void): FindingTools {
  const idsOf = (findings: Finding[]): string[] => findings.map((finding) => finding.id);
  return {
    showOnPage,
    showPage,
    recheck: (findings) => send('recheck', id, idsOf(findings)),
    rechecks,
    ignore: (findings, reason) => send('ignore', id, idsOf(findings), reason).then(() => setIgnored(findings)),
    restore: (findings) => send('ignore', id, idsOf(findings)).then(() => setIgnored([])),
  };
}

function show(id: number): void {
  location.hash = String(id);
}

function Done({ crawl }: { crawl: CrawlEntry }): VNode {
  const { id, revision, rechecks } = crawl;
  const result = useLoaded(() => withStore(id, readReport), [revision]);
  const [ignored, setIgnored] = useState<Finding[]>([]);
  const tools = useMemo(() => toolsFor(crawl, setIgnored), [id, rechecks]);
  if (result.state !== 'ready' && isWorking(crawl)) return <Unfinished crawl={crawl} />;
  return (
    <div class="stack">
      {isWorking(crawl) && (
        <section class="card progress-card under-way">
          <CrawlProgress crawl={crawl} />
        </section>
      )}
      <div class="stack outcomes">
        <RecheckBanner crawl={crawl} />
        {ignored.length > 0 && (
          <IgnoredBanner count={ignored.length} onUndo={() => tools.restore(ignored)} onClose={() => setIgnored([])} />
        )}
      </div>
      <Loaded result={result}>
        {(report) => (
          <ReportView
            report={report}
            tools={tools}
            viewer={viewerFiles}
            step={<NextStep key={revision} crawl={crawl} onStart={show} />}
            actions={
              <>
                <ActionButton
                  tone={crawl.sight?.extent === 'all' ? 'primary' : undefined}
                  work={() => crawlAgain(crawl).then(show)}
                >
                  {t('crawlAgain')}
                </ActionButton>
                <LoginButton crawl={crawl} report={report} onStart={show} />
                <a class="button" href={`#compare/${id}`}>
                  {t('compare')}
                </a>
                <WatchButton request={requestLike(crawl)}>
                  <a class="button" href="#watched">
                    {t('watchIsOn')}
                  </a>
                </WatchButton>
                <DeleteButton crawl={crawl} />
              </>
            }
          />
        )}
      </Loaded>
    </div>
  );
}

function Unfinished({ crawl }: { crawl: CrawlEntry }): VNode {
  return (
    <div class="stack">
      <PageHeading
        title={crawlName(crawl)}
        detail={t('startedWithLimit', formatDate(crawl.createdAt), crawl.maxPages)}
        actions={<DeleteButton crawl={crawl} />}
      />
      <section class="card progress-card">
        <CrawlProgress crawl={crawl} />
      </section>
    </div>
  );
}
