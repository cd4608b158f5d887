/** Invents URLs for trap probes, far beyond those that a family has shown. A finite family has no pages there. */

import { type FamilyForm, yearIn } from '../../urls/shapes/family.ts';
import { hashText } from '../../util/hash.ts';

/** Further than any real calendar plans, and earlier than any real archive begins. One for each round. */
const FAR_YEARS = [2190, 1610];
/** More than a site has, and still a 32-bit integer. */
const FAR_NUMBER = 900_000_000;
/** A link to a number this little below the invented one is “Previous”, which a finite list may show too. */
const MAX_PREVIOUS_DISTANCE = 1000;
const RUN = /%[\da-f]{2}|[a-z\d]+/gi;

function inventRun(run: string, salt: string): string {
  if (/^[a-z]{0,5}\d+$/i.test(run)) {
    const number = FAR_NUMBER + (hashText(salt) % 1e8);
    // Where real ids are that long, the invented one is longer still.
    return run.replace(/\d+/, (digits) => (digits.length < 9 ? `${number}` : `${number}${digits.slice(7)}`));
  }
  const alphabet = /^(?=.*\d)[\da-f]+$/.test(run) ? '0a1b2c3d4e5f6789' : 'bcdfghjklmnpqrstvwxz';
  const pick = (_: unknown, index: number): string => alphabet.charAt(hashText(`${salt} ${index}`) % alphabet.length);
  return Array.from({ length: Math.max(run.length, 5) }, pick).join('');
}

/** Returns `next` with invented values in the parts where it differs from `page`. */
export function inventNext(page: string, next: string, form: FamilyForm, round: number): string {
  const date = form === 'dated' && yearIn(next);
  if (date) return `${next.slice(0, date.start)}${FAR_YEARS[round % 2]}${next.slice(date.end)}`;
  const before: string[] = page.match(RUN) ?? [];
  let place = 0;
  return next.replace(RUN, (run, at: number) => {
    const isKept = run === before[place++] || run.startsWith('%') || /^(https?|html?|php|aspx?)$/.test(run);
    const isName = next[at + run.length] === '=' || (form === 'numbered' && !/\d/.test(run));
    return isKept || isName ? run : inventRun(run, `${next} ${at} ${round}`);
  });
}

/** Whether an invented page's unseen links into its own family lead further out. */
export function leadsFurther(probe: string, unseen: string[], form: FamilyForm): boolean {
  if (form === 'dated') {
    const isFar = (url: string): boolean => Math.abs((yearIn(url)?.year ?? 0) - (yearIn(probe)?.year ?? 0)) <= 1;
    return unseen.filter(isFar).length >= 2;
  }
  const largest = (url: string): number => Math.max(0, ...(url.match(/\d{9,}/g) ?? []).map(Number));
  const invented = largest(probe);
  return unseen.some(
    (url) => invented === 0 || largest(url) > invented || largest(url) < invented - MAX_PREVIOUS_DISTANCE,
  );
}
