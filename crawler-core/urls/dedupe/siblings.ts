// Decides which of the segments found at one place in a path are values of one wildcard.
// It looks at which segments occur and never at how often: a deduplicated list holds each only once.
import { ID, NAME, type Segment } from './segment.ts';
import { HASH_ROUTE, LOCALE } from './sketch.ts';
import { mayBeToken } from './tokens.ts';
import { BLOG_FOLDERS, COLLECTIONS, MENUS, PROGRAM_EXTENSIONS, ROUTES, SCREENS } from './vocabulary.ts';

/**
 * This many plain-word siblings are entries of a collection. Fewer stay distinct: /account/login, /account/register.
 */
const MIN_ENTRIES = 8;
/** Words beside a number need fewer siblings to count as titles: paris-12, rome-7, oslo-31. */
const MIN_TITLES = 3;
/** Siblings are a menu if at least this share of them are usual screen names. */
const MENU_SHARE = 1 / 3;
/** Straight after an id, four or more words are a title: /questions/12/how-to-sort-a-list. */
const LONG_TITLE = /^(?:[^_-]+[_-]){3}[^_-]/;
/** Among slugs with long ids, these are slugs with short ones, even at the top of a site. */
const PLAIN_SLUG = /^\{id\}|-.*-\{id\}$/;

/** The label of the previous segment in lower case, or undefined at the top of a site. */
type Parent = string | undefined;

const isTopLevel = (parent: Parent): boolean => parent === undefined || parent === LOCALE || parent === HASH_ROUTE;
const isMenu = (parent: string): boolean => MENUS.has(parent) || /^v\d+$|\.php$/.test(parent);

function couldBeEntry({ kind, stem, extension }: Segment): boolean {
  if (kind === 'fixed' || !stem || ROUTES.has(stem)) return false;
  return !PROGRAM_EXTENSIONS.has(extension.slice(1)) || /-.*-/.test(stem);
}

function collect(sets: Map<string, Set<string>>, key: string, value: string): void {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set.add(value));
}

/** The extensions ('' for none) whose siblings are entries of a collection. */
function extensionsOfEntries(siblings: Segment[], parent: string): Set<string> {
  const stems = new Map<string, Set<string>>();
  for (const segment of siblings) {
    if (segment.kind === 'word' || segment.kind === 'slug') collect(stems, segment.extension, segment.stem);
  }
  const extensions = new Set<string>();
  for (const [extension, names] of stems) {
    if (names.size < MIN_ENTRIES) continue;
    const screens = COLLECTIONS.has(parent) ? 0 : [...names].filter((name) => SCREENS.has(name)).length;
    if (screens < names.size * MENU_SHARE) extensions.add(extension);
  }
  return extensions;
}

/** The slug forms, with their extensions, in which the words vary. */
function formsOfSlugs(siblings: Segment[], minTitles: number): Set<string> {
  const titles = new Map<string, Set<string>>();
  const forms = new Set<string>();
  for (const { kind, stem, extension, asSlug } of siblings) {
    if (kind === 'slug') forms.add(stem + extension);
    else if (asSlug) collect(titles, asSlug + extension, stem);
  }
  for (const [form, stems] of titles) if (stems.size >= minTitles) forms.add(form);
  return forms;
}

/** Returns a function that labels each sibling. Siblings with the same label share a template up to this segment. */
export function labelSiblings(siblings: Segment[], parent: Parent): (segment: Segment) => string {
  const wordsMayMerge = parent !== undefined && !isTopLevel(parent) && !isMenu(parent);
  const entries = wordsMayMerge ? extensionsOfEntries(siblings, parent) : new Set();
  const slugs = formsOfSlugs(siblings, wordsMayMerge ? MIN_TITLES : Number.POSITIVE_INFINITY);
  const ids = new Set(siblings.filter(({ kind }) => kind === 'id').map(({ extension }) => extension));
  const followsId = parent === ID || parent === '{date}';
  const titles = new Set(followsId ? siblings.map(({ stem }) => stem).filter((stem) => LONG_TITLE.test(stem)) : []);

  return (segment) => {
    const { kind, stem, extension, asSlug } = segment;
    if (couldBeEntry(segment) && !(kind === 'id' && (followsId || BLOG_FOLDERS.has(parent ?? '')))) {
      if (entries.has(extension)) return NAME + extension;
      // Among entries with no extension, ".js" is part of the name: /topics/node.js.
      if (extension === '.js' && entries.has('')) return NAME;
    }
    if (kind !== 'word') return stem + extension;
    const mayBeSlug = wordsMayMerge || (PLAIN_SLUG.test(stem) && !segment.hasOnlyYears);
    if (asSlug && mayBeSlug && slugs.has(asSlug + extension)) return asSlug + extension;
    if (ids.has(extension) && mayBeToken(stem)) return ID + extension;
    // Where long titles recur, a short name is a title too.
    if (titles.has(stem) || (titles.size > 1 && !SCREENS.has(stem))) return NAME + extension;
    return stem + extension;
  };
}
