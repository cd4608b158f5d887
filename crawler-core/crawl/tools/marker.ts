/** Decides which of a page's links look like links to the site's tools. Only those can ever be skipped. */
import type { Link } from '../../model/packed-links.ts';
import type { Answered } from '../../model/tables.ts';
import type { ToolLink, ToolState } from '../../model/tool-state.ts';
import type { Scope } from '../../urls/scope/index.ts';
import {
  type Address,
  addressOf,
  asksOtherwise,
  holdsName,
  isGenerated,
  isNumbered,
  nameOf,
  shapeOf,
  turnsPage,
} from '../../urls/shapes/tool-links.ts';
import { isWebUrl } from '../../urls/web-url.ts';

/** Enough for an archive that is kept out of search, whose years lead to its stories. */
const MAX_LEVEL = 2;

/** `skip` means that the link is not followed at all. */
export type LinkMark = ToolLink | 'skip' | undefined;

export type LinkingPage = Pick<Answered, 'page' | 'sampleOf' | 'isTool'> & { id: number; url: string };

export class LinkMarker {
  readonly #state: ToolState;
  readonly #scope: Scope;
  readonly #page: LinkingPage;
  readonly #address: Address;
  /** A page that is shown under a second address links to its tools by its first name. */
  readonly #names: (string | undefined)[];
  /** The page does not vouch for its links. */
  readonly #isClosed: boolean;

  constructor(state: ToolState, scope: Scope, page: LinkingPage) {
    this.#state = state;
    this.#scope = scope;
    this.#page = page;
    this.#address = addressOf(page.url);
    const canonical = page.page?.canonical;
    this.#names = [nameOf(this.#address), canonical && isWebUrl(canonical) ? nameOf(addressOf(canonical)) : undefined];
    this.#isClosed = page.isTool === true || (page.page?.nofollow === true && !state.isNoindexSite);
  }

  markOf(link: Link): LinkMark {
    const { id, isTool, sampleOf } = this.#page;
    if (!this.#isOwnPage(link)) return isTool && sampleOf?.from === undefined ? 'skip' : undefined;
    const address = addressOf(link.url);
    const name = this.#names.find((each) => holdsName(address, each));
    const isDisowned = (this.#isClosed && isGenerated(address)) || (link.nofollow && isNumbered(address));
    if (!name && !isDisowned && !asksOtherwise(this.#address, address)) return undefined;
    const shape = shapeOf(address, name);
    const isPaging = turnsPage(this.#address, address, link.text);
    if (this.#state.shapes[shape]?.isIndexed || (isPaging && !(sampleOf && this.#isClosed))) return undefined;

    const mark = { shape, name, isNofollow: link.nofollow };
    if (!this.#isClosed) return { ...mark, level: 1, from: id };
    if (!sampleOf) return { ...mark, level: 1 };
    if (isPaging || shape === sampleOf.shape || !isGenerated(address)) return { ...mark, level: sampleOf.level };
    // A tool's options combine without end, and lead to further tools.
    return isTool || sampleOf.level >= MAX_LEVEL ? 'skip' : { ...mark, level: sampleOf.level + 1 };
  }

  /** Whether the link shows a picture, or leads to what may be content. */
  isOrdinary(link: Link): boolean {
    if (link.element === 'img') return true;
    return link.element === 'a' && link.url !== this.#page.url && this.#isOwnPage(link) && !this.markOf(link);
  }

  #isOwnPage({ url, role, malformed }: Link): boolean {
    return role === 'page' && !malformed && isWebUrl(url) && !url.includes('#') && this.#scope.follows(url);
  }
}
