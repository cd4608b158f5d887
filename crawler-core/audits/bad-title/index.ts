import type { Content } from '../../model/facts.ts';
import { batches, byId } from '../../model/tables.ts';
import { indexabilityOf } from '../../profile/indexability.ts';
import { is, isOpened } from '../../profile/link-graph.ts';
import { mainTextOf, textsOf } from '../../profile/main-text.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { wordsOf } from '../../text/words.ts';
import { isSearch, sectionOf } from '../../urls/shapes/section.ts';
import { spellingKeyOf } from '../../urls/spellings.ts';
import { hostOf } from '../../urls/web-url.ts';
import { compareText } from '../../util/compare-text.ts';
import { hashText } from '../../util/hash.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import { comparedContent } from '../computed/compared-content.ts';
import type { LoadRecords } from '../computed/page-cache.ts';
import type { RawFinding } from '../kind-info.ts';
import { documentKeyOf } from './documents.ts';
import { GROUPS, MESSAGES } from './messages.ts';

/** Two pages that have this share of their distinct words in common are versions of one text. */
const MIN_SHARED_WORDS = 0.5;
/** A page is compared with at most this many others of its title, and this many are shown with their text. */
const MAX_COMPARED = 20;
const EXCERPT_LENGTH = 160;
/** A static host serves this file for what is missing, with status 404. */
const ERROR_PAGE = /\/404(\.html|\/|\/index\.html)?$/;

interface Titled {
  url: string;
  text: string;
  words: Set<string>;
  names: number[];
  editions: number[];
}

function titledOf(record: PageRecord, site: Site): Titled {
  const template = site.templateOf(record.url);
  const content = comparedContent(record, template);
  const main = content && mainTextOf(content, template);
  const texts = main ? [...textsOf(main.paragraphs), ...main.listing] : [];
  const text = texts.join(' ');
  return {
    url: record.url,
    text: text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text,
    words: new Set(texts.flatMap(wordsOf)),
    names: site.editions.namesOf(record.visit),
    editions: site.editions.namedBy(record.visit),
  };
}

/** Copies are the fault of another kind, and editions may well share a title. */
function isSameContent(a: Titled, b: Titled): boolean {
  if (a.names.some((key) => b.editions.includes(key)) || b.names.some((key) => a.editions.includes(key))) return true;
  let shared = 0;
  for (const word of a.words) shared += Number(b.words.has(word));
  return shared >= MIN_SHARED_WORDS * (a.words.size + b.words.size - shared);
}

/** A piece of markup that a script fetches, or a file that proves ownership, is no page and needs no title. */
const isDocument = ({ tags, blocks }: Content): boolean =>
  tags.some(([tag]) => tag === 'html' || tag === 'head' || tag === 'body' || tag === 'h1') && blocks.length > 0;

function missingTitle(record: PageRecord, site: Site): RawFinding[] {
  const { url, shown } = record;
  if (!shown.content || !isDocument(shown.content)) return [];
  return [
    {
      kind: 'bad-title',
      url,
      related: [],
      ...MESSAGES.missing(),
      group: GROUPS.missing(sectionOf(url)),
      evidence: { cause: 'missing', title: '', pages: [{ url, text: titledOf(record, site).text }] },
    },
  ];
}

/** Names what the title's template leaves out, if that is all that sets these addresses apart. */
function causeOf(url: string, others: string[]): Phrased | undefined {
  const pathOf = (each: string): string => spellingKeyOf(new URL(each).pathname);
  const nameOf = (each: string): string | undefined => pathOf(each).split('/').at(-1);
  if (others.every((each) => pathOf(each) === pathOf(url))) return GROUPS.sameForQueries(hostOf(url));
  if (others.every((each) => nameOf(each) === nameOf(url))) return GROUPS.sameForFolders(hostOf(url));
  return undefined;
}

async function sharedTitle(ids: number[], site: Site, load: LoadRecords): Promise<RawFinding[]> {
  const visits = [];
  let title = '';
  for (const batch of batches(ids)) {
    for (const visit of await site.store.get('visits', batch)) {
      if (visit.outcome === 'answered') title = visit.page?.title ?? '';
      visits.push({ id: visit.id, url: visit.url });
    }
  }
  // The shortest URL stands for all the pages of one document.
  visits.sort((a, b) => b.url.length - a.url.length || compareText(b.url, a.url));
  const documents = [...new Map(visits.map((visit) => [documentKeyOf(visit.url), visit])).values()];
  if (documents.length < 2) return [];
  documents.sort((a, b) => a.url.length - b.url.length || compareText(a.url, b.url));

  const compared: Titled[] = [];
  const urls: string[] = [];
  for (const batch of batches(documents)) {
    const records = byId(await load(batch.map(({ id }) => id)));
    for (const record of batch.flatMap(({ id }) => records.get(id) ?? [])) {
      const page = titledOf(record, site);
      if (compared.some((other) => isSameContent(page, other))) continue;
      urls.push(page.url);
      if (compared.length < MAX_COMPARED) compared.push(page);
    }
  }
  const [url = '', ...related] = urls;
  if (related.length === 0) return [];
  return [
    {
      kind: 'bad-title',
      url,
      related,
      ...MESSAGES.shared(title, related.length),
      group: causeOf(url, related),
      evidence: { cause: 'shared', title, pages: compared.map((page) => ({ url: page.url, text: page.text })) },
    },
  ];
}

function badTitle(site: Site): Judge {
  const { graph } = site;
  /** By a hash of the host, the language and the title, which may be empty. */
  const idsByTitle = new Map<number, number | number[]>();
  const missing = new Set<number>();
  /** The served titles that a script replaced on some page. It may well do so on those that were not rendered. */
  const replaced = new Set<number>();
  const rendered = new Set<number>();
  return {
    page({ id, url, visit, served, shown }): undefined {
      const title = visit.page?.title ?? '';
      const keyOf = (text: string, content?: Content): number =>
        hashText(`${hostOf(url)} ${content?.language} ${text}`);
      if (shown.rendered) rendered.add(id);
      if (served.content && served.content.title !== title) replaced.add(keyOf(served.content.title, served.content));
      const isOnlyEmbedded = is(graph, id, 'linked') && !isOpened(graph, id);
      if (indexabilityOf(visit, site) !== 'indexable' || isOnlyEmbedded) return;
      if (ERROR_PAGE.test(url) || isSearch(url) || visit.page?.isLogin) return;
      const key = keyOf(title, shown.content);
      if (!title) missing.add(key);
      const known = idsByTitle.get(key);
      if (Array.isArray(known)) known.push(id);
      else idsByTitle.set(key, known === undefined ? id : [known, id]);
    },
    async end(load) {
      const findings: RawFinding[] = [];
      for (const [key, all] of idsByTitle) {
        const ids = [all].flat().filter((id) => !replaced.has(key) || rendered.has(id));
        if (missing.has(key)) {
          for (const batch of batches(ids))
            findings.push(...(await load(batch)).flatMap((each) => missingTitle(each, site)));
        } else if (ids.length > 1) findings.push(...(await sharedTitle(ids, site, load)));
      }
      return findings;
    },
  };
}

export const audit: Audit = { kinds: ['bad-title'], judge: badTitle };
