/** Lists the pages that match `--find`, and the pages nearest to `--topic` or `--like`. */

import type { CrawlOptions } from '../../crawler-core/model/index.ts';
import type { ReportSource } from '../../crawler-core/report/index.ts';
import { nameViews } from '../../crawler-core/report/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { listLines } from './text.ts';

const MAX_PAGES_LISTED = 1000;

export async function searchResultLines(report: ReportSource, { find, topic, like }: CrawlOptions): Promise<string[]> {
  if (find.length === 0 && !topic && !like) return [];
  const holders = new Map(find.map((text): [string, string[]] => [text, []]));
  const relevant: [relevance: number, url: string][] = [];
  for await (const pages of report.pages()) {
    for (const { url, found = [], relevance } of pages) {
      if (relevance) relevant.push([relevance, url]);
      for (const { text, views } of found) {
        holders
          .get(text)
          ?.push(printable(url) + (views.includes('visitor') ? '' : ` (only for ${nameViews(views).message})`));
      }
    }
  }
  return [
    ...[...holders].flatMap(([text, urls]) =>
      urls.length > 0
        ? listLines(`Holding “${printable(text)}”`, urls, MAX_PAGES_LISTED)
        : [`No page holds “${printable(text)}”.`, ''],
    ),
    ...listLines(
      'Nearest to the topic',
      relevant.sort(([a], [b]) => b - a).map(([score, url]) => `${score.toFixed(2)}  ${printable(url)}`),
    ),
  ];
}
