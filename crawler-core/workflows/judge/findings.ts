import type { RawFinding } from '../../audits/kind-info.ts';
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Kind, Mention } from '../../model/report.ts';
import { compareText } from '../../util/compare-text.ts';

/** 64-bit FNV-1a. Ids are compared across releases, so this must never change. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

const keyOf = (kind: Kind, identity: string): string => `${kind} ${identity}`;

export const idOf = (kind: Kind, identity: string): string => fingerprint(keyOf(kind, identity));

const byPlace = (a: Mention, b: Mention): number => compareText(a.page, b.page) || a.line - b.line;

/** A footer's link is on every page, so only this many occurrences are kept, in URL order. */
const MAX_PLACES = 10_000;

interface OpenFinding {
  raw: RawFinding;
  links: Mention[];
  linkCount: number;
  /** The page whose links came last, and the places on it. */
  latest?: { page: string; places: Set<string> };
}

/** A tag may name a URL twice, in `src` and `srcset`, and a line may hold one link twice. A page's links come in a row. */
function isRepeat(draft: OpenFinding, { page, line, section = '', text }: Mention): boolean {
  if (draft.latest?.page !== page) draft.latest = { page, places: new Set() };
  const { places } = draft.latest;
  return places.size === places.add(`${line}\n${section}\n${text}`).size;
}

/** Merges the audits' results into one finding for each kind and URL, with the places that link there. */
export class FindingSet {
  readonly #drafts = new Map<string, OpenFinding>();
  readonly #kinds: Set<Kind>;

  constructor(kinds: Kind[]) {
    this.#kinds = new Set(kinds);
  }

  add(raw: RawFinding, mention?: Mention): void {
    if (!this.#kinds.has(raw.kind)) return;
    const key = keyOf(raw.kind, KINDS[raw.kind].identityOf?.(raw) ?? raw.url);
    const draft: OpenFinding = this.#drafts.get(key) ?? { raw, links: [], linkCount: 0 };
    this.#drafts.set(key, draft);
    // Two links to one URL may get different messages. Taking the first in text order keeps reports repeatable.
    if (raw.message < draft.raw.message) draft.raw = raw;
    if (!mention || isRepeat(draft, mention)) return;
    draft.linkCount++;
    if (draft.links.push(mention) > 2 * MAX_PLACES) draft.links = firstPlaces(draft.links);
  }

  /** In order of kind and URL. */
  list(): Finding[] {
    return [...this.#drafts]
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, { raw, linkCount, ...draft }]) => {
        const { kind, url, message, phrase, group, suggestion } = raw;
        const links = firstPlaces(draft.links);
        const related = raw.related ?? [...new Set(links.map((link) => link.page))];
        const evidence = { ...raw.evidence, links, linkCount };
        return {
          id: fingerprint(key),
          kind,
          severity: KINDS[kind].severity,
          url,
          related,
          message,
          phrase,
          group: group?.message,
          groupPhrase: group?.phrase,
          suggestion,
          evidence,
        } as Finding;
      });
  }
}

const firstPlaces = (links: Mention[]): Mention[] => links.sort(byPlace).slice(0, MAX_PLACES);
