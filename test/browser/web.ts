// A small web for the tests of visited pages: one server that answers for every host, and a browser that uses it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'vite';
import { expect, vi } from 'vitest';
import { file, handle, reply } from '../support/server.ts';
import { launch } from './driver.ts';

export const CHAT = `<!doctype html><meta charset="utf-8"><title>Chat</title>
  <style>
    :root { color-scheme: light dark; font: 15px/1.5 system-ui }
    ul { padding: 0 12px; list-style: none } b { display: block } p { margin: 0 0 10px }
  </style>
  <div id="chat"></div><script src="http://static.test/chat.js"></script>`;

/** One of the scripts in `pages/`, with what it imports. */
export async function bundle(name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: `test/browser/pages/${name}.js`, formats: ['iife'], name: 'page' } },
  });
  return output[0].code;
}

/** Routes are keyed by whole URL, and `options` are those of `launch`. Resolves once the tab of the first run has opened. */
export async function startWeb({ isFirstRun = true, ...options } = {}) {
  const routes = { 'http://static.test/chat.js': file('text/javascript', await bundle('chat')) };
  const requests = [];
  const server = createServer((request, response) => {
    const url = `http://${request.headers.host}${request.url}`;
    // Browsers ask for icons, the time, captive portals and, a minute after they start, updates.
    const isOwn = /favicon|\.(google|googleapis|gstatic|gvt1|firefox|mozilla)\./.test(url);
    if (!isOwn) requests.push({ url, headers: request.headers });
    handle(routes[url] ?? reply(404), request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const browser = await launch({ ...options, webPort: port });
  const home = await browser.openExtensionPage();
  const views = () => home.evaluate(() => chrome.extension.getViews().map(({ location }) => location.hash));
  if (isFirstRun) await vi.waitUntil(async () => (await views()).includes('#welcome'), 60_000);

  return {
    browser,
    /** A page of the extension. */
    home,
    port,
    routes,
    requests,
    asked: () => requests.map(({ url }) => url),
    send: (command, ...args) =>
      home.evaluate((message) => (globalThis.browser ?? chrome).runtime.sendMessage(message), { command, args }),

    async visit(url, route) {
      routes[url] = route;
      const page = await browser.open(url);
      await page.bringToFront();
      return page;
    },

    /** Runs a function of `PROBES` where the content script runs, in the tab that shows `url`. Only `card` looks in frames. */
    probe: (url, name, argument = null) => home.evaluate(probe, [url, name, argument]),

    async close() {
      await browser.close();
      server.close();
      server.closeAllConnections();
    },
  };
}

async function probe([url, name, argument]) {
  const api = globalThis.browser ?? chrome;
  const PROBES = {
    hasScript: () => Object.hasOwn(globalThis, 'linksift'),
    sendMessage: (message) => (globalThis.browser ?? chrome).runtime.sendMessage(message).then(() => 'obeyed', String),
    // An extension may look into closed roots.
    card: () => {
      const rootOf = (host) => host.openOrClosedShadowRoot ?? chrome.dom?.openOrClosedShadowRoot(host);
      const hosts = [...document.querySelectorAll('html > div, dialog > div')];
      const box = hosts.map(rootOf).find(Boolean)?.firstChild;
      if (!box) return null;
      const buttons = [...box.querySelectorAll('button')].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [button.textContent, [x + width / 2, y + height / 2]];
      });
      return { text: box.innerText, buttons: Object.fromEntries(buttons) };
    },
    clickByScript: () => {
      const host = document.querySelector('html > div');
      const root = host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host);
      for (const button of root.querySelectorAll('button')) button.click();
    },
  };
  const tab = (await api.tabs.query({})).findLast((tab) => tab.url === url);
  const results = await api.scripting.executeScript({
    target: { tabId: tab.id, allFrames: name === 'card' },
    injectImmediately: name === 'card',
    func: PROBES[name],
    args: [argument],
  });
  return (results.find(({ result }) => result) ?? results[0]).result;
}

/** The texts that are painted in one style, in a page or a frame. */
export const painted = (page, style = 'link') =>
  page.evaluate((style) => {
    const texts = [...(CSS.highlights.get(`linksift-${style}`) ?? [])].map((painted) => {
      const range = new Range();
      try {
        range.setStart(painted.startContainer, painted.startOffset);
        range.setEnd(painted.endContainer, painted.endOffset);
      } catch {}
      return String(range);
    });
    return texts.sort();
  }, style);

export const expectPainted = (page, style, texts) =>
  expect.poll(() => painted(page, style), { message: `painted as ${style}` }).toEqual(texts.toSorted());

/** The middle of the first text node that holds `text`, at that text. */
export const pointAt = (page, text) =>
  page.evaluate((text) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(text));
    const range = new Range();
    range.setStart(walker.currentNode, walker.currentNode.data.indexOf(text));
    range.setEnd(walker.currentNode, range.startOffset + text.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, text);

/** Reads a page's card, and uses it with the real mouse. */
export function cardOf(web, page) {
  const read = () => web.probe(page.url(), 'card');
  return {
    read,
    shows: (text) => expect.poll(async () => (await read())?.text ?? '').toContain(text),
    isClosed: () => expect.poll(read).toBeNull(),
    hover: async (text) => page.mouse.move(...(await pointAt(page, text))),
    async click(label) {
      await expect.poll(async () => Object.keys((await read())?.buttons ?? {})).toContain(label);
      await page.mouse.click(...(await read()).buttons[label]);
    },
  };
}
