import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../crawler-core/workflows/links/settings.ts';
import { file, inTurn, links, redirect, reply } from '../support/server.ts';
import { BROWSER, DASHBOARD } from './driver.ts';
import { download, openPopup, screen, upload } from './screens.ts';
import { bundle, CHAT, cardOf, expectPainted, painted, pointAt, startWeb } from './web.ts';

const HERE = 'http://chat.test/';
const LURE = 'http://crook.test/login';

let web;
const opened = [];
beforeAll(async () => {
  web = await startWeb();
});
afterAll(() => web?.close());
beforeEach(async () => {
  await web.send('changeSettings', { ...DEFAULT_SETTINGS, scansEverywhere: true });
  await web.send('clearLog');
  web.requests.length = 0;
});
afterEach(async () => {
  await screen(web.home, { popup: true }).close();
  for (const page of opened.splice(0)) await page.close();
});

const keep = (page) => opened.push(page) && page;
const visit = async (route, url = HERE) =>
  keep(await web.visit(url, typeof route === 'string' ? `<!doctype html><meta charset="utf-8">${route}` : route));
const dashboard = async (route) => keep(await web.browser.openExtensionPage(`${DASHBOARD}#${route}`));
const show = (page, messages) => page.evaluate((messages) => window.show(messages), messages);
const html = (page) => page.evaluate(() => document.documentElement.outerHTML);
const said = (...texts) => texts.map((text) => ({ text }));
/** Only the user's own visit gets the cookie. A check asks for the home page too. */
const signingIn = (body) => inTurn(reply(200, { 'set-cookie': 'user=me' }, body), body);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}

const logRows = () =>
  web.home.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('linksift-links'));
    return result(database.transaction('log').objectStore('log').getAll()).finally(() => database.close());
  });
const logCounts = async () => Object.fromEntries((await logRows()).map(({ key, count }) => [key, count]));

