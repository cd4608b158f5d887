import { refusalOf } from '../../profile/refusal.ts';
import { hopsOf } from '../../profile/targets.ts';
import type { LinkAudit } from '../audit.ts';
import { viewOf } from '../evidence.ts';
import { MESSAGES } from './messages.ts';

/** Elements that cannot use an HTML page. */
const LOADS_FILE = new Set(['img', 'image', 'source', 'video', 'audio', 'track', 'script', 'css']);
/** A generated image or script is often served with a wrong type, so only URLs that name a file are judged. */
const FILE_NAME = /\.(?!php|aspx?|jsp|cgi|html?)\w{2,5}(\?|$)/i;

export const htmlForAsset: LinkAudit = {
  concerns: ({ element, role }) => LOADS_FILE.has(element) || (element === 'meta' && role === 'asset'),

  judge({ target }) {
    const { url, end } = target;
    if (end.outcome !== 'answered' || !end.page?.digest || end.redirect || refusalOf(target)) return undefined;
    if (!FILE_NAME.test(new URL(url).pathname) || !end.page.title) return undefined;
    const served = viewOf({ audience: 'visitor', round: 0, at: end.at, hops: hopsOf(target) }, []);
    const evidence = { sign: 'html-for-asset' as const, page: { ...served, title: end.page.title } };
    return { kind: 'soft-404', url, ...MESSAGES[evidence.sign](), evidence };
  },
};
