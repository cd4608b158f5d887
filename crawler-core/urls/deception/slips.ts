// Link text that names its target wrongly by accident: with a typo, or by a name that the site once had.
import { isUsualMove } from './brands.ts';
import type { HostInfo } from './host.ts';

/** Shorter names begin like many others, and one letter makes them another name. */
const MIN_NAME_LENGTH = 5;
/** What a lure adds to a name, or asks for in its path. */
const SIGN_IN = /(?:log|sign)[-_]?[io]n|verif|secur|account|passw|reset|confirm|unlock|billing|webscr/i;
/** A lure may also add words that pass for a part of the site, or for its suffix. */
const POSES_AS_SITE = /support|help|update|auth|official|^-?(?:com|org|net)(?:-|$)/;

export const asksToSignIn = ({ pathname }: URL): boolean => SIGN_IN.test(pathname);

/** Whether two neighbours are swapped, or one letter is left out. A changed letter is how lures are made. */
function isTypo(shorter: string, longer: string): boolean {
  const at = Array.from(longer).findIndex((letter, index) => letter !== shorter[index]);
  if (shorter.length < longer.length) return shorter.slice(at) === longer.slice(at + 1);
  return at >= 0 && shorter.slice(at) === `${longer[at + 1]}${longer[at]}${longer.slice(at + 2)}`;
}

function isRenamed(shorter: string, longer: string): boolean {
  const added = longer.slice(shorter.length);
  return longer.startsWith(shorter) && !SIGN_IN.test(added) && !POSES_AS_SITE.test(added);
}

/** Whether the shown name is the target's but for a slip. Nobody gets this benefit on the way to a login. */
export function isSlip(shown: HostInfo, target: HostInfo, url: URL): boolean {
  if (shown.suffix !== target.suffix && !isUsualMove(shown, target)) return false;
  if (shown.isIp || shown.name === target.name || /[^ -~]/.test(target.name) || asksToSignIn(url)) return false;
  // The dot after www is easily lost.
  if (shown.name === `www${target.name}`) return true;
  const [shorter = '', longer = ''] = [shown.name, target.name].sort((a, b) => a.length - b.length);
  // A letter put in front is no typo, but the start of another name.
  if (shorter.length < MIN_NAME_LENGTH || target.name.slice(1) === shown.name) return false;
  return isTypo(shorter, longer) || isRenamed(shorter, longer);
}
