import type { BrowserContextOptions, CDPSession } from 'playwright';
import { type RenderRequest, VISITOR_HEADERS } from '../../../crawler-core/model/index.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 }, screen: { width: 1920, height: 1080 } };
const PHONE = { viewport: { width: 412, height: 839 }, isMobile: true, hasTouch: true };

/** Maps a word in the user agent to the platform in client hints and to `navigator.platform`. */
const PLATFORMS: [word: RegExp, hint: string, navigator: string][] = [
  [/Android/, 'Android', 'Linux armv81'],
  [/iPhone/, 'iOS', 'iPhone'],
  [/Windows/, 'Windows', 'Win32'],
  [/Macintosh/, 'macOS', 'MacIntel'],
];

export const screenFor = ({ phone }: RenderRequest): BrowserContextOptions => (phone ? PHONE : DESKTOP);

/** Playwright's `userAgent` option is not enough, since the client hints would still name the real browser. */
export async function emulateUserAgent(session: CDPSession, { userAgent, phone }: RenderRequest): Promise<void> {
  const [, hint = 'Linux', platform = 'Linux x86_64'] = PLATFORMS.find(([word]) => word.test(userAgent)) ?? [];
  // Only Chrome sends client hints, and robots that borrow its name do not.
  const version = /compatible;/.test(userAgent) ? undefined : /Chrome\/(\d+)/.exec(userAgent)?.[1];
  const brands = ['Chromium', 'Google Chrome'].map((brand) => ({ brand, version: version ?? '' }));
  const hints = { brands, platform: hint, platformVersion: '', architecture: '', model: '', mobile: phone };
  await session.send('Emulation.setUserAgentOverride', {
    userAgent,
    platform,
    acceptLanguage: VISITOR_HEADERS['accept-language'].replace(/;q=[\d.]+/g, ''),
    userAgentMetadata: version ? { ...hints, fullVersionList: brands } : undefined,
  });
}
