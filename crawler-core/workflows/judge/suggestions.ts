/** For a dead link, the live page that was most likely meant: one whose name, or whose title, is much the same. */
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Page } from '../../model/report.ts';
import { ALIKE, isOtherItem, letterPairsOf, likeness } from '../../text/similarity/spelling.ts';
import { wordsOf } from '../../text/words.ts';
import { decodePercent } from '../../urls/web-url.ts';

const MOST_HELPED = 1000;
/** Pages are compared with a link only if a word of theirs starts or ends as one of its words does. */
const CLUE_LENGTH = 4;
/** A word that so many pages have, as `index` or `package`, points to none of them. */
const MOST_PAGES_PER_CLUE = 100;

interface Names {
  name: string;
  folder: string;
}

interface Spelled {
  name: string;
  pairs: Record<'name' | 'folder' | 'text', Set<string>>;
}

interface Wanted extends Spelled {
  finding: Finding;
  best: { url?: string; score: number };
}

function namesOf(url: string): Names {
  const path = decodePercent(url.slice(url.indexOf('/', 8))).replace(/(\/index)?\.\w{2,5}(?=$|\?)|\/$/, '');
  const cut = path.split('?', 1)[0]?.lastIndexOf('/') ?? 0;
  return { name: path.slice(cut + 1), folder: path.slice(0, cut + 1) };
}

const cluesOf = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap((word) => [word.slice(0, CLUE_LENGTH), word.slice(-CLUE_LENGTH)]));

const spell = ({ name, folder }: Names, text: string): Spelled => ({
  name,
  pairs: { name: letterPairsOf(name), folder: letterPairsOf(folder), text: letterPairsOf(text) },
});

function scoreOf({ pairs, name }: Wanted, page: Spelled): number {
  const byName = isOtherItem(name, page.name) ? 0 : likeness(pairs.name, page.pairs.name);
  const byTitle = pairs.text.size > 8 ? likeness(pairs.text, page.pairs.text) - 0.2 : 0;
  return 0.85 * Math.max(byName, byTitle) + 0.15 * likeness(pairs.folder, page.pairs.folder);
}

/** Adds `suggestion` to the findings that have a likely page. `pages` is read only if some link needs one. */
export async function suggestPages(
  findings: Finding[],
  inScope: (url: string) => boolean,
  pages: AsyncIterable<Page[]>,
): Promise<void> {
  const isDeadPageLink = ({ kind, url, evidence }: Finding): boolean =>
    KINDS[kind].isMissingPage === true && inScope(url) && evidence.links.some(({ element }) => element === 'a');
  const byClue = new Map<string, { wanted: Wanted[]; pages: number }>();
  const all = findings
    .filter(isDeadPageLink)
    .slice(0, MOST_HELPED)
    .map((finding) => {
      const [{ name, folder }, text] = [namesOf(finding.url), finding.evidence.links[0]?.text ?? ''];
      const wanted: Wanted = { finding, ...spell({ name, folder }, text), best: { score: ALIKE + 0.05 } };
      for (const clue of cluesOf(`${name} ${text}`))
        byClue.set(clue, { wanted: [...(byClue.get(clue)?.wanted ?? []), wanted], pages: 0 });
      return wanted;
    });
  if (all.length === 0) return;

  const dead = new Set(findings.flatMap(({ kind, url }) => (KINDS[kind].isMissingPage ? url : [])));
  for await (const batch of pages) {
    for (const { url, finalUrl, title: fullTitle, rank } of batch) {
      if (rank === undefined || dead.has(url)) continue;
      const [names, title = ''] = [namesOf(finalUrl), fullTitle?.split(/ [-–—·|] /, 1)[0]];
      const clues = [...cluesOf(`${names.name} ${title}`)].flatMap((clue) => byClue.get(clue) ?? []);
      let spelled: Spelled | undefined;
      for (const wanted of new Set(clues.flatMap((clue) => (clue.pages++ < MOST_PAGES_PER_CLUE ? clue.wanted : [])))) {
        spelled ??= spell(names, title);
        const score = scoreOf(wanted, spelled);
        if (score > wanted.best.score) wanted.best = { url: finalUrl, score };
      }
    }
  }
  for (const { finding, best } of all) if (best.url) finding.suggestion = best.url;
}
