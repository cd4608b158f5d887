/** Holds one page against protected sites. It needs nothing else of the page's site, and makes no request. */
import type { Content } from '../../model/facts.ts';
import type { Fingerprints, Outfit, PagePrint } from '../../model/fingerprints.ts';
import { cosine } from '../../text/similarity/cosine.ts';
import { isSameSite } from '../../urls/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { SiteCloneEvidence } from './kinds.ts';
import { holdsName, restoreName } from './name.ts';
import { hashWords, passwordFormsOf, plainWords, shinglesOf } from './shingles.ts';

/** The share of an original that makes a copy. Unrelated texts on one topic stay under 0.1. */
const CLONE_THRESHOLD = 0.4;

/** A page that credits the original quotes it, while the borrowed part of its own text is under this. */
const QUOTING = { whole: 0.75, ofWhole: 0.35, ofPart: 0.7 };
/** A page that is little but a piece of a long original: the sampled shingles found, and their part of the page. */
const EXCERPT = { found: 12, part: 0.7 };
/** Without the site's name, only this much of an outfit of this many shingles is more than a common theme. */
const UNBRANDED = { share: 0.8, size: 150 };
/** For a site whose titles name nobody. */
const NAMELESS = { share: 0.9, size: 25 };
/** A saved page keeps its menu's links to the original. */
const LINKS_BACK = { count: 5, share: 0.7 };
/** The cosine of tag counts from which two pages are built alike. */
const SAME_STRUCTURE = 0.85;
const SHOWN = { passages: 4, characters: 300 };

interface Visited {
  content: Content;
  /** The words of its title and of each block. */
  pieces: string[][];
  shingles: Set<number>;
  proseSize: number;
  forms: number[];
}

interface Likeness {
  sign: SiteCloneEvidence['sign'];
  page: PagePrint;
  share: number;
  hashes: number[];
}

const isOwnedBy = (url: string, { urls }: Fingerprints): boolean =>
  urls.some((own) => isSameSite(url, own) || hostOf(url).endsWith(`.${hostOf(own)}`));

const countIn = (hashes: number[], set: Set<number>): number => hashes.filter((hash) => set.has(hash)).length;

function structureOf({ tags }: PagePrint, content: Content): number {
  const damped = (counts: PagePrint['tags']): Map<string, number> =>
    new Map(counts.map(([tag, count]) => [tag, Math.sqrt(count)]));
  return cosine(damped(tags), damped(content.tags.toSorted(([, a], [, b]) => b - a).slice(0, tags.length)));
}

const hasSameForm = (page: PagePrint, { forms }: Visited): boolean => page.forms.some((form) => forms.includes(form));

function textCopies(visited: Visited, site: Fingerprints, linksBack: number, threshold: number): Likeness[] {
  const name = plainWords(site.name);
  const credits = linksBack > 0 || visited.pieces.some((words) => holdsName(words, name));
  return site.pages.flatMap((page) => {
    if (!page.text) return [];
    const { hashes, size } = page.text;
    const found = countIn(hashes, visited.shingles);
    const share = found / hashes.length;
    const part = Math.min(1, (share * size) / visited.proseSize);
    const isQuoted = credits && part < (share >= QUOTING.whole ? QUOTING.ofWhole : QUOTING.ofPart);
    const isExcerpt = !credits && found >= EXCERPT.found && part >= Math.max(EXCERPT.part, threshold);
    return (share >= threshold && !isQuoted) || isExcerpt ? { sign: 'text' as const, page, share, hashes } : [];
  });
}

