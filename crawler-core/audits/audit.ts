/** What an audit declares. It plans requests while a crawl runs and judges the stored crawl afterwards, but sends none. */

import type { Audience, Finding, Kind } from '../model/report.ts';
import type { SkipReason } from '../model/skip-reasons.ts';
import type { StoredView, ViewRequest } from '../model/views.ts';
import type { Editions } from '../profile/editions.ts';
import type { LinkGraph } from '../profile/link-graph.ts';
import type { StoredLink } from '../profile/links.ts';
import type { PageRecord } from '../profile/page-record.ts';
import type { SiteProfile } from '../profile/site.ts';
import type { Subject } from '../profile/subject.ts';
import type { Target } from '../profile/targets.ts';
import type { Phrased } from '../util/phrases.ts';
import type { RawFinding } from './kind-info.ts';

export interface Audit {
  /** It runs only if one of these is looked for. */
  kinds: Kind[];
  /**
   * For an audit that can find that a page is not what it seems: its place among such audits, from 1. It also sees
   * redirects and other sites’ pages. Once it finds something, only more severe kinds are looked for on that page.
   */
  unmasks?: number;
  /** What the crawl itself must do for it: ask for failed links once more, or ask for invented URLs in a likely trap. */
  needs?: 'second-try' | 'trap-probes';
  /** Called once for each run of a crawl. */
  planner?(): Planner;
  /** Called once for each report. */
  judge(site: Site): Judge;
}

/** "Cannot tell" is an answer too. It goes into the report's coverage. */
export interface NotJudged {
  kind: 'not-judged';
  url: string;
  reason: SkipReason;
}

export type Results = RawFinding | NotJudged | (RawFinding | NotJudged)[] | undefined;

export interface Site extends SiteProfile {
  graph: LinkGraph;
  /** By URL id: how many other pages link to it. */
  linksIn: Int32Array;
  editions: Editions;
}

/** An audit has the steps that it needs. They are called in this order, and each sees its items in no set order. */
export interface Judge {
  /** Before the first page, for an audit that must know the other pages to judge one. */
  begin?(): Promise<void>;
  /** Each of the site’s own pages, with its text and views. */
  page?(record: PageRecord, site: Site): Results;
  /** After the last page. `load` gives pages again by their ids. */
  end?(load: (ids: number[]) => Promise<PageRecord[]>): Results | Promise<Results>;
  /** Each linked URL, with its redirects. */
  target?(target: Target): Results;
  link?: LinkAudit;
  /**
   * Last, with the findings of its kinds that named no `group` themselves. The causes are tried in order, and each
   * groups those of the remaining findings to which it gives one name.
   */
  causes?(findings: Finding[]): Cause[];
}

/** Names what a finding may have in common with others, as `RawFinding.group` does. */
export type Cause = (finding: Finding) => Phrased | undefined;

/** Judges one link together with its target. */
export interface LinkAudit {
  /** A cheap first test, which spares loading the target of most links. */
  concerns(link: StoredLink, site: Site, pageId: number): boolean;
  /** A start URL has no `page`. */
  judge(found: { link: StoredLink; page: string | undefined; target: Target; site: Site }): Results;
}

/** Runs a round whenever the crawl has nothing left to request, until a round asks for nothing new. */
export interface Planner {
  /** Other audiences for whom each script of the site is run once. */
  renderAudiences?: Audience[];
  begin?(site: SiteProfile, plan: Plan): void | Promise<void>;
  /** Each URL that answered with a page, a redirect or an error, on any site. */
  page?(record: PageRecord, site: SiteProfile, plan: Plan): RenderAdvice | undefined;
  /** Like `page`, for an audit that requests nothing itself. It is called only if there is a browser. */
  advise?(record: PageRecord, site: SiteProfile): RenderAdvice | undefined;
  /** After the last page of the round. */
  end?(plan: Plan): void;
}

/** Each request is made once, however often it is asked for. A robot's requests wait until a page was served to it. */
export interface Plan {
  /** Asks for a page again. */
  view(subject: Subject, viewRequest: ViewRequest): void;
  /** Asks for any URL, and files the result under `name`. Gives that result once it is there. */
  probe(name: string, url: string, viewRequest: ViewRequest): StoredView | undefined;
  /** Reads the robots.txt and sitemaps of the URL’s origin as Googlebot. */
  sitemapsAsRobot(url: string): void;
  /** Asks for one more round, even if this one adds no request. */
  planAgain(): void;
}

/** Renders are costly, so one sampler chooses them for all audits. This is what an audit tells it about a page. */
export interface RenderAdvice {
  /** Render it for a visitor, and for these audiences too. */
  renderFor?: Audience[];
  /** Of the pages that share a hint, one is rendered for all. */
  hints?: string[];
  /** Its render showed something, so more pages like it are rendered. With `widely`, so is all of a small site. */
  differs?: boolean | 'widely';
}
