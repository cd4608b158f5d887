import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PlaywrightRenderer } from '../../../companion/ports/render/index.ts';
import { UndiciTransport } from '../../../companion/ports/undici-transport.ts';
import { isBeacon } from '../../../crawler-core/urls/actions/beacons.ts';
import { toRequest } from '../../browser/harness/render-request.ts';
import { js, rendererContract, script, shown } from '../../contracts/renderer.ts';
import { reply, serve } from '../../support/server.ts';

describe('the Playwright renderer', async () => {
  const { chromium } = await import('playwright');
  const launches = vi.spyOn(chromium, 'launch');
  const transport = new UndiciTransport(async (hostname) => (hostname.endsWith('.test') ? ['127.0.0.1'] : []));
  const renderer = new PlaywrightRenderer(transport);
  let stop = new AbortController();
  const render = (request) => renderer.render(toRequest(request), stop.signal);

  afterAll(async () => {
    await renderer.close();
    await transport.close();
  });

  rendererContract({
    render,
    abort() {
      stop.abort();
      stop = new AbortController();
    },
    can: {
      tellWhatNavigated: true,
      setNavigator: true,
      emulate: true,
      breakLoop: true,
      photograph: true,
      seeForms: true,
    },
  });

  test('does not look driven, sends fitting client hints, and keeps cookies within a render', async () => {
    const page = script(`out.textContent = [navigator.webdriver, navigator.platform]; fetch('/data')`);
    const site = await serve({ '/': reply(200, { 'set-cookie': 'a=1' }, page) });
    const userAgent = 'Mozilla/5.0 (Windows NT 10.0) Chrome/150.0.0.0';
    expect(shown(await render({ url: site.url(), userAgent }))).toBe('false,Win32');
    expect(site.requests[0].headers).toMatchObject({
      'sec-ch-ua': expect.stringContaining('"Google Chrome";v="150"'),
      'sec-ch-ua-platform': '"Windows"',
      'accept-language': 'en-US,en;q=0.9',
    });
    expect(site.requests[1].headers.cookie).toBe('a=1');
  });

  test('shows a page a desktop’s viewport, in an ordinary browser', async () => {
    const page = script(`out.textContent = [innerWidth, innerHeight, matchMedia('(display-mode: browser)').matches]`);
    expect(shown(await render({ url: (await serve({ '/': page })).url() }))).toBe('1280,800,true');
  });

  test('leaves the next page nothing that the last one stored, even as it went', async () => {
    const site = await serve({
      '/': script(`const keep = () => { localStorage.a = sessionStorage.a = name = document.cookie = 'a=1'; };
        out.textContent = [localStorage.length, sessionStorage.length, name, document.cookie, history.length > 2];
        keep(); onpagehide = onbeforeunload = document.onvisibilitychange = keep; setInterval(keep, 1);
        (function draw() { keep(); requestAnimationFrame(draw); })()`),
    });
    for (let round = 0; round < 4; round++) expect(shown(await render({ url: site.url() }))).toBe('0,0,,,false');
  });

  test('loads each hash route anew in a used tab, and lets no page go back to the last one', async () => {
    const site = await serve({
      '/': script('out.textContent = location.hash'),
      '/back': script(`out.textContent = 'stayed'; history.back()`),
    });
    for (const route of ['#/a', '#/b']) expect(shown(await render({ url: site.url(`/${route}`) }))).toBe(route);
    expect(shown(await render({ url: site.url('/back') }))).toBe('stayed');
    expect(site.paths()).toEqual(['/', '/', '/back']);
  });

  test('runs a countdown to its end, but not a timer that is far off or was cleared', async () => {
    const site = await serve({
      '/': script(`const start = new Date(); const leave = () => { location.href = '/expired'; };
        setInterval(() => { if (new Date() - start > 9500) out.textContent = 'done'; }, 1000);
        setTimeout(leave, 600000); clearTimeout(setTimeout(leave, 10))`),
    });
    expect(shown(await render({ url: site.url() }))).toBe('done');
  });

  test('gives a person’s signs of life but never clicks, and gives none as a robot', async () => {
    const listen = `for (const type of ['click', 'mousemove', 'touchstart', 'scroll'])
      addEventListener(type, () => { out.textContent += type + ' '; })`;
    const site = await serve({ '/': script(`out.textContent = ''; ${listen}`) });
    const eventsOf = async (request) =>
      shown(await render({ url: site.url(), userAgent: 'Mozilla/5.0', ...request })).trim();
    expect(await eventsOf({})).toBe('mousemove scroll');
    expect(await eventsOf({ phone: true })).toBe('touchstart scroll');
    expect(await eventsOf({ userAgent: 'Mozilla/5.0 (compatible; Googlebot/2.1)' })).toBe('');
  });

  test('holds workers and outside frames to what is forbidden', async () => {
    const other = await serve({ '/': script(`fetch('/no').catch(() => fetch('/yes'))`) });
    const site = await serve({
      '/': `${script(`new Worker('/worker.js')`)}<iframe src="http://other.test:${other.port}/"></iframe>
        <script src="/wait.js"></script>`,
      '/worker.js': js(`fetch('/no').catch(() => fetch('/yes'))`),
      '/wait.js': js(`(function wait() { fetch('/asked').then((r) => r.ok || wait()); })()`),
      '/asked': (_request, response) => response.writeHead(site.paths().includes('/yes') ? 200 : 404).end(),
    });
    await render({ url: site.url(), forbidden: [site.url('/no'), `http://other.test:${other.port}/no`] });
    expect(other.paths()).toEqual(['/', '/yes']);
    expect(site.paths().filter((path) => /yes|no/.test(path))).toEqual(['/yes']);
  });

  test('shares a host’s allowance between renders, and fetches a script once for each identity', async () => {
    let [open, most] = [0, 0];
    const slowly = (handler) => (request, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => [open--, handler(request, response)], 100);
    };
    const site = await serve({ '/': slowly(reply(200, {}, '<script src="/a.js"></script>')), '/a.js': slowly(js('')) });
    await Promise.all(['A', 'A', 'B'].map((userAgent) => render({ url: site.url(), userAgent, connections: 1 })));
    expect([most, site.paths().toSorted()]).toEqual([1, ['/', '/', '/', '/a.js', '/a.js']]);
  });

  test('replaces a browser that dies during a render, and takes over no signal', async () => {
    const listeners = process.listenerCount('SIGINT');
    const site = await serve({ '/': script('') });
    await render({ url: site.url() });
    const session = await (await launches.mock.results.at(-1).value).newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    site.server.prependOnceListener('request', () => {
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    });
    expect(shown(await render({ url: site.url() }))).toBe('empty');
    expect(process.listenerCount('SIGINT')).toBe(listeners);
  });

  test('is unavailable with no browser', async () => {
    vi.stubEnv('LINKSIFT_BROWSER', 'no-such-browser');
    onTestFinished(() => vi.unstubAllEnvs());
    const request = toRequest({ url: (await serve()).url() });
    expect(await new PlaywrightRenderer(transport).render(request, stop.signal)).toEqual({
      kind: 'unavailable',
      reason: expect.stringContaining('no-such-browser, which is not there'),
    });
  });

  test('knows a beacon by its host or its path', () => {
    const urls = ['https://www.google-analytics.com/a.js', 'https://a.test/piwik.php?id=1', 'https://notcriteo.com/'];
    expect(urls.map(isBeacon)).toEqual([true, true, false]);
  });
});
