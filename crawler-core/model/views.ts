/** A look is one more request for a URL, by some audience, fetched or rendered. Probes and views are both looks. */
import { isSameSite } from '../urls/site.ts';
import type { Content } from './facts.ts';
import type { HiddenPassage, RenderedPage } from './rendered.ts';
import type { Audience, Hop } from './report.ts';
import type { SkipReason } from './skip-reasons.ts';

/** Which look. A URL gets each at most once. */
export interface ViewRequest {
  audience: Audience;
  rendered?: boolean;
  /** With a parameter that no cache has seen. */
  pastCache?: boolean;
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
  /** The look says nothing about the page, for this reason. */
  untested?: SkipReason;
  /** Which of the texts to find it holds. */
  found?: string[];
  /** A shared cache answered. */
  cached?: boolean;
  /** Of renders: */
  coveredBy?: string;
  hidden?: HiddenPassage[];
  largestLink?: RenderedPage['largestLink'];
  script?: string;
  image?: string;
  /** How many scripts and data requests failed. */
  missing?: number;
  /** Scripts added links that the crawl had not seen. */
  addsLinks?: boolean;
  /** Of the user's tab. */
  isSignedIn?: boolean;
}

export type StoredView = ViewRequest & ViewResult;

/** The looks at one URL by its id, or the probes of one section by its name. */
export interface ViewRow<Id> {
  id: Id;
  looks: StoredView[];
}

/** Looks of one series differ only in their round. */
export const seriesOf = ({ audience, rendered, pastCache, screenshot }: ViewRequest): string =>
  [audience, rendered && 'rendered', pastCache && 'past-cache', screenshot && 'screenshot'].filter(Boolean).join('-');

export const keyOf = (viewRequest: ViewRequest): string => `${seriesOf(viewRequest)} ${viewRequest.round}`;

export const firstUrlOf = ({ hops }: ViewResult): string => hops[0]?.url ?? '';
export const lastUrlOf = ({ hops }: ViewResult): string => hops.at(-1)?.url ?? '';
export const lastStatusOf = ({ hops }: ViewResult): number | null => hops.at(-1)?.status ?? null;

export const VISITOR_RENDER: ViewRequest = { audience: 'visitor', rendered: true, round: 0 };

export const findView = (views: StoredView[], viewRequest: ViewRequest): StoredView | undefined =>
  views.find((view) => keyOf(view) === keyOf(viewRequest));

/** The other site that a look ends on, if any. */
export function exitOf(view: StoredView): string | undefined {
  const end = lastUrlOf(view);
  return isSameSite(firstUrlOf(view), end) ? undefined : end;
}
