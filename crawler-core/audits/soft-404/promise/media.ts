/** A picture, a player or a frame may be all of a page's content, or may only carry its notice. */
import { allText } from '../../../model/facts.ts';
import { isGone } from '../../../model/sight.ts';
import { is } from '../../../profile/link-graph.ts';
import { loadPageRecords } from '../../../profile/page-record.ts';
import { isAtMost } from '../../../text/words.ts';
import { isWebUrl } from '../../../urls/web-url.ts';
import type { Site } from '../../audit.ts';
import { speaksOfLoss } from './notice.ts';
import type { Reading } from './reader.ts';

export const MAX_CAPTION_WORDS = 3;
/** A page's own picture may also be shown by a list and by the home page. */
const MAX_PAGES_WITH_OWN_MEDIA = 3;
const MAX_WORDS_IN_FRAMED_NOTICE = 40;
const ERROR_FILE = /[^a-z\d](404|error|not[-_]?found)([^a-z\d]|$)/i;

export const isOwnMedia = (id: number, { linksIn }: Site): boolean => (linksIn[id] ?? 0) <= MAX_PAGES_WITH_OWN_MEDIA;

/** Whether the URL is missing, is named after an error, or is a page with only a notice. */
export async function showsError(id: number, { store }: Site): Promise<boolean> {
  const [visit] = await store.get('visits', [id]);
  if (!visit || !isWebUrl(visit.url)) return false;
  if (ERROR_FILE.test(`/${new URL(visit.url).pathname.split('/').at(-1)}`)) return true;
  if (visit.outcome !== 'answered') return false;
  if (!visit.page) return isGone(visit.status);
  const [frame] = await loadPageRecords(store, [visit]);
  const said = frame?.shown.content ? allText(frame.shown.content) : [];
  return isAtMost(said, MAX_WORDS_IN_FRAMED_NOTICE) && said.some(speaksOfLoss);
}

/** Whether a frame is all that the page has, and the framed page is missing. */
export async function hasDeadFrame({ record, body }: Reading, site: Site): Promise<boolean> {
  if (body.words > MAX_CAPTION_WORDS) return false;
  const { graph } = site;
  const targets = [...graph.links.of(record.target.end.id)];
  const [frame, other] = targets.filter((id) => is(graph, id, 'frame') && isOwnMedia(id, site));
  return frame !== undefined && other === undefined && showsError(frame, site);
}
