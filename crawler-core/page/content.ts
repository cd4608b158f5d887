import type { Block, Content } from '../model/facts.ts';
import { withoutPasswords, withoutPasswordsIn } from '../urls/passwords.ts';
import { hostOf, isWebUrl } from '../urls/web-url.ts';
import { hashText } from '../util/hash.ts';
import { wordSet } from '../util/word-set.ts';
import { clickTargetOf, leavingHandlerOf } from './event-handlers.ts';
import { FormReader } from './forms.ts';
import { MAX_LABEL_LENGTH } from './markup.ts';
import { runsAsScript } from './media-type.ts';
import { StylingReader } from './styling.ts';
import type { Attributes, TagHandler } from './tags.ts';
import { toText } from './text.ts';

export const INLINE = wordSet(`
  a abbr b bdi bdo big cite code dfn em font i img ins kbd mark q s samp small span strong sub sup time tt u var wbr`);
const UNREAD = new Set(['script', 'style', 'title', 'textarea', 'iframe', 'noscript', 'noembed', 'noframes', 'select']);
/** Page chrome: the elements around the main content. */
const CHROME = new Set(['nav', 'aside', 'footer', 'dialog']);
const CONTAINERS: Record<string, Block[2]> = { pre: 'pre', table: 'table', ul: 'list', ol: 'list', dl: 'list' };
const FRAMES = new Set(['iframe', 'frame', 'embed', 'object']);
const HEADING = /^h[1-3]$/;

const MAX_BLOCK_LENGTH = 1500;
const MAX_FRAMES = 5;
/** A block counts as a link if more than this share of its text is inside links. */
const MIN_LINK_SHARE = 0.7;
/** Only the start and the end of a long text are kept, since injected text is mostly put at one or the other. */
const KEPT_CHARACTERS = { start: 16_000, end: 6000 };

