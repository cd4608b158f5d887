/** A hash route has used up the URL's fragment, so routers name a heading as `#/guide#setup` or `#/guide?id=setup`. */

export interface RouteHeading {
  /** The fragment without the heading. */
  route: string;
  heading: string;
  /** A parameter may select a page instead, as in `#/product?id=blue-mug`. Only a render can tell. */
  isParameter: boolean;
}

const HEADING_PARAMETER = /^(?:id|anchor)=(.+)$/;
/** A number or a UUID is a record's id. */
const RECORD_ID = /^(\d+|[\da-f-]{16,})$/i;

export function routeHeadingIn(fragment: string): RouteHeading | undefined {
  if (fragment[0] !== '/' && fragment[0] !== '!') return undefined;
  const hash = fragment.indexOf('#');
  if (hash >= 0) return { route: fragment.slice(0, hash), heading: fragment.slice(hash + 1), isParameter: false };
  const [path = '', query = ''] = fragment.split(/\?(.*)/);
  const pairs = query.split('&');
  const index = pairs.findIndex((pair) => HEADING_PARAMETER.test(pair));
  const heading = HEADING_PARAMETER.exec(pairs[index] ?? '')?.[1];
  if (!heading || RECORD_ID.test(heading)) return undefined;
  const others = pairs.toSpliced(index, 1).join('&');
  return { route: others ? `${path}?${others}` : path, heading, isParameter: true };
}
