import { isInDomain } from '../web-url.ts';

/**
 * Hosts that count visits and advertisements, each with its subdomains. A rendered page may load nothing from
 * them. Tag managers and pop-under networks are left out on purpose: injected redirects arrive through them.
 */
export const BEACON_HOSTS = [
  // Analytics
  ...['google-analytics.com', 'analytics.google.com', 'cloudflareinsights.com', 'plausible.io', 'usefathom.com'],
  ...['simpleanalyticscdn.com', 'matomo.cloud', 'statcounter.com', 'histats.com', 'stats.wp.com', 'pixel.wp.com'],
  ...['segment.io', 'mixpanel.com', 'mxpnl.com', 'amplitude.com', 'heapanalytics.com', 'i.posthog.com'],
  ...['omtrdc.net', '2o7.net', 'demdex.net', 'chartbeat.net', 'scorecardresearch.com', 'quantserve.com'],
  ...['hs-analytics.net', 'track.hubspot.com', 'mc.yandex.ru', 'mc.yandex.com', 'hm.baidu.com', 'cnzz.com'],
  // Session recording and error reports
  ...['hotjar.com', 'hotjar.io', 'clarity.ms', 'fullstory.com', 'mouseflow.com', 'crazyegg.com', 'nr-data.net'],
  ...['ingest.sentry.io'],
  // Advertising
  ...['doubleclick.net', 'googlesyndication.com', 'googleadservices.com', 'adservice.google.com', 'bat.bing.com'],
  ...['amazon-adsystem.com', 'adnxs.com', 'adsrvr.org', 'criteo.com', 'criteo.net', 'taboola.com', 'outbrain.com'],
  ...['pubmatic.com', 'rubiconproject.com', 'openx.net', 'casalemedia.com', 'moatads.com', 'adsafeprotected.com'],
  // Social networks' pixels
  ...['ads.linkedin.com', 'snap.licdn.com', 'ads-twitter.com', 'analytics.twitter.com', 'analytics.tiktok.com'],
  ...['ct.pinterest.com', 'tr.snapchat.com', 'alb.reddit.com'],
];

/** The path endings of counters that run on hosts with other content too, such as the site's own. */
export const BEACON_PATHS = ['/matomo.php', '/piwik.php', '/g/collect', '/j/collect', '/__utm.gif', '/fbevents.js'];

export function isBeacon(url: string): boolean {
  const { hostname, pathname } = new URL(url);
  return BEACON_HOSTS.some((host) => isInDomain(hostname, host)) || BEACON_PATHS.some((end) => pathname.endsWith(end));
}