/** Scripts that can hide what they do, tell visitors apart, or send them on. */
const SUSPICIOUS =
  /\b(atob|eval|unescape|fromCharCode|referrer|userAgent)\b|document\.write|\\x[\da-f]{2}|location(\.href)?\s*=[^=]|location\.(replace|assign)|\.submit\(/;
/** Many boards answer for a missing post with such a script. */
const ALERTS_AND_LEAVES =
  /^\s*(?:<!--\s*)?(?:window\.)?alert\(\s*(["'])(.{1,200}?)\1\s*\)[\s;]*(?:\w+\.){0,2}(?:location\b|history\.(?:back|go)\(|close\()/;
const FULL_WIDTH = /(^|[\s;])width\s*:\s*100(%|vw)/i;
const FULL_HEIGHT = /(^|[\s;])height\s*:\s*100(%|d?vh)/i;
const UNSEEN = /display\s*:\s*none|visibility\s*:\s*hidden|z-index\s*:\s*-/i;
const LITERAL = /"[^"\n]*"|'[^'\n]*'|\d+/g;

/** Hashes an inline script without its literals, unless it is suspicious: its literals may then be the payload. */
function keyOfInline(code: string): string {
  return hashText(SUSPICIOUS.test(code) ? code : code.replace(LITERAL, '')).toString(36);
}

function trim(all: Block[]): Pick<Content, 'blocks' | 'omitted'> {
  const total = all.reduce((sum, [text]) => sum + text.length, 0);
  let position = 0;
  let middle = '';
  const blocks = all.filter(([text, role]) => {
    position += text.length;
    const isKept = position <= KEPT_CHARACTERS.start || position > total - KEPT_CHARACTERS.end;
    if (!isKept && role !== 'chrome') middle += text;
    return isKept;
  });
  return middle ? { blocks, omitted: [middle.length, hashText(middle)] } : { blocks };
}

/** Gathers what the audits compare: a page's text in blocks, its tag counts and its scripts. */
export class ContentReader implements TagHandler {
  readonly #html: string;
  readonly #blocks: Block[] = [];
  readonly #tags = new Map<string, number>();
  readonly #scripts = new Set<string>();
  readonly #frames = new Set<string>();
  readonly #styling = new StylingReader();
  readonly #forms = new FormReader();
  /** The open tables, lists and preformatted blocks. */
  readonly #containers: Block[2][] = [];
  /** The last frame that is as wide as its container. */
  #wideFrame: { address: string; isOverlay: boolean } | undefined;
  /** One for each host, as a row of amounts or sizes is one way out. */
  readonly #buttons = new Map<string, Content['outside'][number]>();
  /** The address that a click on the open block leads to. */
  #clickTarget: string | undefined;
  #alert: string | undefined;
  #language = '';
  #description = '';
  #text = '';
  #linkLength = 0;
  #inLink = false;
  #inHeading = false;
  #isInlineScript = false;
  #chromeDepth = 0;
  #unread: string | undefined;

  constructor(html: string) {
    this.#html = html;
  }

  open(tag: string, attributes: Attributes): void {
    if (this.#unread) return;
    this.#tags.set(tag, (this.#tags.get(tag) ?? 0) + 1);
    this.#styling.open(tag, attributes);
    const handler = leavingHandlerOf(attributes);
    if (handler) this.#readInlineScript(handler);
    if (tag === 'a') this.#inLink = attributes.has('href');
    if (INLINE.has(tag)) return;
    this.#endBlock();
    this.#forms.open(tag, attributes);
    this.#clickTarget = clickTargetOf(attributes);
    if (UNREAD.has(tag)) this.#unread = tag;
    else if (Object.hasOwn(CONTAINERS, tag)) this.#containers.push(CONTAINERS[tag]);
    else if (tag === 'html') this.#language ||= (attributes.get('lang') ?? '').slice(0, 20);
    else if (CHROME.has(tag)) this.#chromeDepth++;
    else if (tag === 'main') this.#chromeDepth = 0;
    else if (HEADING.test(tag)) this.#inHeading = true;
    else if (tag === 'meta' && /^description$/i.test(attributes.get('name') ?? '')) {
      this.#description ||= withoutPasswords(attributes.get('content') ?? '').slice(0, MAX_BLOCK_LENGTH);
    }
    if (tag === 'script') this.#openScript(attributes);
    else if (FRAMES.has(tag)) this.#openFrame(tag, attributes);
  }

  #openFrame(tag: string, attributes: Attributes): void {
    const [style = '', names = '', width = ''] = ['style', 'class', 'width'].map((name) => attributes.get(name));
    const isEmbed = /^\d+$/.test(width) && !/position/i.test(style);
    if (!isEmbed) this.#frames.add(hashText(`${style} ${names} ${width}`).toString(36));
    const address = attributes.get('src') ?? '';
    const isWide = tag === 'frame' || width === '100%' || FULL_WIDTH.test(style);
    if (!isWide || UNSEEN.test(style) || !isWebUrl(address) || !URL.canParse(address)) return;
    const isOverlay = /position\s*:\s*fixed/i.test(style) && FULL_HEIGHT.test(style);
    this.#wideFrame = { address: withoutPasswords(address), isOverlay };
  }

  #openScript(attributes: Attributes): void {
    const runs = runsAsScript(attributes.get('type'));
    const file = attributes.get('src')?.split('?', 1)[0];
    this.#isInlineScript = runs && !file;
    // Leading `../` is dropped, as pages at different depths reach one file by different relative paths.
    if (runs && file) this.#scripts.add(withoutPasswords(file).replace(/^(\.\.?\/)+/, ''));
  }

  #readInlineScript(code: string): void {
    this.#scripts.add(keyOfInline(code));
    this.#alert ??= ALERTS_AND_LEAVES.exec(code)?.[2];
  }

  close(tag: string): void {
    if (tag === this.#unread) this.#unread = undefined;
    if (tag === 'a') this.#inLink = false;
    if (this.#unread || INLINE.has(tag)) return;
    this.#endBlock();
    this.#forms.close(tag);
    if (Object.hasOwn(CONTAINERS, tag)) this.#containers.pop();
    else if (CHROME.has(tag)) this.#chromeDepth = Math.max(0, this.#chromeDepth - 1);
    else if (HEADING.test(tag)) this.#inHeading = false;
  }

  text(start: number, end: number): void {
    if (this.#unread === 'script' && this.#isInlineScript) this.#readInlineScript(this.#html.slice(start, end));
    else if (this.#unread === 'style') this.#styling.sheet(this.#html.slice(start, end));
    if (this.#unread) return;
    this.#text += this.#html.slice(start, end);
    if (this.#inLink) this.#linkLength += end - start;
  }

  end(): Omit<Content, 'title' | 'canonical' | 'outside' | 'hasScripts' | 'hasPasswordField'> & {
    scripts: string[];
    buttons: Content['outside'];
  } {
    this.#endBlock();
    const frame = this.#wideFrame;
    return {
      ...trim(this.#blocks),
      tags: [...this.#tags],
      styling: this.#styling.end(),
      forms: withoutPasswordsIn(this.#forms.forms),
      scripts: [...this.#scripts],
      buttons: [...this.#buttons.values()],
      ...(this.#frames.size > 0 && { frames: [...this.#frames].slice(-MAX_FRAMES) }),
      ...(frame && (frame.isOverlay || this.#blocks.length === 0) && { cover: frame.address }),
      ...(this.#alert && { alert: withoutPasswords(this.#alert) }),
      language: this.#language,
      description: this.#description,
    };
  }

  #endBlock(): void {
    const target = this.#clickTarget;
    if (target) this.#buttons.set(hostOf(target), [target, toText(this.#text).slice(0, MAX_LABEL_LENGTH)]);
    this.#clickTarget = undefined;
    if (!this.#text) return;
    const text = toText(this.#text);
    const isLink = this.#linkLength > MIN_LINK_SHARE * text.length;
    const role = this.#chromeDepth > 0 ? 'chrome' : isLink ? 'link' : this.#inHeading ? 'heading' : 'text';
    const within = this.#containers.at(-1);
    for (let start = 0; start < text.length; start += MAX_BLOCK_LENGTH) {
      const part = text.slice(start, start + MAX_BLOCK_LENGTH);
      this.#blocks.push(within ? [part, role, within] : [part, role]);
    }
    this.#text = '';
    this.#linkLength = 0;
  }
}