describe('highlighting', () => {
  test('a live React chat is highlighted and logged, with no change to its DOM and no request', async () => {
    const page = await visit(CHAT);
    const messages = said('see http://a.test/x?utm_source=chat', 'or hxxp://evil[.]com/pay');
    const [drawn, height] = await page.evaluate((messages) => {
      window.show(messages);
      window.changes = 0;
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(document, everything);
      return [document.documentElement.outerHTML, document.body.offsetHeight];
    }, messages);
    await expectPainted(page, 'link', ['http://a.test/x?utm_source=chat']);
    await expectPainted(page, 'suspect', ['hxxp://evil[.]com/pay']);
    expect(await html(page)).toBe(drawn);
    expect(await page.evaluate(() => [window.changes, document.body.offsetHeight])).toEqual([0, height]);

    await show(page, [...messages, ...said('again: http://a.test/x', 'www.example.org')]);
    await expectPainted(page, 'link', ['http://a.test/x?utm_source=chat', 'http://a.test/x', 'www.example.org']);
    const counts = { 'http://a.test/x': 2, 'http://evil.com/pay': 1, 'http://www.example.org/': 1 };
    await expect.poll(logCounts).toEqual(counts);
    expect((await logRows()).map(({ page }) => page)).toEqual([HERE, HERE, HERE]);

    // React updates one text node that held a link, and removes the others.
    await show(page, said('edited: http://b.test/new'));
    await expectPainted(page, 'link', ['http://b.test/new']);
    await expectPainted(page, 'suspect', []);
    expect(await page.evaluate(() => document.querySelector('ul').textContent)).toBe('liedited: http://b.test/new');
    expect(web.asked()).toEqual([HERE, 'http://static.test/chat.js']);
  });

  test('text runs across inline elements, stops at blocks and punctuation, and keeps its layout', async () => {
    const page = await visit(`
      <p>见 http://example.cn/Ab3（转发自朋友） http://example.cn/wiki/中国</p>
      <p>https://example.com/a/d_1_d_2_d_3_d_4_d_5_d_6"</p>
      <div id="flex" style="display:flex;justify-content:space-between">see https://example.com now</div>
      <p>https://example.com/very/lo<wbr>ng/<b>path</b></p>
      <div>http://a.test/one<div>two</div>http://a.test/three<br>four</div>
      <div style="display:flex"><span>http://a.test/item</span><span>12:30</span></div>
      <p>README.md, setup.py and v1.2.3.4 are no links</p>
      <script>window.width = () => { const r = new Range(); r.selectNodeContents(flex); return r.getBoundingClientRect().width }; window.before = width()</script>`);
    await expectPainted(page, 'link', [
      'http://example.cn/Ab3',
      'http://example.cn/wiki/中国',
      'https://example.com/a/d_1_d_2_d_3_d_4_d_5_d_6',
      'https://example.com',
      'https://example.com/very/long/path',
      'http://a.test/one',
      'http://a.test/three',
      'http://a.test/item',
    ]);
    expect(await page.evaluate(() => window.width() - window.before)).toBe(0);
  });

  test('marks show under a strict security policy, each style with a line of its own', async () => {
    const page = await visit(reply(200, { 'content-security-policy': "default-src 'none'" }, '<p>http://a.test/</p>'));
    await expectPainted(page, 'link', ['http://a.test/']);
    const lines = await page.evaluate(() =>
      ['link', 'suspect', 'fine', 'broken', 'unverified'].map((name) => {
        const style = getComputedStyle(document.querySelector('p'), `::highlight(linksift-${name})`);
        return `${style.textDecorationLine} ${style.textDecorationStyle}`;
      }),
    );
    expect(new Set(lines).size).toBe(5);
  });

  test('open shadow roots and frames are read, early and late, and what is being edited is not', async () => {
    web.routes['http://other.test/frame'] = '<p>http://a.test/framed</p>';
    const page = await visit(`
      <div id="host"><template shadowrootmode="open"><p>http://a.test/shadow</p></template></div><late-root></late-root>
      <div contenteditable><p>http://a.test/editing <a href="${LURE}">www.paypal.com</a></p></div>
      <textarea>http://a.test/area</textarea><input type="password" value="http://a.test/secret">
      <p id="draft">http://a.test/draft</p><iframe srcdoc="http://a.test/srcdoc"></iframe>`);
    await expectPainted(page, 'link', ['http://a.test/shadow', 'http://a.test/draft']);
    await page.evaluate(() => {
      document.getElementById('host').shadowRoot.append('http://a.test/later');
      document.querySelector('late-root').attachShadow({ mode: 'open' }).append('http://a.test/upgraded');
      document.getElementById('draft').contentEditable = 'true';
      document.body.append(Object.assign(document.createElement('iframe'), { src: 'http://other.test/frame' }));
    });
    await expectPainted(page, 'link', ['http://a.test/shadow', 'http://a.test/later', 'http://a.test/upgraded']);
    const tint = () =>
      getComputedStyle(document.getElementById('host').shadowRoot.firstChild, '::highlight(linksift-link)')
        .backgroundColor;
    expect(await page.evaluate(tint)).not.toBe('rgba(0, 0, 0, 0)');
    const names = ['draft', 'framed', 'later', 'shadow', 'srcdoc', 'upgraded'];
    await expect.poll(async () => Object.keys(await logCounts())).toEqual(names.map((name) => `http://a.test/${name}`));
    await expectPainted(
      page.frames().find((frame) => frame.url().includes('other.test')),
      'link',
      ['http://a.test/framed'],
    );
    await (await openPopup(web.home, HERE)).shows('6 links');
  });

  test('a log file of thousands of links is painted wherever it is scrolled to', async () => {
    const page = await visit(
      `<pre>${Array.from({ length: 2000 }, (_, n) => `GET http://a.test/${n}\n`).join('')}</pre>`,
    );
    await expect.poll(() => painted(page)).toContain('http://a.test/0');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect.poll(() => painted(page)).toContain('http://a.test/1999');
    await web.send('changeSettings', { scansEverywhere: false });
    await expectPainted(page, 'link', []);
  });
});

