import { phrases, type Worded } from '../util/phrases.ts';
import type { Skipped } from './report.ts';

/** Why something was not checked, as the report's coverage words it. Every screen shows these, so they name no flag. */
export const SKIP_REASONS = phrases('skip', {
  robots: 'Disallowed by robots.txt.',
  'robots-unavailable':
    'The host’s robots.txt answered with a server error or not at all, which closes the host to crawlers. At most, links into it were asked for their status.',
  'crawl-delay': 'The host’s robots.txt asks for more than a minute between requests.',
  external: 'Outside the scope, and outside links were not to be requested.',
  'recently-fine': 'An outside link that was fine a short while ago, so it was not requested again.',
  excluded: 'Left out by the include and exclude patterns.',
  'per-template': 'Enough pages of its URL template had been requested.',
  'off-topic': 'Only a run of pages that are off the topic leads to it.',
  'host-limit': 'Its host had had its share of pages.',
  'other-partition': 'Its host belongs to another partition, and no crawl that may ask that host came upon it.',
  written: 'Written in text, not linked. Of these, only full URLs inside the scope are requested.',
  action: 'Not requested, because the link seems to act: log out, delete, unsubscribe or add to a cart.',
  widget: 'Share and reply buttons, counting pixels, oEmbed and protected e-mail links, whose status means nothing.',
  'private-address': 'Leads to a private or link-local address.',
  'blocked-domain': 'Leads to a domain that you blocked, which was not requested.',
  'beyond-folder': 'Leads above the folder that was given, or to a function of its host, so the files cannot tell.',
  'not-http': 'Not an http or https link.',
  'too-long': 'The URL is longer than 8,192 characters.',
  'host-given-up':
    'The host kept failing, timing out or answering “too many requests”, so its remaining links were left.',
  offline:
    'No host on the internet could be reached at all, so this machine seems to be offline. These were not judged.',
  'behind-login': 'A login is asked for in the page’s place, so the page was not seen.',
  'behind-wall': 'A bot wall or a refusal answers in the page’s place, so the page was not seen.',
  'page-failed': 'The page answers with an error or not at all, so its links were not seen.',
  'empty-shell': 'The page is an empty shell that scripts fill, and they were not run, so the page was not seen.',
  'unknown-encoding': 'The page is compressed in a way that Linksift cannot unpack, so it was not seen.',
  'ended-login': 'Not requested again, because the login ended when it was.',
  'not-probed':
    'No invented address was tried in this section, as many 404s can get a crawler banned. Its soft 404s may have been missed.',
  'not-gathered':
    'A kind that is now enabled was disabled during the crawl, so the requests that it needs were not made. Crawl again to test it.',
  'behind-missing-page': 'Only a soft 404 leads to it, so it is left out of the findings.',
  'redirect-limit': 'More than 20 redirects away from any link.',
  'max-depth': 'Not within the depth limit.',
  'max-pages': 'Not requested, because the page limit was reached. Resume with a higher limit.',
  unfinished: 'Not requested before the crawl stopped. Resume it to check these.',
  'cut-short': 'Too large or too slow to read whole. Later links and anchors in it were not seen.',
  'broke-off': 'The connection kept dropping before the end. Later links and anchors in it were not seen.',
  'sitemap-unreadable': 'A sitemap that is missing, in no known format, too large or nested too deeply.',
  'sitemap-outside': 'A sitemap that lists pages of other hosts. Those were left out.',
  'scripted-fragment': 'The anchor is not in the page’s source, but its scripts may well add or read it.',
  'sampled-anchors':
    'Reported without rendering the page, as other pages with the same scripts and markup gained no such anchor.',
  'sampled-renders':
    'Not rendered. A sample of the pages with the same scripts was, and these are taken to behave like it.',
  'no-browser': 'Not rendered, so what scripts add, hide or redirect to was not seen.',
  'render-off': 'Not rendered, as asked, so what scripts add, hide or redirect to was not seen.',
  'render-failed':
    'The page could not be rendered for some audience, or scripts that it needs did not load. That view was not tested.',
  'robot-refused': 'The site refuses visitors who claim to be a search robot, so what robots are shown was not tested.',
  'view-failed': 'The page did not answer some audience, so that view was not tested.',
  cached: 'A cache answered for every audience alike, so what the site itself shows each was not tested.',
  'personal-tab':
    'Your tab shows other content than a new visitor is served, as it does when you are signed in or scripts draw the page. That difference was not judged.',
  'no-proxy':
    'Seen from one IP address only. Cloaking that goes by address shows only to the real robots, or from another network.',
  'script-shell': 'Answers with an empty shell that scripts fill, so it is neither broken nor proved alive.',
  'unjudged-language': 'Written in a language in which generated text cannot be told from real.',
  'site-tool':
    'One of the site’s tools, such as an edit form, an old revision, a login or a sort order. A sample of each was checked.',
  'spider-trap': 'Inside a spider trap, which the crawl stopped following.',
});

/** Coverage lists these reasons under the first start URL, but they apply to every page. */
export const FOR_EVERY_PAGE: string[] = ['no-proxy', 'no-browser', 'render-off', 'not-gathered'] satisfies SkipReason[];

export type SkipReason = keyof typeof SKIP_REASONS;

/** Today's words for a report's reason. A reason that this version does not know keeps the report's own. */
export const whySkipped = (gap: Pick<Skipped, 'reason'> & Worded): Worded =>
  Object.hasOwn(SKIP_REASONS, gap.reason) ? SKIP_REASONS[gap.reason as SkipReason]() : gap;
