// One small interface over both browsers. Pages are the drivers' own; use only what Playwright and Puppeteer share.
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findBrowser } from '../../scripts/browsers.mjs';
import { authority } from '../support/authority.ts';

export const BROWSER = process.env.TEST_BROWSER;
export const EXTENSION = resolve(process.env.TEST_DIST ?? 'dist', BROWSER === 'firefox' ? 'firefox' : 'chrome');
export const DASHBOARD = 'extension/dashboard/index.html';
const VIEWPORT = { width: 1100, height: 760 };

async function launchChromium(executablePath, extension, { webPort, language, profile }) {
  const { chromium } = await import('playwright');
  const key = new X509Certificate((await authority()).cert).publicKey.export({ type: 'spki', format: 'der' });
  const context = await chromium.launchPersistentContext(profile ?? '', {
    executablePath,
    headless: true,
    viewport: VIEWPORT,
    locale: language,
    env: { ...process.env, LANGUAGE: language.replace('-', '_') },
    args: [
      `--disable-extensions-except=${extension}`,
      `--load-extension=${extension}`,
      `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
      `--host-resolver-rules=${webPort ? `MAP *:80 127.0.0.1:${webPort}, ` : ''}MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  return {
    base: `chrome-extension://${new URL(worker.url()).host}/`,
    newPage: () => context.newPage(),
    load: (page, url) => page.goto(url),
    async killBackground(page) {
      const session = await context.newCDPSession(page);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
    },
    inWorker: (run, argument) => worker.evaluate(run, argument),
    close: () => context.close(),
  };
}

/** Adds the tests' authority to this profile. Other certificates are still checked. */
async function trustAuthority({ connection }) {
  const { result } = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const base64 = new X509Certificate((await authority()).ca).raw.toString('base64');
  await connection.send('script.evaluate', {
    expression: `void Cc['@mozilla.org/security/x509certdb;1'].getService(Ci.nsIX509CertDB).addCertFromBase64('${base64}', 'C,,')`,
    target: { context: result.contexts[0].context },
    awaitPromise: false,
  });
}

/** A temporary add-on loses its data when Firefox closes. An unsigned one stays only in Firefox ESR, and only zipped. */
async function installForGood({ connection }, extension, profile) {
  const path = join(profile, `${randomUUID()}.xpi`);
  execFileSync('zip', ['-qr', path, '.'], { cwd: extension });
  await connection.send('webExtension.install', {
    extensionData: { type: 'archivePath', path },
    'moz:permanent': true,
  });
}

async function launchFirefox(executablePath, extension, { webPort, firefoxPrefs, language, profile }) {
  const { default: puppeteer } = await import('puppeteer-core');
  const { id } = JSON.parse(readFileSync(join(extension, 'manifest.json'), 'utf8')).browser_specific_settings.gecko;
  // An extension's databases belong to its address, which must therefore be the same at each start.
  const uuid = '6c696e6b-7369-4674-8000-000000000000';
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir: profile,
    defaultViewport: VIEWPORT,
    timeout: 90_000,
    env: { ...process.env, LC_ALL: language.replace('-', '_') },
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [id]: uuid }),
      'xpinstall.signatures.required': false,
      'intl.locale.requested': language,
      'intl.regional_prefs.use_os_locales': true,
      'network.dns.forceResolve': '127.0.0.1',
      ...(webPort && { 'network.socket.forcePort': `80=${webPort}` }),
      ...firefoxPrefs,
    },
  });
  await trustAuthority(firefox);
  await (profile ? installForGood(firefox, extension, profile) : firefox.installExtension(extension));
  return {
    base: `moz-extension://${uuid}/`,
    newPage: () => firefox.newPage(),
    async load(page, url) {
      // The page loads, but the driver is never told.
      page.goto(url, { timeout: 0 }).catch(() => {});
      const hasLoaded = () => location.protocol === 'moz-extension:' && document.readyState === 'complete';
      // A question fails if it is asked just as the tab changes its process.
      const deadline = Date.now() + 60_000;
      while (!(await page.evaluate(hasLoaded).catch(() => false))) {
        if (Date.now() > deadline) throw new Error(`${url} did not load.`);
        await pause(50);
      }
    },
    // Firefox has no command for this. With a short `extensions.background.idle.timeout`, it does so by itself.
    killBackground: async () => {},
    close: () => firefox.close(),
  };
}

/**
 * Starts the browser under test with an extension. Names under `.test` lead to 127.0.0.1; none leaves the machine.
 * With `webPort`, port 80 of every name leads to that port of 127.0.0.1. It trusts `serveHttp2`.
 * With `profile`, that folder keeps the browser's data from one start to the next.
 */
export async function launch({
  extension = EXTENSION,
  firefoxPrefs = {},
  webPort = undefined,
  language = 'en-US',
  profile = undefined,
} = {}) {
  const executablePath = await findBrowser(BROWSER);
  if (!executablePath) throw new Error(`${BROWSER} is not installed. "npm test" installs it.`);
  const driver = await (BROWSER === 'firefox' ? launchFirefox : launchChromium)(executablePath, extension, {
    webPort,
    firefoxPrefs,
    language,
    profile,
  });
  let isWelcomeDue = extension === EXTENSION && !profile;
  return {
    killBackground: driver.killBackground,
    /** `page` is a page of the extension. */
    async restartBackground(page) {
      await driver.killBackground(page);
      await page.evaluate(async () => {
        const { runtime } = globalThis.browser ?? chrome;
        if (location.protocol === 'moz-extension:') (await runtime.getBackgroundPage()).location.reload();
        else await runtime.sendMessage({ command: 'takeSelection' });
      });
    },
    /** Chromium only. */
    inWorker: driver.inWorker,
    close: driver.close,
    resize: (page, size) => (BROWSER === 'firefox' ? page.setViewport(size) : page.setViewportSize(size)),
    async open(url) {
      const page = await driver.newPage();
      await page.goto(url);
      return page;
    },
    async openExtensionPage(path = DASHBOARD) {
      const page = await driver.newPage();
      await driver.load(page, driver.base + path);
      // A welcome page that opened late would take the place of the tab under the popup.
      const hasWelcome = () => chrome.extension.getViews().some(({ location }) => location.hash === '#welcome');
      while (isWelcomeDue && !(await page.evaluate(hasWelcome))) await pause(50);
      isWelcomeDue = false;
      return page;
    },
  };
}
