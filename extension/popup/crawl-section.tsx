import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import { crawlName, isWorking } from '../ui/crawl-labels.ts';
import { CrawlProgress } from '../ui/crawl-progress.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useLive } from '../ui/loading.ts';
import { CrawlForm } from './crawl-form.tsx';
import { CrawlResult } from './crawl-result.tsx';
import { NoSite } from './no-site.tsx';

/** `url` is the tab's, if that shows a web page. */
export function CrawlSection({ url }: { url: string | undefined }): VNode {
  // A watch's crawl makes way for the user's, so it must not take the place of the form.
  const newestFirst = useLive(() =>
    crawls
      .reverse()
      .filter((crawl) => crawl.watch === undefined || canBeBaseline(crawl))
      .toArray(),
  );
  return <Loaded result={newestFirst}>{(entries) => <Crawling url={url} entries={entries} />}</Loaded>;
}

function Crawling({ url, entries }: { url: string | undefined; entries: CrawlEntry[] }): VNode {
  const isOfThisSite = (entry: CrawlEntry): boolean => !!url && new URL(entry.url).host === new URL(url).host;
  // A crawl that was running stays visible when it pauses or ends, even if it is another site's.
  const watchedId = useRef<number | undefined>(undefined);
  watchedId.current = entries.find(isWorking)?.id ?? watchedId.current;
  const crawl =
    entries.find(({ id }) => id === watchedId.current) ??
    entries.find(isOfThisSite) ??
    entries.find(({ state }) => state === 'paused');
  const underWay = crawl && (isWorking(crawl) || (crawl.state === 'paused' && isOfThisSite(crawl)));
  const form = <section>{url ? <CrawlForm url={url} /> : <NoSite />}</section>;
  // After a partial crawl the result goes above the form, or its suggested next step would be out of sight.
  const leads = crawl?.state === 'done' && crawl.sight?.extent !== 'all';

  return (
    <>
      {!underWay && !leads && form}
      {crawl?.state === 'done' && crawl.summary ? (
        <CrawlResult crawl={crawl} summary={crawl.summary} />
      ) : (
        crawl && (
          <section>
            <h2 class="one-line">{crawlName(crawl)}</h2>
            <CrawlProgress crawl={crawl} />
          </section>
        )
      )}
      {leads && form}
    </>
  );
}
