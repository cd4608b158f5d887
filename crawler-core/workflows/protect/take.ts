import { holdsName, nameOf } from '../../audits/site-clone/name.ts';
import { hashWords, passwordFormsOf, plainWords, sampleOf, shinglesOf } from '../../audits/site-clone/shingles.ts';
import { allText, type Content } from '../../model/facts.ts';
import { FINGERPRINT_VERSION, type Fingerprints, type Outfit, type PagePrint } from '../../model/fingerprints.ts';
import { keepsContent } from '../../model/options.ts';
import { obstacleAt } from '../../model/sight.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import type { Store } from '../../model/tables.ts';
import { scanPageRecords } from '../../profile/page-record.ts';
import { loadProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { sizeOf } from '../../text/words.ts';
import { compareText } from '../../util/compare-text.ts';
import { UserError } from '../../util/errors.ts';
import { whyUnreadable } from '../judge/unreadable.ts';
import { ERRORS } from './messages.ts';

/** A page takes about 1.5 kB. Those nearest to the start are kept. */
export const PROTECTED_PAGES = 500;
const MAX_PAGES_IN_MEMORY = 1000;

/** Minimum word counts. Shorter blocks are labels and bylines, and a shorter text is not distinctive. */
const MIN_WORDS = { block: 8, text: 40, besidePassword: 150 };
const MAX_TAGS = 16;
const MAX_BRANDED = 20;

/** Texts that unrelated sites have word for word, from one plug-in, generator or licence. */
const STOCK_BLOCK = /\bcookies?\b|\blorem ipsum\b|\bjavascript\b.*\b(enable|disable)|\benable javascript\b|куки/i;
const STOCK_PAGE =
  /^(the )?(privacy|terms|legal|cookies?|licen[cs]e|disclaimer|imprint|impressum|datenschutz\p{L}*|agb|mentions légales|code of conduct|gnu .* license|sample page|политика конфиденциальности|隐私政策|プライバシーポリシー)( (policy|notice|statement|of \p{L}+|(and|&) \p{L}+))?\s*($|[-–—·|:])/iu;

/** The site to protect is rendered by scripts, and they were not run. */
export class NeedsScripts extends UserError {}

interface PageToProtect {
  url: string;
  depth: number;
  content: Content;
}

function outfitOf(texts: string[], name: string): Outfit {
  const pieces = texts.filter((text) => !STOCK_BLOCK.test(text)).map(plainWords);
  const branded = pieces.filter((words) => holdsName(words, plainWords(name))).map(hashWords);
  return { ...sampleOf(shinglesOf(pieces)), branded: [...new Set(branded)].slice(0, MAX_BRANDED) };
}

function textOf(content: Content, template: Template): PagePrint['text'] {
  if (STOCK_PAGE.test(content.title)) return undefined;
  const prose = template.prose(content).filter((text) => sizeOf([text]) >= MIN_WORDS.block && !STOCK_BLOCK.test(text));
  // A login page's few sentences come with its software, so it needs more words to count.
  const minWords = content.hasPasswordField ? MIN_WORDS.besidePassword : MIN_WORDS.text;
  return sizeOf(prose) >= minWords ? sampleOf(shinglesOf(prose.map(plainWords))) : undefined;
}

async function loadNearestPages(store: Store, inScope: (url: string) => boolean): Promise<PageToProtect[]> {
  const rank = ({ depth, content }: PageToProtect): number => (content.hasPasswordField ? Math.min(depth, 1) : depth);
  const nearest = (all: PageToProtect[]): PageToProtect[] =>
    all.sort((a, b) => rank(a) - rank(b) || compareText(a.url, b.url)).slice(0, PROTECTED_PAGES);

  let read: PageToProtect[] = [];
  for await (const { url, visit, shown } of scanPageRecords(store)) {
    if (!inScope(url) || visit.redirect) continue;
    const obstacle = obstacleAt(visit);
    // Start pages are the most likely to be copied, so one that cannot be read is an error.
    if (obstacle === 'scripts' && visit.depth === 0) {
      throw new NeedsScripts(`${url} is empty until its scripts have run, and they did not run. Nothing was kept.`);
    }
    if (obstacle || !shown.content) continue;
    if (read.push({ url, depth: visit.depth, content: shown.content }) > MAX_PAGES_IN_MEMORY) read = nearest(read);
  }
  return nearest(read);
}

/**
 * Fingerprints a stored crawl's site. It needs page text, which is stored unless `--checks links --render off` is set.
 */
export async function takeFingerprints(store: Store): Promise<Fingerprints> {
  const { settings, state, scope } = await loadCrawl(store);
  const site = await loadProfile(store, { options: settings.options, state, scope, kinds: [] });
  const read = await loadNearestPages(store, (url) => site.inScope(url));
  const [first] = read;
  if (!first) {
    const reason = keepsContent(settings.options) ? await whyUnreadable(store) : ERRORS.keptNoText();
    throw new UserError(ERRORS.unreadable(reason));
  }

  const name = nameOf(read.map(({ content }) => content.title));
  const own = new Set(site.templateOf(first.url).main(first.content));
  const frame = first.content.blocks.filter((block) => !own.has(block)).map(([text]) => text);
  const pages = read.map(({ url, depth, content }): PagePrint => {
    const { title, tags, forms, hasPasswordField } = content;
    const text = textOf(content, site.templateOf(url));
    return {
      url,
      title,
      ...(text && { text }),
      ...((depth === 0 || hasPasswordField) && { outfit: outfitOf([title, ...allText(content)], name) }),
      tags: tags.toSorted(([, a], [, b]) => b - a).slice(0, MAX_TAGS),
      forms: passwordFormsOf(forms),
    };
  });
  if (!pages.some(({ text, outfit }) => text || outfit?.hashes.length)) {
    throw new UserError(ERRORS.noText(first.url));
  }
  return {
    version: FINGERPRINT_VERSION,
    urls: settings.options.startUrls,
    takenAt: new Date(state.startedAt).toISOString(),
    name,
    frame: outfitOf(frame, name),
    pages: pages.filter(({ text, outfit }) => text || outfit),
  };
}
