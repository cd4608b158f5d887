/**
 * Finds removed pages without a probe, by asking whether each link's promise was kept. A page is compared with its
 * siblings, with the names by which it is linked, and with the kind of thing that was asked for.
 */

import type { View } from '../../../model/report.ts';
import { isLoginUrl } from '../../../model/sight.ts';
import { batches, type Visit } from '../../../model/tables.ts';
import { loadPageRecords, type PageRecord, RECORDS_AT_ONCE } from '../../../profile/page-record.ts';
import { isSearch } from '../../../urls/shapes/section.ts';
import type { Site } from '../../audit.ts';
import { excerpt } from '../../evidence.ts';
import { hasPickingQuery, isHome } from '../addresses.ts';
import { answersWithPage } from '../signs.ts';
import { addressOf } from './address.ts';
import { areEnough, type Clue, type Score, scoreOf } from './clues.ts';
import { isExcused, isTitledEntry } from './excuses.ts';
import { hasDeadFrame } from './media.ts';
import { loadLinkTexts } from './names.ts';
import { textsOf } from './outline.ts';
import { ShapeReader } from './reader.ts';
import { loadShapes, type Shape } from './shapes.ts';

import { type Suspect, suspectOf } from './suspect.ts';
import { weigherFor } from './weigh.ts';

/** A suspect takes about 2 kB. On a site with more, the later ones are not judged. */
const MAX_SUSPECTS = 20_000;
const OF_NAMELESS_PAGE: Clue[] = ['untitled', 'links-unmet', 'far-shorter'];
const NAMES_FILE = /\.(?!php|aspx?|jsp|html?)\w{2,5}(\?|$)|json|\.txt|\braw\b/i;

export interface BrokenPromise {
  score: Score;
  /** What the page says, beside its headline and the template. */
  text: string[];
  /** A page of the same URL shape that is filled. */
  sibling?: View;
}

/** Both are by URL. */
export interface Promises {
  broken: Map<string, BrokenPromise>;
  /** The pages that have a subject of their own, so that their wording alone is no sign of an error. */
  withSubject: Set<string>;
}

const load = async ({ store }: Site, ids: number[]): Promise<PageRecord[]> =>
  loadPageRecords(store, await store.get('visits', ids));

function mayBeItem(record: PageRecord): boolean {
  const { url, shown, target } = record;
  if (!answersWithPage(record) || isLoginUrl(url) || isSearch(url) || addressOf(url).isNumbered) return false;
  const isShell = target.end.outcome === 'answered' && target.end.page?.bare === 'shell' && !shown.rendered;
  return !isShell && !isTitledEntry(record) && (!isHome(url) || hasPickingQuery(url));
}

async function suspectsIn(shape: Shape, room: number, site: Site): Promise<Suspect[]> {
  if (shape.candidates.length === 0) return [];
  const reader = await ShapeReader.open(shape, site);
  const suspects: Suspect[] = [];
  for (const ids of batches(shape.candidates, RECORDS_AT_ONCE)) {
    if (suspects.length >= room) break;
    for (const record of (await load(site, ids)).filter(mayBeItem)) {
      const reading = reader.read(record);
      const suspect = reading && suspectOf(reading, shape, site);
      if (!suspect) continue;
      if (await hasDeadFrame(reading, site)) suspect.clues.add('dead-frame');
      suspects.push(suspect);
    }
  }
  return suspects;
}

/** An item that answers with a line of text or with JSON, where its siblings are pages, answers with an error. */
async function bareMessagesIn(shape: Shape, site: Site): Promise<Visit[]> {
  const { pages, files, messages } = shape;
  if (messages.length === 0 || files > 0 || pages.count <= messages.length) return [];
  if (!(await ShapeReader.open(shape, site)).hasFilledPages()) return [];
  const visits = await site.store.get('visits', messages);
  return visits.filter(({ url }) => addressOf(url).isItem && !NAMES_FILE.test(url.slice(url.lastIndexOf('/'))));
}

/** Only a sample of each shape and a batch of pages are in memory at a time. */
export async function judgePromises(site: Site): Promise<Promises> {
  const broken = new Map<string, BrokenPromise>();
  const withSubject = new Set<string>();
  const byShape = new Map<Shape, Suspect[]>();
  let room = MAX_SUSPECTS;
  for (const shape of await loadShapes(site)) {
    for (const visit of [...(await site.store.get('visits', shape.errors)), ...(await bareMessagesIn(shape, site))]) {
      const clue = visit.outcome === 'answered' && visit.isError ? 'error-answer' : 'other-type';
      broken.set(visit.url, { score: scoreOf(new Set([clue, 'shorter'])), text: [] });
    }
    const suspects = room > 0 ? await suspectsIn(shape, room, site) : [];
    byShape.set(shape, suspects);
    room -= suspects.length;
  }

  const suspects = [...byShape.values()].flat();
  const named = [...suspects, ...[...new Set(suspects.map(({ siblings }) => siblings))].flat()];
  const weigh = weigherFor(suspects, await loadLinkTexts(site, new Set(named.map(({ id }) => id))));
  for (const [shape, each] of byShape) {
    const weighed = each.map((suspect) => ({ id: suspect.id, url: suspect.url, ...weigh(suspect) }));
    for (const { url, hasSubject } of weighed) if (hasSubject) withSubject.add(url);
    const charged = weighed.filter(({ clues }) => areEnough(clues));
    if (charged.length === 0) continue;
    const reader = await ShapeReader.open(shape, site);
    for (const { id, clues, ...charge } of charged) {
      const [reading] = (await load(site, [id])).map((record) => reader.read(record));
      if (!reading) continue;
      // The links and pictures of a list are not those of the item that was sent there.
      const isOnList = clues.has('lands-on-list') || clues.has('sent-home');
      const hasNotice = clues.has('says-missing') || clues.has('dead-frame');
      const isNameless = reading.siblings !== undefined && OF_NAMELESS_PAGE.every((clue) => clues.has(clue));
      if (!isOnList && (await isExcused({ ...charge, reading, hasNotice, isNameless }, site))) continue;
      const text = excerpt(textsOf(reading.body.message));
      broken.set(reading.record.url, { score: scoreOf(clues), text, sibling: reader.exampleFor(reading) });
    }
  }
  return { broken, withSubject };
}
