// What every Renderer must do. Run against Playwright, and against the extension's tabs in each browser.
import { expect, test } from 'vitest';
import { deadUrl, file, redirect, reply, serve } from '../support/server.ts';
import { hiddenTextContract } from './hidden-text.ts';

export const script = (code) => `<!doctype html><title>Page</title><body><p id="out">empty</p><script>${code}</script>`;
export const shown = ({ page }) => /<p id="out">(.*?)<\/p>/s.exec(page.html)[1];
export const js = (code) => file('text/javascript', code);
const open = (body) => reply(200, { 'access-control-allow-origin': '*' }, body);
const PHONE = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/150.0.0.0 Mobile Safari/537.36';

/**
 * `render` takes what `toRequest` does, and `abort` stops the renders under way. Names under `.test` lead to
 * 127.0.0.1. `can` says what the platform is able to do.
 */
export function rendererContract({ render: renderRequest, abort, can }) {
  const render = (url, changes) => renderRequest({ url, ...changes });

  hiddenTextContract(render);

  test('shows what scripts draw from fetched data', async () => {
    const site = await serve({
      '/': script(`fetch('/first').then((r) => r.text()).then(fetch).then((r) => r.text())
        .then((text) => { out.innerHTML = '<a href="/added">' + text + '</a>'; })`),
      '/first': '/second',
      '/second': (_request, response) => setTimeout(() => response.end('beans'), 600),
    });
    const result = await render(site.url());
    expect(result).toMatchObject({ kind: 'rendered', hops: [{ url: site.url(), status: 200 }], missing: [] });
    expect(result.page.html).toMatch(/^<!DOCTYPE html><html><head><title>Page<\/title>/);
    expect(shown(result)).toBe('<a href="/added">beans</a>');
  });

  test('reads open shadow roots, and keeps the tags but not the text of what is not displayed', async () => {
    const site = await serve({
      '/': `<div hidden id="a">secret<a href="/b?c&amp;d">secret</a></div><noscript>secret</noscript>
        <p style="visibility:hidden">secret<b style="visibility:visible">1 &lt; 2</b></p>
        <div><template shadowrootmode="open"><i>shade</i><slot name="s"></slot></template>secret<u slot="s">lit</u></div>
        <form><input name="attributes"><input name="childNodes">field</form>`,
    });
    const { html } = (await render(site.url())).page;
    expect(html).not.toContain('secret');
    expect(html).toContain('<div hidden="" id="a"><a href="/b?c&amp;d"></a></div>');
    expect(html).toContain('<template shadowrootmode="open"><i>shade</i><slot name="s"></slot></template>');
    for (const text of ['>1 &lt; 2<', '>lit<', '>field</form>']) expect(html).toContain(text);
  });

  test('opens a hash route, and lists changes of history', async () => {
    const site = await serve({
      '/': script(`out.textContent = location.hash; history.replaceState({}, ''); history.pushState({}, '', '/moved')`),
    });
    const result = await render(site.url('/#/shop'));
    expect(shown(result)).toBe('#/shop');
    expect(result.hops).toEqual([
      { url: site.url('/#/shop'), status: 200, via: 'script' },
      { url: site.url('/moved'), status: 200 },
    ]);
  });

  test('follows every kind of redirect on the site', async () => {
    const site = await serve({
      '/': redirect('/script', 302),
      '/script': script(`location.replace('/meta')`),
      '/meta': '<meta http-equiv="refresh" content="1; url=/header">',
      '/header': reply(200, { refresh: '0; url=/end' }, 'Wait'),
      '/end': reply(404, {}, '<p id="out">gone</p>'),
    });
    const result = await render(site.url());
    expect(shown(result)).toBe('gone');
    expect(result.hops).toEqual([
      { url: site.url(), status: 302, via: 'http' },
      { url: site.url('/script'), status: 200, via: 'script' },
      { url: site.url('/meta'), status: 200, via: can.tellWhatNavigated ? 'meta' : 'script' },
      { url: site.url('/header'), status: 200, via: 'refresh' },
      { url: site.url('/end'), status: 404 },
    ]);
  });

  test('stops at the edge of the site, however the page leaves', async () => {
    const other = await serve({ '*': 'spam' });
    const site = await serve({
      '/late': '<script src="/late.js"></script>',
      '/late.js': js(`setTimeout(() => { location.href = '${other.url()}'; }, 2500)`),
      '/meta': `<meta http-equiv="refresh" content="0; url=${other.url()}">`,
      '/hop': script(`location.href = '/http'`),
      '/http': redirect(other.url()),
    });
    const results = await Promise.all(['/late', '/meta', '/hop'].map((path) => render(site.url(path))));
    for (const { hops, page } of results) {
      expect([hops.at(-1), page]).toEqual([{ url: other.url(), status: null }, undefined]);
    }
    expect(results.map(({ hops }) => hops.length)).toEqual([2, 2, 3]);
    expect(results[0].script).toBe(can.tellWhatNavigated ? site.url('/late.js') : undefined);
    expect(other.paths()).toEqual([]);
  });

  test('sends no form to another site, and tells where one would take the visitor', async () => {
    const other = await serve({ '*': 'spam' });
    const submits = (attributes) =>
      `<iframe name="pixel"></iframe><form action="${other.url('/in')}" ${attributes}><input name="action" value="7"></form>
        ${script('document.forms[0].submit()')}`;
    const site = await serve({
      '/get': submits(''),
      '/post': submits('method="post"'),
      '/tracker': submits('method="post" target="pixel"'),
    });
    const results = await Promise.all(['/tracker', '/get', '/post'].map((path) => render(site.url(path))));
    const [tracker, ...leaving] = results.map(({ hops }) => hops.at(-1).url);
    expect(tracker).toBe(site.url('/tracker'));
    if (can.seeForms) expect(leaving).toEqual([other.url('/in?action=7'), other.url('/in')]);
    expect(other.paths()).toEqual([]);
  });

  test('comes as the visitor that was asked for, new each time', async () => {
    const headers = { 'set-cookie': 'seen=1', 'cache-control': 'max-age=600' };
    const page = script(`out.textContent = JSON.stringify(
      [navigator.userAgent, document.referrer, innerWidth < 500]); fetch('/data')`);
    const site = await serve({
      '/': reply(200, headers, `<meta name="viewport" content="width=device-width">${page}`),
    });
    const referrer = 'https://search.test/?q=beans';
    const first = JSON.parse(shown(await render(site.url(), { userAgent: PHONE, referrer, phone: true })));
    await render(site.url(), { userAgent: 'Robot' });
    expect([first[0] === PHONE, first[1] === referrer, first[2]]).toEqual([can.setNavigator, can.emulate, can.emulate]);
    const sent = (path) => site.requests.filter((request) => request.path === path).map(({ headers }) => headers);
    expect(sent('/').map((each) => [each['user-agent'], each.referer, each.cookie])).toEqual([
      [PHONE, referrer, undefined],
      ['Robot', undefined, undefined],
    ]);
    expect(sent('/data').map((each) => each['user-agent'])).toEqual([PHONE, 'Robot']);
    expect(sent('/')[1]['sec-ch-ua']).toBeUndefined();
  });

  test('loads outside scripts, and names the scripts and data that did not come', async () => {
    const other = await serve({ '/draw.js': js(`out.textContent = 'drawn'`), '/refused.js': reply(403) });
    const missing = [other.url('/refused.js'), await deadUrl()];
    const site = await serve({
      '/': `${script(`fetch('${missing[1]}')`)}<img src="/gone.png">
        <script src="${other.url('/draw.js')}"></script><script src="${missing[0]}"></script>`,
    });
    const result = await render(site.url());
    expect([shown(result), result.missing.toSorted()]).toEqual(['drawn', missing.toSorted()]);
    expect(site.paths()).toEqual(['/']);
  });

  test('names a frame that covers the window, but not one that is small, unseen, behind or scrolled past', async () => {
    const frame = (style) => `<iframe src="/inner" style="position:fixed;inset:0;${style}"></iframe>`;
    const whole = 'width:100%;height:100%';
    const site = await serve({
      '/covered': frame(whole),
      '/honest': `${frame('')}${frame(`${whole};z-index:-1`)}<main style="height:100vh">Text</main>`,
      '/unseen': frame(`${whole};opacity:0`),
      '/embed': '<iframe src="/inner" style="width:100%;height:95vh"></iframe><main style="height:100vh">Text</main>',
      '/inner': 'Inner',
    });
    const results = await Promise.all(
      ['/covered', '/honest', '/unseen', '/embed'].map((path) => render(site.url(path))),
    );
    expect(results.map(({ page }) => page.coveredBy)).toEqual([site.url('/inner'), undefined, undefined, undefined]);
  });

  test.each([
    ['when confined', { confined: true }],
    ['at a private address', { named: ['site.test'] }],
  ])('asks nothing of another host %s, by redirect or from a frame either', async (_name, changes) => {
    const other = await serve({ '*': open('ok') });
    let upgrades = 0;
    other.server.on('upgrade', (_request, socket) => [upgrades++, socket.destroy()]);
    const asks = `fetch('${other.url('/data')}'); fetch('/hop'); new WebSocket('ws://127.0.0.1:${other.port}/')`;
    const site = await serve({
      '/': `${script(asks)}<link rel="stylesheet" href="${other.url('/style')}"><iframe src="/hop"></iframe>
        <iframe src="/frame"></iframe><iframe sandbox="allow-scripts" src="/frame"></iframe>`,
      '/frame': script(asks),
      '/hop': redirect(other.url('/hopped'), 302),
    });
    const result = await render(`http://site.test:${site.port}/`, changes);
    expect(result.missing).toContain(other.url('/data'));
    expect(site.paths()).toContain('/hop');
    expect([other.paths(), upgrades]).toEqual([[], 0]);
  });

  test('sends no beacon and no POST', async () => {
    const site = await serve({
      '/': script(`navigator.sendBeacon('/beacon', 'x'); fetch('/matomo.php?idsite=1');
        new Image().src = '/pixel.gif'; fetch('/post', { method: 'POST' }).catch(() => fetch('/after'))`),
      '/after': 'ok',
    });
    expect((await render(site.url())).missing).toEqual([site.url('/post')]);
    expect(site.paths()).toEqual(['/', '/after']);
  });

  test('lets a page show no dialog, open no window and download nothing', async () => {
    const site = await serve({
      '/': script(`alert(1); const answers = [confirm('?'), prompt('?')];
        for (const act of [() => open('/popup'), print]) try { act(); } catch {}
        onbeforeunload = (event) => event.preventDefault();
        Object.assign(document.createElement('a'), { href: '/popup', target: '_blank' }).click();
        out.textContent = JSON.stringify(answers); onload = () => { location.href = '/file'; }`),
      '/file': reply(200, { 'content-type': 'application/zip', 'content-disposition': 'attachment' }, 'PK'),
    });
    const result = await render(site.url());
    expect([shown(result), result.hops.length]).toEqual(['[false,null]', 1]);
    expect(site.paths()).not.toContain('/popup');
  });

  test('gives no password when a page redirects to a demand for one', async () => {
    const site = await serve({
      '/': script(`location.href = '/staff'`),
      '/staff': reply(401, { 'www-authenticate': 'Basic realm="staff"' }, '<p id="out">Staff only</p>'),
    });
    const result = await render(site.url());
    expect([result.hops.at(-1), shown(result)]).toEqual([{ url: site.url('/staff'), status: 401 }, 'Staff only']);
  });

  test('fails on a dead host, a file and a page that reloads without end', async () => {
    const site = await serve({
      '/loop': script('location.reload()'),
      '/file': file('application/zip', 'PK'),
      '/attached': reply(200, { 'content-disposition': 'attachment' }, 'Page'),
    });
    const urls = [await deadUrl(), site.url('/file'), site.url('/attached'), site.url('/loop')];
    expect(await Promise.all(urls.map((url) => render(url)))).toEqual(urls.map(() => ({ kind: 'failed' })));
  });

  test('gives up on a busy loop, and goes on to the next page', async () => {
    const site = await serve({ '/busy': script('for (;;);'), '/': script(`out.textContent = 'next'`) });
    const { kind } = await render(site.url('/busy'), { timeoutMs: 2000 });
    // On a slow machine the time may be up before the page has come.
    expect(can.breakLoop ? ['rendered', 'failed'] : ['failed']).toContain(kind);
    expect(shown(await render(site.url()))).toBe('next');
  });

  test('takes a picture of the whole page when asked', async () => {
    const site = await serve({ '/': '<!doctype html><h1 style="height: 5000px">Beans</h1>' });
    const { screenshot } = await render(site.url(), { screenshot: true });
    expect(screenshot?.slice(0, 27)).toBe(can.photograph ? 'data:image/jpeg;base64,/9j/' : undefined);
    if (!screenshot) return;
    const jpeg = Uint8Array.from(atob(screenshot.split(',')[1]), (byte) => byte.charCodeAt(0));
    const frame = jpeg.findIndex((byte, at) => byte === 0xff && jpeg[at + 1] === 0xc0);
    const [height, width] = [5, 7].map((offset) => new DataView(jpeg.buffer).getUint16(frame + offset));
    expect(height).toBeGreaterThan(2 * width);
  });

  test('rejects when it is stopped, whether at work or waiting its turn', async () => {
    const site = await serve({ '*': () => {} });
    const renders = Promise.allSettled(Array.from({ length: 6 }, (_, n) => render(site.url(`/${n}`))));
    await expect.poll(() => site.requests.length).toBeGreaterThan(0);
    await abort();
    expect((await renders).map(({ status }) => status)).toEqual(Array(6).fill('rejected'));
  });
}
