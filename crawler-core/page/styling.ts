/** Collects markup and CSS that might hide something. The result is used only to choose which pages to render. */
import type { Styling } from '../model/facts.ts';
import { hashText } from '../util/hash.ts';
import type { Attributes } from './tags.ts';

export const STYLING_ATTRIBUTES = ['class', 'hidden', 'color', 'size', 'width'];

const MAX = { names: 150, marks: 30, hiders: 3000 };
/** The uses of a class on a page are counted only up to this number. */
const MAX_USES = 4;

const HIDING = new RegExp(
  [
    'display:none|visibility:(hidden|collapse)|opacity[:(]0?(\\.0\\d*)?(?![.\\d])|clip(-path)?:|scale\\(0[,)]|z-index:-',
    'font(-size)?:([0-3](\\.\\d+)?p[xt]|0?\\.[01]\\d*r?em|1?\\d%|0(?![.\\d]))|(height|width):[0-2](px)?(?![.\\d%a-z])',
    '(left|top|right|indent|margin|translate[XY]?)[:(](-\\d{3}|\\d{4}|-?\\d{3}(%|v[wh]))|position:absolute',
    // White or nearly so. Other colours count where the sheet also uses them for a background.
    '(^|[;{])color:(transparent|white|#[ef]{3}\\b|#([ef].){3}|rgba?\\((2[3-5]\\d,?){3}|rgba\\([^)]*,0\\))',
  ].join('|'),
  'i',
);
const TEXT_COLOUR = /(?:^|;)color:([^;!]+)/i;
const BACKGROUND_COLOUR = /background(?:-color)?:([^;!}]+)/gi;

const squeeze = (css: string): string => css.replace(/\s+/g, '');

/** The classes (`.name`) and ids (`#name`) to which a style sheet gives a rule that can hide. */
export function hidersIn(css: string): string[] {
  const backgrounds = new Set(Array.from(squeeze(css).matchAll(BACKGROUND_COLOUR), ([, colour]) => colour));
  const names = css.split('}').flatMap((rule) => {
    const [selectors = '', written = ''] = rule.split('{').slice(-2);
    const declarations = squeeze(written);
    const hides = HIDING.test(declarations) || backgrounds.has(TEXT_COLOUR.exec(declarations)?.[1] ?? '');
    // Only the last class or id of each selector is kept: `.b` for `.a .b`.
    return hides ? selectors.split(',').flatMap((selector) => selector.match(/[.#][a-z_-][\w-]*/gi)?.at(-1) ?? []) : [];
  });
  return [...new Set(names)].slice(0, MAX.hiders);
}

export class StylingReader {
  readonly #classLists = new Map<string, number>();
  readonly #marks = new Map<string, number>();
  readonly #ownHiders: string[] = [];

  open(tag: string, attributes: Attributes): void {
    if (attributes.size === 0) return;
    const list = attributes.get('class');
    const style = attributes.get('style')?.replace(/\s+/g, '');
    if (list) this.#classLists.set(list, (this.#classLists.get(list) ?? 0) + 1);
    if (style && (HIDING.test(style) || TEXT_COLOUR.test(style))) this.#mark(style.replace(/url\([^)]*\)/g, ''));
    if (attributes.has('hidden') && tag !== 'input') this.#mark(`${tag} hidden`);
    if (tag === 'font') this.#mark(`font ${attributes.get('color')} ${attributes.get('size')}`);
    if (tag === 'img' && /^[0-2]$/.test(attributes.get('width') ?? '')) this.#mark('pixel');
  }

  /** Reads the text of a `<style>`. */
  sheet(css: string): void {
    const hiders = hidersIn(css);
    if (hiders.length > 0) this.#mark(hiders.join());
    for (const name of hiders) this.#ownHiders.push(name);
  }

  end(): Styling {
    const uses = new Map<string, number>();
    for (const [list, count] of this.#classLists) {
      for (const name of list.split(/\s+/)) uses.set(name, Math.min(MAX_USES, (uses.get(name) ?? 0) + count));
    }
    const used = this.#ownHiders.flatMap((name) =>
      uses.has(name.slice(1)) ? `${name} ${uses.get(name.slice(1))}` : [],
    );
    const marks = [...[...this.#marks].map(([mark, count]) => `${mark} ${Math.min(MAX_USES, count)}`), ...used];
    return {
      // The last entries are kept, since injected markup is mostly at the end of a page.
      classes: [...uses].slice(-MAX.names),
      marks: marks.slice(-MAX.marks).map((mark) => hashText(mark).toString(36)),
    };
  }

  #mark(key: string): void {
    this.#marks.set(key, (this.#marks.get(key) ?? 0) + 1);
  }
}
