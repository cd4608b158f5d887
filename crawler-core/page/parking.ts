/** Recognises a parked domain by its markup, since most parking pages have no text until their scripts run. */
import { MAX_CHALLENGE_LINKS, MAX_CHALLENGE_TEXT, type Markup } from './markup.ts';

/** What parking services put in their pages. The key is the one by which ad blockers let their advertisements through. */
const VENDOR_MARK =
  /<html[^>]{0,200}\bdata-adblockkey=|\bwindow\.park\s*=|\/parking-lander\/|\/adsense\/domains\/caf\.js|\/\/[\w.]{0,20}(sedoparking\.com|parkingcrew\.net|parklogic\.com)\//;
/** GoDaddy answers every address with nothing but a script that goes here. */
const GOES_TO_LANDER = /\blocation(\.href\s*=|\s*=|\.replace\()\s*["']\/lander["'?]/;

export function hasParkingMarks(html: string, { title, opening, pageLinks }: Markup): boolean {
  if (pageLinks > MAX_CHALLENGE_LINKS || opening.length > MAX_CHALLENGE_TEXT) return false;
  // A page that explains these marks has them in its text.
  return (
    (VENDOR_MARK.test(html) && !VENDOR_MARK.test(opening)) || (title + opening === '' && GOES_TO_LANDER.test(html))
  );
}
