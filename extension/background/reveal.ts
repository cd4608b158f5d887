import { type HiddenTextEvidence, suspicionsOf, TRICK_NAMES } from '../../crawler-core/audits/index.ts';
import { readRendered } from '../../crawler-core/crawl/index.ts';
import { webParser } from '../../crawler-core/page/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { say, t } from '../i18n.ts';
import { runInTab } from '../run-in-tab.ts';
import { type Revealed, readTab } from './read-tab.ts';

/** Runs inside the page, as source text, on the hidden elements that `readTab` has just found. */
function outline(labels: [index: number, label: string][]): void {
  const READABLE =
    'color: #1a1a1a; -webkit-text-fill-color: #1a1a1a; font: 15px/1.5 system-ui; text-indent: 0; visibility: visible';
  const IN_PLACE =
    'position: relative; inset: auto; z-index: 2147483647; width: auto; height: auto; max-width: none; max-height: none; margin: 4px 0; overflow: visible; clip: auto; clip-path: none; transform: none; opacity: 1; filter: none; content-visibility: visible';
  const OUTLINED = 'display: block; padding: 8px; background: #fff4f2; outline: 3px dashed #c62828';
  const scope = globalThis as Revealed & { linksiftHiddenElements?: { root: HTMLElement; causes: HTMLElement[] }[] };
  scope.linksiftRevealed ??= new Map();
  const { linksiftHiddenElements: hiddenElements = [], linksiftRevealed: originals } = scope;
  const restyle = (element: HTMLElement, css: string): void => {
    if (!originals.has(element)) originals.set(element, { css: element.style.cssText, title: element.title });
    for (const [name = '', value = ''] of css.split('; ').map((each) => each.split(': '))) {
      element.style.setProperty(name, value, 'important');
    }
  };
  for (const [index, label] of labels.toReversed()) {
    const hidden = hiddenElements[index];
    if (!hidden) continue;
    const { root, causes } = hidden;
    for (const element of [root, ...causes]) restyle(element, `${IN_PLACE}; display: revert`);
    for (const element of [root, ...root.querySelectorAll<HTMLElement>('*')]) restyle(element, READABLE);
    // Revealed links may be spam, so they are made unclickable.
    for (const link of [root, ...root.querySelectorAll('a')])
      if (link.localName === 'a') restyle(link, 'pointer-events: none');
    restyle(root, OUTLINED);
    root.title = label;
    root.scrollIntoView({ block: 'center' });
  }
}

/** Shows the suspect passages that a tab hides, until it is reloaded or read again. Makes no request. */
export async function revealHidden(tabId: number, url: string): Promise<HiddenTextEvidence['passages']> {
  const reading = await readTab(tabId, url);
  const content = reading && (await readRendered(webParser, url, reading)).content;
  if (!content) throw new UserError(t('thisPageCannotBeRead'));
  const suspicions = suspicionsOf(reading.hidden ?? [], url, content);
  const labels = suspicions.flatMap((each, index): [number, string][] =>
    each ? [[index, t('thisWasHidden', say(TRICK_NAMES[each.trick]()))]] : [],
  );
  await runInTab(tabId, outline, [labels]);
  return suspicions.filter((each) => each !== undefined);
}