function lookCopies(visited: Visited, site: Fingerprints, linksBack: number, threshold: number): Likeness[] {
  const name = plainWords(site.name);
  const pieces = visited.pieces.map((words) => restoreName(words, name));
  const named = pieces.filter((words) => holdsName(words, name));
  const shingles = new Set([...visited.shingles, ...shinglesOf(named)]);
  const branded = new Set(named.map(hashWords));

  const likenessOf = (page: PagePrint | undefined, outfit: Outfit | undefined): Likeness | [] => {
    if (!page || !outfit || outfit.hashes.length === 0) return [];
    const share = countIn(outfit.hashes, shingles) / outfit.hashes.length;
    const bar = name.length === 0 && page.title === visited.content.title ? NAMELESS : UNBRANDED;
    // One piece with the name may be a mention, unless the page asks for a password as well.
    const leastBranded = Math.max(visited.content.hasPasswordField ? 1 : 2, (outfit.branded.length + 1) / 2);
    const posesAsIt =
      countIn(outfit.branded, branded) >= leastBranded ||
      (linksBack >= LINKS_BACK.count && share >= LINKS_BACK.share) ||
      (outfit.size >= bar.size && share >= bar.share);
    if (share < threshold || !posesAsIt) return [];
    const isBuiltAlike = hasSameForm(page, visited) || structureOf(page, visited.content) >= SAME_STRUCTURE;
    return isBuiltAlike ? { sign: 'look', page, share, hashes: outfit.hashes } : [];
  };
  const pages = site.pages.flatMap((page) => likenessOf(page, page.outfit));
  return pages.length > 0 ? pages : [likenessOf(site.pages[0], site.frame)].flat();
}

function evidenceOf({ sign, page, share, hashes }: Likeness, visited: Visited, site: Fingerprints): SiteCloneEvidence {
  const { content, pieces } = visited;
  const sampled = new Set(hashes);
  const passages = content.blocks
    .map(([text], index) => ({ text, found: countIn([...shinglesOf([pieces[index + 1] ?? []])], sampled) }))
    .filter(({ found }) => found > 0)
    .sort((a, b) => b.found - a.found)
    .slice(0, SHOWN.passages)
    .map(({ text }) => (text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text));
  const login = content.forms.find(({ fields }) => fields.some(([, type]) => type === 'password'));
  const round = (score: number): number => Math.round(100 * score) / 100;
  return {
    sign,
    site: site.name || hostOf(page.url),
    original: { url: page.url, title: page.title },
    scores: { text: round(share), structure: round(structureOf(page, content)) },
    sameForm: hasSameForm(page, visited),
    asksForPassword: content.hasPasswordField,
    ...(login && { formAction: login.action }),
    passages,
  };
}

/** The protected page that this one copies most, if any. A page of any protected site copies nothing. */
export function matchPage(
  url: string,
  content: Content,
  protectedSites: Fingerprints[],
  threshold = CLONE_THRESHOLD,
): SiteCloneEvidence | undefined {
  if (protectedSites.length === 0 || protectedSites.some((site) => isOwnedBy(url, site))) return undefined;
  const pieces = [content.title, ...content.blocks.map(([text]) => text)].map(plainWords);
  const prose = pieces.filter((_, index) => content.blocks[index - 1]?.[1] === 'text');
  const visited: Visited = {
    content,
    pieces,
    shingles: shinglesOf(pieces),
    proseSize: Math.max(1, shinglesOf(prose).size),
    forms: passwordFormsOf(content.forms),
  };

  const copies = protectedSites.flatMap((site) => {
    const linksBack = content.outside.filter(([link]) => isOwnedBy(link, site)).length;
    const found = [textCopies, lookCopies].flatMap((find) => find(visited, site, linksBack, threshold));
    return found.map((likeness) => ({ ...likeness, site }));
  });
  // Every page of a mirror has the look of the home page. Its text or its form says which page it is.
  const weightOf = ({ sign, page, share }: Likeness): number =>
    share + Number(sign === 'text') + Number(hasSameForm(page, visited));
  const [best] = copies.sort((a, b) => weightOf(b) - weightOf(a));
  return best && evidenceOf(best, visited, best.site);
}

/** One sentence for a person. */
export function describeClone({ sign, site, scores, asksForPassword }: SiteCloneEvidence): string {
  const copies =
    sign === 'look' ? `imitates the look of ${site}` : `copies ${Math.round(100 * scores.text)}% of a text of ${site}`;
  return asksForPassword
    ? `Likely phishing: this page asks for a password, and ${copies} on another site.`
    : `This page ${copies} on another site.`;
}
