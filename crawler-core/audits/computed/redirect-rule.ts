import { listed } from '../../util/phrases.ts';
import type { Cause } from '../audit.ts';
import { REDIRECT_GROUPS } from './messages.ts';
import { isReadable } from './page-address.ts';

/** Redirects that keep the page's name and treat the rest alike, such as `http` to `https` to `www`, are one rule's. */
export const sameRedirectRule: Cause = ({ kind, url, related }) => {
  if (!isReadable(url)) return undefined;
  const hops = [url, ...related].map((hop) => hop.replace(/\?.*/s, ''));
  const segments = new URL(url).pathname.split('/').filter(Boolean);
  const endings = segments.map((_, index) => `/${segments.slice(index).join('/')}`);
  const kept = endings.find((ending) => hops.every((hop) => hop.includes(ending)));
  if (!kept) return undefined;
  const patterns = hops.map(
    (hop) => `${hop.slice(0, hop.lastIndexOf(kept))}/*${hop.slice(hop.lastIndexOf(kept) + kept.length)}`,
  );
  return REDIRECT_GROUPS[kind === 'redirect-loop' ? 'loops' : 'chains'](listed('to', patterns));
};
