import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright';
import { explainLaunchFailure } from './launch-failure.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const DISABLED_FEATURES = [
  // Each context is a window. These would start processes for it that double the cost of a render.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
  // These build a new frame for each navigation, which adds half to the cost of a render.
  ...['RenderDocument', 'ProactivelySwapBrowsingInstance', 'BackForwardCache'],
  // The page that is asked for is the one to load, and a page that was left is gone.
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'Prerender2', 'PaintHolding'],
  // This list replaces Playwright's, so it repeats what matters from there.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'MediaRouter', 'LensOverlay'],
  ...['OptimizationHints', 'AimEnabled', 'msForceBrowserSignIn', 'AvoidCorsURLLoaderRestartOnRedirect'],
];

const SWITCHES = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  // These cut the browser off the network. A request that the interceptor does not answer fails.
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // Keeps a page's frames in its process, where one session sees their requests. A context has no secrets to isolate.
  '--disable-site-isolation-trials',
  // Otherwise `navigator.webdriver` is true.
  '--disable-blink-features=AutomationControlled',
  '--mute-audio',
  '--disable-gpu',
];

function installed(): string[] {
  const { PATH = '', HOME = '', LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  return [
    ...within(PATH.split(delimiter), process.platform === 'win32' ? ['chrome.exe', 'msedge.exe'] : COMMANDS),
    ...within(['/opt'], ['google/chrome/chrome', 'microsoft/msedge/msedge']),
    ...within(
      ['/Applications', join(HOME, 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([LOCALAPPDATA, PROGRAMFILES, programFiles32], WINDOWS_PROGRAMS),
  ];
}

/**
 * Starts the first browser that works, or only the one named in LINKSIFT_BROWSER. If neither a browser nor a reason is
 * returned, none is installed.
 */
export async function launchBrowser(): Promise<{ browser?: Browser; reason?: string }> {
  const { chromium } = await import('playwright');
  const named = process.env.LINKSIFT_BROWSER;
  if (named && !existsSync(named))
    return { reason: `LINKSIFT_BROWSER names ${named}, which is not there. Give the browser’s full path.` };
  let reason: string | undefined;
  const candidates = named ? [named] : [...installed(), chromium.executablePath()];
  for (const executablePath of new Set(candidates.filter((path) => existsSync(path)))) {
    const browser = await chromium
      .launch({
        executablePath,
        args: SWITCHES,
        chromiumSandbox: process.getuid?.() !== 0,
        timeout: 60_000,
        // The command saves and reports when it is stopped.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      })
      .catch((error) => {
        reason ??= explainLaunchFailure(executablePath, error);
      });
    if (browser) return { browser };
  }
  return { reason };
}