describe('the card', () => {
  test('it explains a link on hover, copies it, and leaves no trace', async () => {
    const wrapped = 'https://www.google.com/url?q=http://a.test/real';
    const page = await visit(
      `<p>hxxp://evil[.]com/pay</p><p>hxxp://evil[.]com/pay</p><p style="margin-top:300px">${wrapped}</p><textarea></textarea>`,
    );
    const [card, before] = [cardOf(web, page), await html(page)];
    await expectPainted(page, 'link', [wrapped]);
    await card.hover('google');
    await card.shows('through www.google.com');
    expect((await card.read()).text).toMatch(/^http:\/\/a.test\/real/);
    await card.hover('evil');
    await card.shows('It is defanged');
    await card.shows('Seen 2 times');
    await card.click('Copy defanged');
    await card.shows('Copied');
    await page.click('textarea');
    await card.isClosed();
    await press(page, 'Control', 'v');
    expect(await page.evaluate(() => document.querySelector('textarea').value)).toBe('hxxp[://]evil[.]com/pay');
    expect(await html(page)).toBe(before);
  });

  test('a suspect anchor opens only after two more clicks, and never by script', async () => {
    const page = await visit(
      `<p><a href="${LURE}">www.paypal.com</a></p><p style="margin-top:300px"><a href="/about">About</a></p>`,
    );
    const card = cardOf(web, page);
    await expectPainted(page, 'suspect', ['www.paypal.com']);
    expect(await painted(page)).toEqual([]);
    await page.mouse.click(...(await pointAt(page, 'paypal')), { button: 'middle' });
    await page.mouse.click(...(await pointAt(page, 'paypal')));
    await card.shows('shows www.paypal.com but leads to crook.test');
    await card.click('Open');
    await card.shows('Open this suspect link to crook.test?');
    await web.probe(HERE, 'clickByScript');
    await press(page, 'Enter');
    await expect.poll(async () => (await card.read()).text).not.toContain('Open anyway');
    expect(web.asked()).toEqual([HERE]);

    await card.click('Open');
    await card.click('Open anyway');
    await expect.poll(web.asked).toEqual([HERE, LURE]);
    expect(web.requests[1].headers.referer).toBeUndefined();
    await page.bringToFront();
    await page.mouse.click(...(await pointAt(page, 'About')));
    await expect.poll(web.asked).toContain(`${HERE}about`);
  });

  test('an anchor whose target is swapped under the pointer is judged again', async () => {
    const page = await visit(`<a href="http://www.paypal.com/" onmousedown="this.href='${LURE}'">www.paypal.com</a>`);
    await expectPainted(page, 'link', ['www.paypal.com']);
    await page.mouse.click(...(await pointAt(page, 'paypal')));
    await cardOf(web, page).shows('leads to crook.test');
    expect(web.asked()).toEqual([HERE]);
  });

  test('the keyboard reaches every card and its buttons', async () => {
    const page = await visit(
      `<p>http://a.test/1</p><p><a href="${LURE}">www.paypal.com</a></p><p style="margin-top:3000px">http://a.test/3</p>`,
    );
    const card = cardOf(web, page);
    await expectPainted(page, 'link', ['http://a.test/1', 'http://a.test/3']);
    await press(page, 'Tab');
    await card.shows(LURE);
    await press(page, 'Escape');
    await card.isClosed();
    for (const url of ['http://a.test/1', LURE, 'http://a.test/3']) {
      await press(page, 'Alt', 'Shift', 'ArrowDown');
      await card.shows(url);
    }
    await press(page, 'Tab');
    await press(page, 'Enter');
    await expect.poll(web.asked).toContain('http://a.test/3');
  });

  test('Expand stops before the destination, and Check warns first and sends no cookie', async () => {
    web.routes['http://t.cn/abc'] = redirect('http://paypa1.com/in');
    web.routes['http://chat.test/fine'] = 'Fine';
    const body = '<p>http://t.cn/abc</p><p style="margin-top:300px">http://chat.test/fine</p>';
    const page = await visit(signingIn(body));
    const card = cardOf(web, page);
    await expectPainted(page, 'link', ['http://t.cn/abc', 'http://chat.test/fine']);
    await card.hover('chat.test');
    await card.click('Check');
    await card.shows('will see your IP address');
    await card.shows('its home page and a few invented addresses');
    expect((await card.read()).buttons).not.toHaveProperty('Expand');
    expect(web.asked()).toEqual([HERE]);
    await card.click('Check now');
    await card.shows('Fine.');
    await expectPainted(page, 'fine', ['http://chat.test/fine']);

    await press(page, 'Escape');
    await card.hover('t.cn');
    await card.click('Expand');
    await card.shows('spelled to look like paypal.com');
    expect(web.asked().filter((url) => !url.startsWith(HERE))).toEqual(['http://t.cn/abc']);
    expect(web.requests.slice(1).filter(({ headers }) => headers.cookie)).toEqual([]);
  });
});

