/** Turns a finding's sheet into plain text, so that a ticket says all that the screen says, in the reader's language. */
import { bracket } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { t } from '../i18n/index.ts';
import { readableUrl } from '../urls.ts';

const line = (text: string): string => `\n${text.trim()}\n`;
/** Asks for a blank line. No text of a site holds it, as that has been made printable. */
const BLANK = '\0';
const heading = (text: string): string => `\n${BLANK}${text.trim()}\n`;
const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

/** How each element is written, given the text within it. */
const WRITERS: Record<string, (text: string) => string> = {
  h1: heading,
  h2: heading,
  h3: heading,
  h4: (text) => line(t('withColon', text, '')),
  p: line,
  div: line,
  section: line,
  br: () => '\n',
  pre: (text) => `\n${text.replace(/^/gm, '    ')}\n`,
  li: (text) => line(`- ${oneLine(text)}`),
  dt: (text) => t('withColon', text, ''),
  thead: () => '',
  tr: (text) => line(`- ${oneLine(text).replace(/ \|$/, '')}`),
  td: (text) => (text ? `${text} | ` : ''),
  del: (text) => `[-${text}-]`,
  ins: (text) => `{+${text}+}`,
  img: () => t('screenshotIsInThePrint'),
};

function textOf(node: Node): string {
  if (!(node instanceof Element)) return (node.textContent ?? '').split('\n').map(printable).join('\n');
  const text = [...node.childNodes].map(textOf).join('');
  // An empty cell only keeps the two sides of a comparison in line.
  if (node.matches('.side > div:has(> .muted)')) return '';
  // On the screen, a margin parts a badge from what follows it.
  return node.matches('.badge') ? `${text} ` : (WRITERS[node.localName]?.(text) ?? text);
}

/** Ticket systems make links of URLs, so the `unsafe` ones are defanged. */
export function ticketText(sheet: HTMLElement, unsafe: ReadonlySet<string>): string {
  const plain = textOf(sheet).replace(/\n+/g, '\n').replaceAll(BLANK, '\n').trim();
  const hostile = new Map([...unsafe].flatMap((url) => [[url, url] as const, [readableUrl(url), url] as const]));
  const safe = plain.replace(/https?:\/\/\S+/g, (word) => {
    // Chinese goes on after its punctuation without a space.
    const written = hostile.has(word) ? word : word.replace(/[.,:;)”»]+$|[，。：；、）].*/, '');
    const url = hostile.get(written);
    return url ? bracket(url) + word.slice(written.length) : word;
  });
  return `${safe}\n${safe === plain ? '' : `\n${t('defangedNote')}\n`}`;
}
