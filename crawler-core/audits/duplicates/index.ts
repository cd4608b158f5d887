// Each page leaves a checksum and a MinHash signature. Equal checksums are exact copies. Of each text one page goes on:
// banding picks the pairs that may be alike, and those are loaded again and compared word by word.

import type { Kind } from '../../model/report.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';
import { repeatsByDesign, withoutArchives } from './archives.ts';
import { Borrowings, DEFAULT_SHARE } from './borrowed.ts';
import { type Group, reportCopies } from './copies.ts';
import { reportKeywordSet } from './keyword-sets.ts';
import { type Family, findFamilies, SMALLEST_SET } from './kinship.ts';
import { Library, type Load } from './library.ts';
import { mainTextOf } from './main-text.ts';
import { loadMembers, unsettled } from './members.ts';
import { Register } from './register.ts';
import { DEFAULT_SIMILARITY } from './relation.ts';

/** A near copy borrows nothing, so that kind must know them too. */
const NEED_NEAR_COPIES: Kind[] = ['near-duplicate', 'doorway', 'borrowed-text'];

const isOn = ({ options }: SiteProfile, kind: Kind): boolean => !options.disabled.includes(kind);
const isAnyOn = (site: SiteProfile, kinds: Kind[]): boolean => kinds.some((kind) => isOn(site, kind));

async function conclude(
  site: SiteProfile,
  register: Register,
  load: Load,
  unindexed: Set<number>,
  borrowings?: Borrowings,
): Promise<RawFinding[]> {
  const { 'near-duplicate': similarity = DEFAULT_SIMILARITY, 'borrowed-text': share = DEFAULT_SHARE } =
    site.options.thresholds;
  const { framed, ...recurring } = register.recurring();
  const library = new Library(site, register.ids, recurring, load);
  await library.eachPage(framed, (page, { content, main }) => register.fingerprint(page, content, main));
  const { firsts, copies } = register.texts();
  const { nearCopies, keywordSets } = await findFamilies(
    isAnyOn(site, NEED_NEAR_COPIES) ? firsts : [],
    register,
    library,
    similarity,
  );

  const firstOfCopy = new Map([...copies].flatMap(([first, pages]) => pages.map((page) => [page, first] as const)));
  const firstOf = (page: number): number => firstOfCopy.get(page) ?? page;
  const withCopies = ({ pages }: Family): number[] => pages.flatMap((page) => [page, ...(copies.get(page) ?? [])]);

  // A staging copy has `noindex` on every page, but its duplicates will go live.
  const isStaging = unindexed.size === register.ids.length;

  /** The families of a kind that still have `least` members once `noindex` and canonical links are heeded. */
  async function groupsOf(kind: Kind, families: Family[], least: number): Promise<Group[]> {
    if (!isOn(site, kind)) return [];
    const members = await loadMembers(families.flatMap(withCopies), library);
    return families.flatMap((family) => {
      const competes = (page: number): boolean => !unindexed.has(page) || (isStaging && kind !== 'doorway');
      const pages = withCopies(family).filter(competes).sort(register.byUrlHash);
      const all = unsettled(pages.flatMap((page) => members.get(page) ?? []));
      const left = kind === 'near-duplicate' ? withoutArchives(all) : all;
      const size = kind === 'duplicate' ? left.length : new Set(left.map(({ page }) => firstOf(page))).size;
      return size >= least ? { members: left, ties: family.ties } : [];
    });
  }

  const exactCopies = Array.from(copies.keys(), (page) => ({ pages: [page], ties: [] }));
  const findings = [
    await reportCopies(await groupsOf('duplicate', exactCopies, 2), library),
    await reportCopies(await groupsOf('near-duplicate', nearCopies, 2), library),
  ];
  for (const set of await groupsOf('doorway', keywordSets, SMALLEST_SET)) {
    findings.push(await reportKeywordSet(set, firstOf, library));
  }
  if (borrowings) {
    const heads = new Map(
      [...nearCopies, ...keywordSets].flatMap(({ pages }) => pages.map((page) => [page, pages[0]])),
    );
    const familyOf = (page: number): number => heads.get(firstOf(page)) ?? firstOf(page);
    const frame = { ...recurring.frame, likely: new Set<number>() };
    const withEdges = new Library(site, register.ids, { ...recurring, frame }, load);
    findings.push(await borrowings.report(familyOf, register, withEdges, share));
  }
  return findings.flat();
}

function duplicates(site: Site): Judge {
  const borrowings = isOn(site, 'borrowed-text') ? new Borrowings() : undefined;
  const isWanted = isAnyOn(site, ['duplicate', ...NEED_NEAR_COPIES]);
  const register = new Register();
  const unindexed = new Set<number>();
  return {
    page(record): undefined {
      const { id, url } = record;
      const { content } = record.shown;
      if (!content || !isWanted || repeatsByDesign(record)) return;
      const main = mainTextOf(content, site.templateOf(url));
      const page = register.add(id, url, content, main);
      if (page === undefined) return;
      borrowings?.add(page, main);
      if (record.visit.page?.noindex) unindexed.add(page);
    },
    end: (load) => conclude(site, register, load, unindexed, borrowings),
  };
}

export const audit: Audit = { kinds: ['duplicate', 'near-duplicate', 'borrowed-text', 'doorway'], judge: duplicates };
