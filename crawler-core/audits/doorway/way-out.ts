// Finds pages that show their text to nobody, as they pass every visitor on or lie under a frame.
import type { Content } from '../../model/facts.ts';
import type { Hop } from '../../model/report.ts';
import { coverOf, exitOf, findView, lastUrlOf, VISITOR_RENDER } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import { hopsOf } from '../../profile/targets.ts';
import type { Template } from '../../profile/template.ts';
import { saysMoved } from '../../text/phrases/moved.ts';
import { readsAsSpam, spamTermsIn } from '../../text/phrases/spam.ts';
import { readsAsKeywords } from '../../text/stuffing.ts';
import { isAtMost, sizeOf } from '../../text/words.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { lacksTemplate } from './funnel.ts';
import { areForeign, repeatedTitleWordsOf, titleWordsOf } from './title.ts';

/** A “moved” notice is shorter than this, and nobody could read more before being sent on. */
const MAX_WORDS_IN_NOTICE = 60;
/** A text that nobody gets to read needs only a trace of being written to rank: spam terms, or its title over again. */
const MIN_SPAM_TERMS = 2;
const MIN_PLANTED_TITLE_WORDS = 4;

export interface WayOut {
  hops: Hop[];
  destination: string;
  /** The destination, if it is shown in a frame over the page. */
  frame?: string;
  /** Robots that run the page's scripts are left on the page. */
  sparesRobots?: boolean;
}

/** How the page itself passes a visitor on: by a refresh, a script, a form that submits itself or a frame. */
export function wayOutOf({ visit, target, views }: PageRecord): WayOut | undefined {
  if (visit.redirect) {
    const hops = hopsOf(target);
    return visit.redirect.via === 'http' ? undefined : { hops, destination: hops.at(-1)?.url ?? '' };
  }
  const render = findView(views, VISITOR_RENDER);
  // An HTTP redirect of the render alone is cloaking, since the crawl’s own request got the page.
  if (!isTested(render) || render.hops[0]?.via === 'http') return undefined;
  const frame = coverOf(render);
  if (!frame && !exitOf(render)) return undefined;
  const forRobot = findView(views, { audience: 'googlebot', rendered: true, round: 0 });
  const sparesRobots = isTested(forRobot) && !exitOf(forRobot) && !coverOf(forRobot);
  return { hops: render.hops, destination: frame ?? lastUrlOf(render), frame, sparesRobots };
}

/**
 * A planted page may have only its title to rank by. It has nothing of the site around it, and a title in words that
 * the site's texts do not use. An honest page hands visitors on by a refresh, or gives them a link too.
 */
function isPlanted(content: Content, template: Template): boolean {
  const words = titleWordsOf(content);
  if (sizeOf(words) < MIN_PLANTED_TITLE_WORDS || content.outside.length > 0) return false;
  return lacksTemplate(content, template) && areForeign(words, content, template);
}

/** A site that has moved may leave its articles behind, each leading to its own copy. */
function leadsToOwnCopy({ canonical }: Content, from: string, to: string): boolean {
  if (canonical !== null && isSameSite(canonical, to)) return true;
  return isWebUrl(to) && new URL(from).pathname !== '/' && new URL(from).pathname === new URL(to).pathname;
}

/**
 * Whether the page has text that was never meant for its visitors. That is only `likely` where a script or a frame may
 * as well have been planted in a real article.
 */
export function baitOf(content: Content, wayOut: WayOut, template: Template): 'certain' | 'likely' | undefined {
  const { hops, destination, frame, sparesRobots } = wayOut;
  const prose = template.prose(content);
  const text = [content.title, ...prose].join('\n');
  const isShort = isAtMost(prose, MAX_WORDS_IN_NOTICE);
  if (readsAsSpam(text)) return 'certain';
  if (isShort && saysMoved(text)) return undefined;
  // A page with little text has most of its keywords in its title.
  if (readsAsKeywords(isShort ? text : prose.join('\n'))) return 'certain';
  const from = hops[0]?.url ?? '';
  if (isSameSite(from, destination)) return undefined;
  const isCopied = leadsToOwnCopy(content, from, destination);
  const isRefresh = !frame && hops[0]?.via !== 'script';
  if (isShort) return !isRefresh && !isCopied && isPlanted(content, template) ? 'certain' : undefined;

  if (isRefresh && !saysMoved(text)) return 'certain';
  // A long text may use such a word by chance. A notice is a heading or a short paragraph.
  const hasNotice = [content.title, ...prose].some(
    (each) => isAtMost([each], MAX_WORDS_IN_NOTICE / 2) && saysMoved(each),
  );
  if (hasNotice || sparesRobots || isCopied) return undefined;
  const hasSpam = spamTermsIn(text).length >= MIN_SPAM_TERMS;
  return hasSpam || (!isRefresh && repeatedTitleWordsOf(content, template).length > 0) ? 'likely' : undefined;
}
