// Compares one page with the fingerprints of protected sites. This needs no other page, and makes no request.

import type { Content } from '../../model/facts.ts';
import type { Fingerprints, Outfit, PagePrint } from '../../model/fingerprints.ts';
import { cosine } from '../../text/similarity/cosine.ts';
import { isSameSite } from '../../urls/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { SiteCloneEvidence } from './kinds.ts';
import { MESSAGES } from './messages.ts';
import { holdsName, restoreName } from './name.ts';
import { hashWords, passwordFormsOf, plainWords, shinglesOf } from './shingles.ts';

/** The share of an original that makes a copy. Unrelated texts on one topic stay under 0.1. */
const CLONE_THRESHOLD = 0.4;

/** A page that credits the original only quotes it, if the copied text is under this part of the page. */
const MAX_QUOTED_PART = { ofWholeText: 0.35, ofExcerpt: 0.7 };
/** Copying this share of an original counts as taking the whole text. */
const WHOLE_TEXT = 0.75;
/** A page is an excerpt of a long original if it has this many sampled shingles, and they make this part of it. */
const EXCERPT = { found: 12, part: 0.7 };
/** Without the site’s name, a page must match this share of this many shingles, or it may just use the same theme. */
const UNBRANDED = { share: 0.8, size: 150 };
/** The same limits for a site whose titles have no name in them. */
const NAMELESS = { share: 0.9, size: 25 };
/** A saved page keeps its menu's links to the original. */
const LINKS_BACK = { count: 5, share: 0.7 };
/** The cosine of tag counts from which two pages are built alike. */
const SAME_STRUCTURE = 0.85;
const SHOWN = { passages: 4, characters: 300 };

interface Suspect {
  content: Content;
  /** The words of the title, and then of each block. */
  pieces: string[][];
  shingles: Set<number>;
  proseSize: number;
  forms: number[];
}

interface CloneMatch {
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

const hasSameForm = (page: PagePrint, { forms }: Suspect): boolean => page.forms.some((form) => forms.includes(form));

function textCopies(suspect: Suspect, site: Fingerprints, linksBack: number, threshold: number): CloneMatch[] {
  const name = plainWords(site.name);
  const credits = linksBack > 0 || suspect.pieces.some((words) => holdsName(words, name));
  return site.pages.flatMap((page) => {
    if (!page.text) return [];
    const { hashes, size } = page.text;
    const found = countIn(hashes, suspect.shingles);
    const share = found / hashes.length;
    const part = Math.min(1, (share * size) / suspect.proseSize);
    const isQuoted = credits && part < (share >= WHOLE_TEXT ? MAX_QUOTED_PART.ofWholeText : MAX_QUOTED_PART.ofExcerpt);
    const isExcerpt = !credits && found >= EXCERPT.found && part >= Math.max(EXCERPT.part, threshold);
    return (share >= threshold && !isQuoted) || isExcerpt ? { sign: 'text' as const, page, share, hashes } : [];
  });
}

function lookCopies(suspect: Suspect, site: Fingerprints, linksBack: number, threshold: number): CloneMatch[] {
  const name = plainWords(site.name);
  const pieces = suspect.pieces.map((words) => restoreName(words, name));
  const named = pieces.filter((words) => holdsName(words, name));
  const shingles = new Set([...suspect.shingles, ...shinglesOf(named)]);
  const branded = new Set(named.map(hashWords));

  const matchOf = (page: PagePrint | undefined, outfit: Outfit | undefined): CloneMatch | [] => {
    if (!page || !outfit || outfit.hashes.length === 0) return [];
    const share = countIn(outfit.hashes, shingles) / outfit.hashes.length;
    const limits = name.length === 0 && page.title === suspect.content.title ? NAMELESS : UNBRANDED;
    // One block with the name may be a mention, unless the page asks for a password as well.
    const minBranded = Math.max(suspect.content.hasPasswordField ? 1 : 2, (outfit.branded.length + 1) / 2);
    const impersonates =
      countIn(outfit.branded, branded) >= minBranded ||
      (linksBack >= LINKS_BACK.count && share >= LINKS_BACK.share) ||
      (outfit.size >= limits.size && share >= limits.share);
    if (share < threshold || !impersonates) return [];
    const isBuiltAlike = hasSameForm(page, suspect) || structureOf(page, suspect.content) >= SAME_STRUCTURE;
    return isBuiltAlike ? { sign: 'look', page, share, hashes: outfit.hashes } : [];
  };
  const pages = site.pages.flatMap((page) => matchOf(page, page.outfit));
  return pages.length > 0 ? pages : [matchOf(site.pages[0], site.frame)].flat();
}

function evidenceOf(
  { sign, page, share, hashes }: CloneMatch,
  suspect: Suspect,
  site: Fingerprints,
): SiteCloneEvidence {
  const { content, pieces } = suspect;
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
    sameForm: hasSameForm(page, suspect),
    asksForPassword: content.hasPasswordField,
    ...(login && { formAction: login.action }),
    passages,
  };
}

/** Finds the protected page that this page copies most. A page of a protected site is never a clone. */
export function matchPage(
  url: string,
  content: Content,
  protectedSites: Fingerprints[],
  threshold = CLONE_THRESHOLD,
): SiteCloneEvidence | undefined {
  if (protectedSites.length === 0 || protectedSites.some((site) => isOwnedBy(url, site))) return undefined;
  const pieces = [content.title, ...content.blocks.map(([text]) => text)].map(plainWords);
  const prose = pieces.filter((_, index) => content.blocks[index - 1]?.[1] === 'text');
  const suspect: Suspect = {
    content,
    pieces,
    shingles: shinglesOf(pieces),
    proseSize: Math.max(1, shinglesOf(prose).size),
    forms: passwordFormsOf(content.forms),
  };

  const copies = protectedSites.flatMap((site) => {
    const linksBack = content.outside.filter(([link]) => isOwnedBy(link, site)).length;
    const found = [textCopies, lookCopies].flatMap((find) => find(suspect, site, linksBack, threshold));
    return found.map((match) => ({ ...match, site }));
  });
  // Every page of a mirror has the look of the home page. Only its text or its form identifies the original.
  const weightOf = ({ sign, page, share }: CloneMatch): number =>
    share + Number(sign === 'text') + Number(hasSameForm(page, suspect));
  const [best] = copies.sort((a, b) => weightOf(b) - weightOf(a));
  return best && evidenceOf(best, suspect, best.site);
}

export function describeClone({ sign, site, scores, asksForPassword }: SiteCloneEvidence): Phrased {
  const copies = sign === 'look' ? MESSAGES.look(site) : MESSAGES.text(site, `${Math.round(100 * scores.text)}%`);
  return asksForPassword ? MESSAGES.phishing(copies) : MESSAGES.copy(copies);
}
