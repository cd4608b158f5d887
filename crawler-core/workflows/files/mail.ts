/** The links of one mail: of its subject, its body, and the mails, pages and texts that are attached to it. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import PostalMime, { type Attachment } from 'postal-mime';
import { messageOf } from '../../util/errors.ts';
import type { Finder, FoundBatch } from './found.ts';
import { type HtmlLink, linksOfHtml } from './mail-html.ts';
import type { Message } from './mailbox.ts';
import { certainMatches, isMisread } from './misread.ts';

/** How deep mails that are attached to mails are read. */
const MAX_DEPTH = 10;
const HOLDS_NO_LINKS = /^(?:image|audio|video|font)\/|signature$|pgp-keys$/;

function formatOf({ mimeType, filename }: Attachment): 'mail' | 'html' | 'calendar' | 'text' | undefined {
  if (mimeType === 'message/rfc822' || /\.eml$/i.test(filename ?? '')) return 'mail';
  if (/html|svg/.test(mimeType) || /\.(?:[sx]?html?|svg)$/i.test(filename ?? '')) return 'html';
  if (/\/(?:calendar|ics|(?:x-)?vcard)$/.test(mimeType)) return 'calendar';
  return /^(?:text|message)\//.test(mimeType) ? 'text' : undefined;
}

/** An invitation folds its long lines, and escapes its line breaks and commas (RFC 5545). */
const unfolded = (calendar: string): string =>
  calendar.replace(/\r?\n[ \t]/g, '').replace(/\\([n,;\\])/gi, (_, mark) => (/n/i.test(mark) ? '\n' : mark));

export async function linksOfMail({ line, bytes }: Message, findAll: Finder): Promise<FoundBatch> {
  const { links, problems }: FoundBatch = { links: [], problems: [] };
  const add = (found: HtmlLink[]): void => {
    for (const link of found) links.push({ line, ...link });
  };
  const find: Finder = (text) => {
    if (!isMisread(text)) return findAll(text);
    problems.push({ line, kind: 'encoding' });
    return certainMatches(text, findAll(text));
  };
  const linksOfText = (text: string): HtmlLink[] => find(text).map((match) => ({ match }));

  async function read(content: Uint8Array, depth: number): Promise<void> {
    const mail = await PostalMime.parse(content, { forceRfc822Attachments: true });
    const inHtml = linksOfHtml(mail.html ?? '', find);
    // The plain version of a body repeats the HTML's links, and what its anchors only show.
    const repeated = new Set(
      inHtml.flatMap(({ match, text }) => [match, ...findAll(text ?? '')]).map(({ url }) => url),
    );
    add(linksOfText(mail.subject ?? ''));
    add(inHtml);
    add(linksOfText(mail.text ?? '').filter(({ match }) => !repeated.has(match.url)));

    for (const attachment of mail.attachments) {
      const format = formatOf(attachment);
      const attached = new Uint8Array(attachment.content as ArrayBuffer);
      if (format === 'mail' && depth < MAX_DEPTH) await read(attached, depth + 1);
      else if (format === 'html') add(linksOfHtml(legacyHookDecode(attached), find));
      else if (format === 'calendar') add(linksOfText(unfolded(legacyHookDecode(attached))));
      else if (format === 'text') add(linksOfText(legacyHookDecode(attached)));
      else if (!HOLDS_NO_LINKS.test(attachment.mimeType)) {
        problems.push({ line, kind: 'attachment', detail: attachment.filename ?? attachment.mimeType });
      }
    }
  }

  // One mail past the parser's limits must not cost the rest of a mailbox.
  await read(bytes, 0).catch((error) => problems.push({ line, kind: 'damaged-mail', detail: messageOf(error) }));
  return { links, problems };
}
