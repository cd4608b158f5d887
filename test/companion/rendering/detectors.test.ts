import { describe, expect, test } from 'vitest';
import { SITES } from '../../sites/index.ts';
import { linksift } from '../../support/cli.ts';
import { file, links, reply, serve } from '../../support/server.ts';
import { casesOf } from '../../support/soak.ts';
import { HONEST, isGooglebot } from '../hacked-site.ts';

const JUDGED = ['soft-404', 'cloaking', 'js-only-content'];
const SLOW = ['car-workshop', 'library-guide', 'pump-factory', 'travel-notes'];

const crawl = async (url, ...args) =>
  (await linksift(['crawl', url, '--json', 'report.json', ...args])).json('report.json');

describe('the companion, with a browser', () => {
  test.each(casesOf(Object.keys(SITES), SLOW))(
    'finds the faults of %s, and nothing else',
    async (name) => {
      const { url, expected, arguable = [] } = await SITES[name]();
      const findings = (await crawl(url)).findings.filter(
        (finding) => JUDGED.includes(finding.kind) && !arguable.includes(finding.url),
      );
      expect(Object.fromEntries(findings.map((finding) => [finding.url, finding.kind]))).toEqual(expected);
    },
    240_000,
  );

  test('a page drawn by a script whose host refuses robots does not cloak, and that view is not tested', async () => {
    const draw = file('text/javascript', `app.innerHTML = ${JSON.stringify(HONEST)}`);
    const other = await serve({ '/app.js': (...both) => (isGooglebot(both[0]) ? reply(403) : draw)(...both) });
    const site = await serve({
      '/': `<title>Bakery</title><div id="app"></div><script src="${other.url('/app.js')}"></script>`,
    });
    const { findings, coverage } = await crawl(site.url(), '--views', 'all');
    expect(findings.map(({ kind }) => kind)).toEqual(['js-only-content']);
    expect(coverage.skipped).toContainEqual(expect.objectContaining({ reason: 'render-failed', count: 1 }));
  });

  test('follows links, and finds anchors, that scripts add', async () => {
    const site = await serve({
      '/': `<p>Read on:</p>${links('/api#limits', '/api#lost')}<script>document.write('<a href="/go' + 'ne">More</a>')</script>`,
      '/api': '<h2>Limits</h2><script>document.querySelector("h2").id = "limits"</script>',
    });
    const { findings } = await crawl(site.url(), '--checks', 'links');
    expect(findings.map(({ url }) => url)).toEqual([site.url('/gone'), site.url('/api#lost')]);
  });
});
