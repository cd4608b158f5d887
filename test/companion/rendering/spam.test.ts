import { expect, test } from 'vitest';
import { SITES } from '../../sites/spam/index.ts';
import { linksift } from '../../support/cli.ts';
import { casesOf } from '../../support/soak.ts';

const PAGE_KINDS = ['hidden-text', 'doorway', 'generated-text', 'site-clone', 'soft-404', 'cloaking'];
const GROUP_KINDS = ['duplicate', 'near-duplicate'];
const SLOW = ['removals-firm', 'roofing-firm'];

/** A limit that the manual states: chains of a small source that has no brackets or quotes. */
const KNOWN_MISSES = /\/(blog\/(things-to-know|quick-cash)|stati\/103\.html|a\/553[23]\.html)$/;

test.each(casesOf(Object.keys(SITES), SLOW))(
  'the companion finds the faults of %s, and nothing else',
  async (name) => {
    const { url, args = [], expected, groups = [], traps = [], mustReach = [], arguable = [] } = await SITES[name]();
    const report = (await linksift(['crawl', url, '--json', 'report.json', ...args])).json('report.json');
    const found = (kinds) => report.findings.filter(({ kind, url }) => kinds.includes(kind) && !arguable.includes(url));
    const named = (kind, urls) => `${kind} ${urls.toSorted().join(' ')}`;

    expect
      .soft(
        found(PAGE_KINDS)
          .map(({ kind, url }) => named(kind, [url]))
          .sort(),
      )
      .toEqual(
        Object.entries(expected)
          .filter(([url]) => !KNOWN_MISSES.test(url))
          .map(([url, kind]) => named(kind, [url]))
          .sort(),
      );
    expect
      .soft(
        found(GROUP_KINDS)
          .filter(({ url, related }) => !traps.some((trap) => [url, ...related].some((each) => trap.test(each))))
          .map(({ kind, url, related }) => named(kind, [url, ...related]))
          .sort(),
      )
      .toEqual(groups.map(({ kind, urls }) => named(kind, urls)).sort());
    expect
      .soft(
        found(['spider-trap'])
          .map(({ url }) => traps.find((trap) => trap.test(url)) ?? url)
          .sort(),
      )
      .toEqual(traps.toSorted());
    expect(report.pages.map((page) => page.url)).toEqual(expect.arrayContaining(mustReach));
  },
  240_000,
);
