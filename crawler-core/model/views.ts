/** A view is one more request for a URL, fetched or rendered as some audience. Stored names call it a `look`. */
import { isSameSite } from '../urls/site.ts';
import type { Content } from './facts.ts';
import type { HiddenPassage, RenderedPage } from './rendered.ts';
import type { Audience, Hop } from './report.ts';
import type { SkipReason } from './skip-reasons.ts';

/** Identifies a view. A URL gets each view at most once. */
export interface ViewRequest {
  audience: Audience;
  rendered?: boolean;
  /** Add a query parameter that no cache has seen. */
  pastCache?: boolean;
  /** Send no Accept-Language, as robots do not. */
  noLanguage?: boolean;
  /** Ask for this language before English. */
  language?: string;
  screenshot?: boolean;
  /** Counts repeats, from 0. */
  round: number;
}

export interface ViewResult {
  /** Milliseconds since 1970. */
  at: number;
  /** The last has a null status if it did not answer or was not requested. */
  hops: Hop[];
  content?: Content;
  /** Byte for byte what the crawl got, so `content` is not stored again. */
  same?: boolean;
  /** Why the view says nothing about the page. */
  untested?: SkipReason;
  /** Which of the `find` texts the page holds. */
  found?: string[];
  /** The keys of the scripts that a fetched view would run. */
  scripts?: string[];
  /** A shared cache answered. */
  cached?: boolean;
  /** This field and those below are set only for rendered views. */
  coveredBy?: string;
  hidden?: HiddenPassage[];
  largestLink?: RenderedPage['largestLink'];
  script?: string;
  image?: string;
  /** How many scripts and data requests failed. */
  missing?: number;
  /** Scripts added links that the crawl had not seen. */
  addsLinks?: boolean;
  /** Whether the user is signed in, for a view of their own tab. */
  isSignedIn?: boolean;
}

export type StoredView = ViewRequest & ViewResult;

/** The views of one URL by its id, or the probes of one section by its name. */
export interface ViewRow<Id> {
  id: Id;
  looks: StoredView[];
}

/** Such a view only tests whether a language explains what another audience got. */
export const testsLanguage = ({ audience, noLanguage, language }: ViewRequest): boolean =>
  audience === 'newcomer' && (noLanguage === true || language !== undefined);

/** Views of one series differ only in their round. */
export function seriesOf(request: ViewRequest): string {
  const { audience, rendered, pastCache, noLanguage, screenshot } = request;
  const language = testsLanguage(request) && (noLanguage ? 'no-language' : 'own-language');
  return [audience, rendered && 'rendered', pastCache && 'past-cache', language, screenshot && 'screenshot']
    .filter(Boolean)
    .join('-');
}

export const keyOf = (viewRequest: ViewRequest): string => `${seriesOf(viewRequest)} ${viewRequest.round}`;

export const firstUrlOf = ({ hops }: ViewResult): string => hops[0]?.url ?? '';
export const lastUrlOf = ({ hops }: ViewResult): string => hops.at(-1)?.url ?? '';
export const lastStatusOf = ({ hops }: ViewResult): number | null => hops.at(-1)?.status ?? null;

export const VISITOR_RENDER: ViewRequest = { audience: 'visitor', rendered: true, round: 0 };

export const findView = (views: StoredView[], viewRequest: ViewRequest): StoredView | undefined =>
  views.find((view) => keyOf(view) === keyOf(viewRequest));

/** The URL on another site where a view ends, if there is one. */
export function exitOf(view: StoredView): string | undefined {
  const end = lastUrlOf(view);
  return isSameSite(firstUrlOf(view), end) ? undefined : end;
}

/** Consent managers draw their dialog in a frame of their own that fills the window. */
const CONSENT_FRAME = /consent|privacy|cookie|gdpr|\bcmp\b/i;

/** The URL on another site whose frame takes the page's place, if there is one. */
export function coverOf(view: StoredView): string | undefined {
  const coveredBy = view.coveredBy ?? (view.rendered ? undefined : view.content?.cover);
  return coveredBy && !isSameSite(coveredBy, firstUrlOf(view)) && !CONSENT_FRAME.test(coveredBy)
    ? coveredBy
    : undefined;
}
