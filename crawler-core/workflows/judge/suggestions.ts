/**
 * Suggests a live page for each dead link: one whose file name is like the link's, or whose title is like the link's
 * text.
 */
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Page } from '../../model/report.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { diceCoefficient, isOtherItem, letterPairsOf, MIN_NAME_SIMILARITY } from '../../text/similarity/spelling.ts';
import { wordsOf } from '../../text/words.ts';
import { decodePercent } from '../../urls/web-url.ts';

const MAX_SUGGESTIONS = 1000;
/** A page is compared with a link only if they share a key: the first or last letters of a word. */
const KEY_LENGTH = 4;
/** A key shared by more pages than this, such as that of `index`, is too common to use. */
const MAX_PAGES_PER_KEY = 100;

const WEIGHT = { name: 0.85, folder: 0.15 };
/** A link's text is weaker evidence than its URL, and says nothing if it is short. */
const TITLE = { penalty: 0.2, minLetterPairs: 9 };
const MIN_SCORE = MIN_NAME_SIMILARITY + 0.05;

interface Names {
  name: string;
  folder: string;
}

interface Spelled {
  name: string;
  pairs: Record<'name' | 'folder' | 'text', Set<string>>;
}

interface DeadLink extends Spelled {
  finding: Finding;
  best: { url?: string; score: number };
}

function namesOf(url: string): Names {
  const path = decodePercent(url.slice(url.indexOf('/', 8))).replace(/(\/index|\/README)?\.\w{2,5}(?=$|\?)|\/$/, '');
  const cut = path.split('?', 1)[0]?.lastIndexOf('/') ?? 0;
  return { name: path.slice(cut + 1), folder: path.slice(0, cut + 1) };
}

const keysOf = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap((word) => [word.slice(0, KEY_LENGTH), word.slice(-KEY_LENGTH)]));

const spell = ({ name, folder }: Names, text: string): Spelled => ({
  name,
  pairs: { name: letterPairsOf(name), folder: letterPairsOf(folder), text: letterPairsOf(text) },
});

function scoreOf({ pairs, name }: DeadLink, page: Spelled): number {
  const byName = isOtherItem(name, page.name) ? 0 : diceCoefficient(pairs.name, page.pairs.name);
  const byTitle =
    pairs.text.size >= TITLE.minLetterPairs ? diceCoefficient(pairs.text, page.pairs.text) - TITLE.penalty : 0;
  return WEIGHT.name * Math.max(byName, byTitle) + WEIGHT.folder * diceCoefficient(pairs.folder, page.pairs.folder);
}

/** Adds `suggestion` to the findings that have a likely page. `pages` is read only if some link needs one. */
export async function suggestPages(
  findings: Finding[],
  { inScope, state }: SiteProfile,
  pages: AsyncIterable<Page[]>,
): Promise<void> {
  const isDeadPageLink = ({ kind, url, evidence }: Finding): boolean =>
    KINDS[kind].isMissingPage === true && inScope(url) && evidence.links.some(({ element }) => element === 'a');
  const byKey = new Map<string, { deadLinks: DeadLink[]; pages: number }>();
  const all = findings
    .filter(isDeadPageLink)
    .slice(0, MAX_SUGGESTIONS)
    .map((finding) => {
      const { name, folder } = namesOf(finding.url);
      const text = finding.evidence.links[0]?.text ?? '';
      const link: DeadLink = { finding, ...spell({ name, folder }, text), best: { score: MIN_SCORE } };
      for (const key of keysOf(`${name} ${text}`))
        byKey.set(key, { deadLinks: [...(byKey.get(key)?.deadLinks ?? []), link], pages: 0 });
      return link;
    });
  if (all.length === 0) return;

  const dead = new Set(findings.flatMap(({ kind, url }) => (KINDS[kind].isMissingPage ? url : [])));
  for await (const batch of pages) {
    for (const { url, finalUrl, title: fullTitle, rank, behindSoft404, noindex } of batch) {
      if (rank === undefined || dead.has(url) || behindSoft404) continue;
      // A missing page's edit form has nearly its address, and is no stand-in for it.
      if (noindex && finalUrl.includes('?') && !state.tools?.isNoindexSite) continue;
      const names = namesOf(finalUrl);
      const title = fullTitle?.split(/ [-–—·|] /, 1)[0] ?? '';
      const keys = [...keysOf(`${names.name} ${title}`)].flatMap((key) => byKey.get(key) ?? []);
      let spelled: Spelled | undefined;
      for (const link of new Set(keys.flatMap((key) => (key.pages++ < MAX_PAGES_PER_KEY ? key.deadLinks : [])))) {
        spelled ??= spell(names, title);
        const score = scoreOf(link, spelled);
        if (score > link.best.score) link.best = { url: finalUrl, score };
      }
    }
  }
  for (const { finding, best } of all) if (best.url) finding.suggestion = best.url;
}