describe('pages as apps build them', () => {
  const head = (css) => `<style>body { font: 15px/2 system-ui } ${css}</style>`;
  const clickOn = async (page, text) => page.mouse.click(...(await pointAt(page, text)));

  test('a gap that only CSS makes ends a link, and markup inside one does not', async () => {
    const page = await visit(`${head(`
      .who { margin-right: 6px } .when { padding-left: 4px } .nick::after { content: ":" } mark { padding: 3px }
      .clicks { display: inline-block; margin-left: 4px } .invisible { font-size: 0 } .ellipsis::after { content: "…" }
      .icon::before { content: ""; display: inline-block; width: 12px }`)}
      <div><span class="who">eve</span><span>paypa1.com/login</span><span class="when">12:05</span></div>
      <div><b class="nick">li</b><span>a.org/nick</span><i class="icon"></i>edited</div>
      <div>b.org/<span><span class="who">nested</span></span>reply c.org/note<sup>1</sup></div>
      <div>d.o<wbr>rg/<b>bo</b><mark>ld</mark>er e.<span class="invisible">filler</span>org</div>
      <p><a href="http://news.org/a"><span class="who">Today</span><span>news.org</span></a>
        <a href="http://forum.org/">forum.org<span class="clicks">12</span></a>
        <a href="http://harbour.company.org/"><span class="invisible">http://</span><span class="ellipsis">harbour.com</span><span class="invisible">pany.org</span></a>
        <a href="${LURE}">www.pay<span class="invisible">x</span>pal.com</a></p>`);
    await expectPainted(page, 'suspect', ['paypa1.com/login', 'www.payxpal.com']);
    const inAnchors = ['Todaynews.org', 'forum.org12', 'http://harbour.company.org'];
    await expectPainted(page, 'link', [
      'a.org/nick',
      'b.org/nested',
      'c.org/note',
      'd.org/bolder',
      'e.fillerorg',
      ...inAnchors,
    ]);
  });

  test('bare and blocked names are marked, and code, Chinese sentences and Russian towns are not', async () => {
    await web.send('changeSettings', { blocked: ['invoice.zip'] });
    const page = await visit(`<p>free-robux.top, discord-nitro.shop, mycoolthing.vercel.app and rect.top</p>
      <p>paypal.com.secure-login.top, invoice.zip and photos.zip</p><p>我装了docker。io性能很差</p><p>г.москва</p>`);
    await expectPainted(page, 'link', ['free-robux.top', 'discord-nitro.shop', 'mycoolthing.vercel.app']);
    await expectPainted(page, 'suspect', ['paypal.com.secure-login.top', 'invoice.zip']);
  });

  test('a mail that is written into a frame is guarded, and so is the next, which is never closed', async () => {
    const page = await visit('<body style="margin:0"><iframe style="border:0" width="700" height="400"></iframe>');
    for (const [name, isClosed] of [
      ['first', true],
      ['second', false],
    ]) {
      const mail = `<!doctype html><body style="margin:0"><a target="_blank" href="${LURE}/${name}">www.paypal.com</a>`;
      await page.evaluate(
        ([mail, isClosed]) => {
          const { document } = frames[0];
          document.open();
          document.write(mail);
          if (isClosed) document.close();
        },
        [mail, isClosed],
      );
      const isMarked = () =>
        [...(frames[0].CSS.highlights.get('linksift-suspect') ?? [])].some((range) => range.startContainer.isConnected);
      await expect.poll(() => page.evaluate(isMarked)).toBe(true);
      await page.mouse.click(30, 8);
      await cardOf(web, page).shows(`${LURE}/${name}`);
    }
    expect(web.asked()).toEqual([HERE]);
  });

  test('an anchor is guarded if its href is disguised, or if a check or Expand found a blocked domain', async () => {
    await web.send('changeSettings', { blocked: ['crook.test'] });
    Object.assign(web.routes, { [`${HERE}out`]: redirect(LURE), 'http://t.cn/x': redirect(LURE) });
    const disguised = {
      one: `http://2130706433:${web.port}/`,
      two: 'http://%65vil.test/',
      three: 'http://ev\u200bil.test/',
    };
    const anchors = Object.entries({ ...disguised, short: 'http://t.cn/x', 'http://chat.test/out': '/out' });
    const page = await visit(
      anchors.map(([text, href]) => `<a href="${href}" style="margin:40px">${text}</a>`).join(''),
    );
    const card = cardOf(web, page);
    await expectPainted(page, 'suspect', Object.keys(disguised));
    for (const [text, reason] of Object.entries({ one: 'unusual spelling', two: 'percent', three: 'invisible' })) {
      await clickOn(page, text);
      await card.shows(reason);
      await press(page, 'Escape');
    }
    for (const [text, buttons] of Object.entries({
      short: ['Expand'],
      'http://chat.test/out': ['Check', 'Check now'],
    })) {
      await card.hover(text);
      for (const label of buttons) await card.click(label);
      await expect.poll(() => painted(page, 'suspect')).toContain(text);
      await press(page, 'Escape');
      await clickOn(page, text);
      await card.shows('blocked domains');
      await press(page, 'Escape');
    }
    expect([page.url(), web.asked().filter((url) => /crook|evil/.test(url))]).toEqual([HERE, []]);
  });

  test('the card of an address inside another anchor says where a click goes', async () => {
    const page = await visit(
      `<a href="${LURE}">Read the whole story of the flood at example.org and tell your friends</a>`,
    );
    await expectPainted(page, 'link', ['example.org']);
    await cardOf(web, page).hover('example.org');
    await cardOf(web, page).shows('A click here goes elsewhere');
    await cardOf(web, page).shows(LURE);
  });

  test('a message that streams in, or is redrawn with a new time, logs each link once and whole', async () => {
    const page = await visit('<p id="typed"> </p><div id="drawn"></div><div id="timed"></div>');
    await expect.poll(() => web.probe(HERE, 'hasScript')).toBe(true);
    await page.evaluate(async () => {
      const texts = [
        'see https://a.test/guide/part-two and shop.com.example.org',
        'at https://b.test/item/12345?size=9 today',
      ];
      for (let end = 4; end < 64; end += 4) {
        typed.firstChild.data = texts[0].slice(0, end);
        drawn.innerHTML = `<p>${texts[1].slice(0, end).replace(/http\S+/, '<a href="$&">$&</a>')}▍</p>`;
        timed.innerHTML = `<p>http://c.test/old (${end} min ago)</p>`;
        await new Promise((resolve) => setTimeout(resolve, 80));
      }
    });
    const urls = [
      'https://a.test/guide/part-two',
      'http://shop.com.example.org/',
      'https://b.test/item/12345?size=9',
      'http://c.test/old',
    ];
    await expect.poll(logCounts).toEqual(Object.fromEntries(urls.map((url) => [url, 1])));
  });

  test('a link counts once, at whichever step of its reading a feed rewrites its row', async () => {
    await web.send('changeSettings', { scansEverywhere: false });
    web.routes['http://chat.test/row.js'] = file('text/javascript; charset=utf-8', await bundle('rewritten-row'));
    const counts = await (await visit('<script src="/row.js"></script><body>')).evaluate(() => countsByStep());
    expect(counts.length).toBeGreaterThan(3);
    expect(counts).toEqual(counts.map(() => 1));
  });

  test('a frame is left alone while its site is under Never scan', async () => {
    web.routes['http://other.test/frame'] = '<p>http://a.test/before</p>';
    const page = await visit('<iframe src="http://other.test/frame"></iframe>');
    const frame = page.frames().find((each) => each.url().includes('other.test'));
    await expect.poll(logCounts).toEqual({ 'http://a.test/before': 1 });
    await web.send('changeSettings', { neverScan: ['other.test'] });
    await frame.evaluate(() => document.body.append('http://a.test/after'));
    await expectPainted(frame, 'link', []);
    await page.evaluate(() => document.body.append('http://a.test/top'));
    await expect.poll(logCounts).toEqual({ 'http://a.test/before': 1, 'http://a.test/top': 1 });
    await web.send('changeSettings', { neverScan: [] });
    await expectPainted(frame, 'link', ['http://a.test/before', 'http://a.test/after']);
  });
});

/** Runs in the page, and ends once the rows have been read. An old range in a reused row would cover the new text. */
async function scrollFeed(messages) {
  const ranges = () => [...(CSS.highlights.get('linksift-link') ?? [])];
  const old = new Set(ranges());
  window.show(messages);
  const fresh = () => ranges().filter((range) => !old.has(range));
  while (fresh().length < 15) await new Promise(requestAnimationFrame);
}

describe('the popup', () => {
  test.each([
    ['mounts and unmounts', (n) => n],
    ['reuses', () => undefined],
  ])('a feed that %s its rows lists each of 200 links once', async (_, idOf) => {
    const page = await visit(CHAT);
    const starts = Array.from({ length: 13 }, (_, step) => step * 15);
    for (const start of [...starts, ...starts.toReversed().slice(1)]) {
      const numbers = Array.from({ length: 20 }, (_, row) => start + row);
      await page.evaluate(
        scrollFeed,
        numbers.map((n) => ({ id: idOf(n), text: `http://a.test/${n}` })),
      );
    }
    const popup = await openPopup(web.home, HERE);
    await popup.shows('200 links');
    await popup.click('Show more');
    await popup.shows('http://a.test/199');
    expect(await popup.text()).not.toContain('×');
    await expect.poll(async () => Object.values(await logCounts())).toEqual(Array(200).fill(1));
  });

  test('it lists markup and text once, filters, and scrolls to a link', async () => {
    const page = await visit(CHAT);
    await show(page, said('streaming http://a.test/ha'));
    await expectPainted(page, 'link', ['http://a.test/ha']);
    await show(page, said('streaming http://a.test/half'));
    await expectPainted(page, 'link', ['http://a.test/half']);
    const filler = said(...Array(40).fill('no link'));
    await show(page, [
      ...said('streaming http://a.test/half'),
      { text: 'More', href: 'http://a.test/half#top' },
      ...filler,
      ...said('paypa1.com'),
    ]);
    const popup = await openPopup(web.home, HERE);
    await popup.shows('2 links');
    await popup.shows('×2');
    await popup.fill('input[type=search]', 'paypa');
    await popup.shows('1 of 2');
    await popup.click('http://paypa1.com/');
    await popup.click('Scroll to it');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(500);
    await popup.click('Trust paypa1.com');
    await expect.poll(() => painted(page)).toContain('paypa1.com');
    await popup.click('Block paypa1.com');
    await popup.shows('on your list of blocked domains');
  });

  test('checking marks each link in place, and never logs out or reaches inward', async () => {
    const inward = `http://127.0.0.1:${web.port}/admin`;
    Object.assign(web.routes, {
      [`${HERE}ok`]: 'Fine',
      [`${HERE}staff`]: reply(403),
      [`${HERE}leave`]: redirect('/logout'),
      [`${HERE}inward`]: redirect(inward),
    });
    const unasked = ['/logout', '/leave', '/inward', inward];
    const body = `${links('/ok', '/gone', '/staff', ...unasked)} <a href="/post?id=3">Delete</a> http://out.test/gone`;
    const page = await visit(signingIn(body));
    await expect.poll(() => painted(page)).toContain('http://out.test/gone');
    const popup = await openPopup(web.home, HERE);
    await popup.click('Check links on this page');
    await popup.shows('will see your IP address');
    await popup.click('Check now');
    await popup.shows('9 links, 2 broken');
    await expectPainted(page, 'fine', ['/ok']);
    await expectPainted(page, 'broken', ['/gone', 'http://out.test/gone']);
    await expectPainted(page, 'unverified', ['/staff', 'Delete', ...unasked]);
    expect(await popup.text()).toMatch(/\/logout\s+Not checked/);
    await web.home.evaluate(() => {
      const [view] = chrome.extension.getViews({ type: 'popup' });
      view.URL.createObjectURL = (blob) => void blob.text().then((text) => Object.assign(window, { text }));
      view.HTMLAnchorElement.prototype.click = () => {};
    });
    await popup.click('Export CSV');
    await expect
      .poll(() => web.home.evaluate(() => window.text))
      .toMatch(/"?broken"?,"?404"?,"?http:\/\/chat.test\/gone/);
    expect(web.asked().filter((url) => /logout|admin|post/.test(url))).toEqual([]);
    expect(web.requests.slice(1).filter(({ headers }) => headers.cookie)).toEqual([]);
    const databases = await web.home.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
    expect(databases.filter((name) => name.includes('check'))).toEqual([]);
  });

  test('a check and a crawl run side by side, and a check can be stopped', async () => {
    const held = [];
    web.routes['http://site.test/'] = (_request, response) => held.push(response);
    web.routes['http://slow.test/'] = () => {};
    web.routes[`${HERE}ok`] = 'Fine';
    const page = await visit(links('/ok', 'http://slow.test/'));
    await expect.poll(() => web.probe(HERE, 'hasScript')).toBe(true);
    const id = await web.send('start', { url: 'http://site.test/', scope: 'site', maxPages: 5 });
    await expect.poll(() => held.length).toBe(1);
    const popup = await openPopup(web.home, HERE);
    await popup.click('Links on this page');
    await popup.click('Check links on this page');
    await popup.click('Check now');
    await expect.poll(web.asked).toEqual(expect.arrayContaining([`${HERE}ok`, 'http://slow.test/']));
    await popup.click('Stop checking (1 left)');
    await expectPainted(page, 'fine', ['/ok']);
    held[0].writeHead(200, { 'content-type': 'text/html' }).end(links('/next'));
    await expect.poll(web.asked).toContain('http://site.test/next');
    expect(web.requests.find(({ url }) => url.endsWith('/next')).headers['user-agent']).toContain('Linksift/');
    await web.send('remove', id);
  });
});

describe('scanning and its settings', () => {
  test('the log takes no password, and drops those that it holds', async () => {
    await visit(links('http://li:Hunter2@a.test/'));
    await expect.poll(logRows).toMatchObject([{ url: 'http://li@a.test/', text: 'http://li@a.test/' }]);
    const [row] = await logRows();
    const plant = async (old) => {
      const opening = indexedDB.open('linksift-links');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.transaction('log', 'readwrite').objectStore('log').put(old);
      opening.result.close();
      await (globalThis.browser ?? chrome).storage.local.remove('isLogRedacted');
    };
    await web.home.evaluate(plant, { ...row, text: 'http://li:Hunter2@a.test/' });
    await web.send('changeSettings', {});
    expect(await logRows()).toEqual([row]);
  });

  test('where scanning is off nothing runs until the user asks, and then nothing is logged', async () => {
    await web.send('changeSettings', { scansEverywhere: false });
    const page = await visit('<p>http://a.test/asked</p>');
    const popup = await openPopup(web.home, HERE);
    await popup.shows('Crawl this site');
    expect(await web.probe(HERE, 'hasScript')).toBe(false);
    await popup.click('Highlight links');
    await expectPainted(page, 'link', ['http://a.test/asked']);
    await web.probe(HERE, 'sendMessage', { request: 'log', args: [[{ url: 'http://a.test/forced', count: 1 }]] });
    expect(await logRows()).toEqual([]);
    await popup.click('Always scan this site');
    await expect.poll(logCounts).toEqual({ 'http://a.test/asked': 1 });
    await popup.click('Hide highlights');
    await expectPainted(page, 'link', []);
    await expectPainted(await visit('http://a.test/', 'http://www.chat.test/'), 'link', ['http://a.test/']);
  });

  test('the first run offers scanning, and a site can be excepted', async () => {
    await web.send('changeSettings', { scansEverywhere: false });
    const settings = screen(await dashboard('welcome'));
    await settings.click('Scan automatically');
    await settings.click('Save and start');
    await settings.shows('Scan every site automatically');
    await settings.fill('[name=neverScan]', 'bank.test, nonsense');
    await settings.click('Save');
    await settings.shows('“nonsense” is not a domain');
    await settings.fill('[name=neverScan]', 'https://Bank.test/login 127.0.0.1 [::1]');
    await settings.click('Save');
    await settings.fill('[name=imitated]', 'linksift.org');
    await expect.poll(() => settings.text()).not.toContain('is not a domain');
    await expect.poll(() => opened[0].evaluate(() => document.querySelectorAll('.button.primary').length)).toBe(1);
    await settings.click('Save');

    await visit('http://a.test/', 'http://www.bank.test/');
    await expectPainted(await visit('l1nksift.org and paypa1.com'), 'suspect', ['l1nksift.org']);
    expect(await web.probe('http://www.bank.test/', 'hasScript')).toBe(false);
  });

  test('a content script cannot give commands', async () => {
    await visit('Hello');
    for (const message of [
      { command: 'start', args: [{ url: 'http://site.test/', scope: 'site', maxPages: 1 }] },
      { command: 'changeSettings', args: [{ trusted: ['crook.test'] }] },
      { request: 'clearLog', args: [] },
      { request: 'constructor', args: [] },
    ]) {
      expect(await web.probe(HERE, 'sendMessage', message)).toContain('does not take this message');
    }
  });

  // No driver can press a browser's shortcut or open its menu, and only Chromium lets a test fire their events.
  if (BROWSER === 'chromium')
    test('the shortcut toggles, and the menu lists a selection', async () => {
      await web.send('changeSettings', { scansEverywhere: false });
      const page = await visit('http://a.test/');
      const shortcut = () =>
        web.browser.inWorker(
          async (url) => chrome.commands.onCommand.dispatch('toggle-highlight', ...(await chrome.tabs.query({ url }))),
          HERE,
        );
      await shortcut();
      await expectPainted(page, 'link', ['http://a.test/']);
      await shortcut();
      await expectPainted(page, 'link', []);
      await web.browser.inWorker(() =>
        chrome.contextMenus.onClicked.dispatch({ menuItemId: 'selection', selectionText: 'evil[.]com' }),
      );
      const pasteBox = () =>
        web.home.evaluate(
          () =>
            chrome.extension.getViews().find(({ location }) => location.hash === '#paste')?.document.body?.innerText,
        );
      await expect.poll(pasteBox).toContain('http://evil.com/');
    });
});

describe('the dashboard', () => {
  test('the log is searched, grouped, exported, pruned and cleared', async () => {
    await visit(
      `http://shop.test/item/1 http://shop.test/item/2 http://shop.test/cart <a href="http://paypa1.com/">=cmd.exe&lt;img src=x></a>`,
    );
    await expect.poll(async () => (await logRows()).length).toBe(4);
    const page = await dashboard('log');
    const log = screen(page);
    await log.fill('[name=grouping]', 'template');
    await log.shows('shop.test/item/{id}');
    await log.fill('[name=grouping]', 'domain');
    await expect.poll(log.text).toMatch(/shop.test\s+3 links\s+paypa1.com\s+1 suspect/);
    expect(await download(page, 'Export CSV')).toContain(`"'=cmd.exe<img src=x>"`);
    await log.fill('input[type=search]', 'hxxp[://]shop[.]test/cart');
    await log.shows('1 of 4');
    expect(JSON.parse(await download(page, 'Export JSON')).links).toMatchObject([
      { url: 'http://shop.test/cart', page: HERE },
    ]);

    await page.evaluate(async () => {
      const opening = indexedDB.open('linksift-links');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const writing = opening.result.transaction('log', 'readwrite');
      writing.objectStore('log').put({ key: 'old', url: 'http://old.test/', lastSeen: Date.now() - 8 * 86_400_000 });
      await new Promise((resolve) => writing.addEventListener('complete', resolve));
      opening.result.close();
    });
    expect(await logRows()).toHaveLength(5);
    await web.send('changeSettings', { logDays: 7 });
    expect(await logRows()).toHaveLength(4);
    await log.click('Clear');
    await log.click('Clear log');
    await log.shows('No links logged');
  });

  test('the paste box lists typed text and a dropped file, and asks before it opens a suspect link', async () => {
    const page = await dashboard('paste');
    const box = screen(page);
    await box.fill('textarea', 'hxxp://crook[.]test/login, http://crook.test/login and example.org');
    await box.shows('2 links in this text');
    await box.click('Suspect only');
    await expect.poll(box.text).not.toContain('http://example.org/');
    await box.click(LURE);
    await box.click('Open');
    await box.shows('Open this suspect link to crook.test?');
    await box.click('Cancel');
    await page.evaluate(() => {
      const utf16 = Uint16Array.from('\ufeffhttp://a.test/dropped', (character) => character.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([utf16], 'notes.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await box.shows('1 link in notes.txt');
    await box.shows('http://a.test/dropped');

    await upload(page, 'old.csv', 'http://a.test/login,200\nhttp://caf\xe9.test/,404\n', 'latin1');
    await box.shows('old.csv, line 2: some characters cannot be read');
    await box.click('Settings');
    await box.fill('[name=blocked]', 'co.uk');
    await box.click('Save');
    await box.shows('“co.uk” is a public suffix');
    await web.send('changeSettings', { trusted: ['a.test'] });
    await box.fill('[name=blocked]', 'a[.]test');
    await box.click('Save');
    await box.shows('“a.test” is trusted');
    await box.click('Paste box');
    await box.fill('[name=encoding]', 'windows-1252');
    await box.shows('2 links in old.csv');
    expect(await box.text()).toMatch(/a.test\/login\n[\s\S]*2 links in this text/);
    expect([web.asked(), await logRows()]).toEqual([[], []]);
  });
});
