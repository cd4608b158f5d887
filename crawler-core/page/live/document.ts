import type { RenderedPage } from '../../model/rendered.ts';
import type { LiveElement, LiveNode, LiveWindow } from './dom.ts';

/** Serialises the live DOM as HTML, with its open shadow roots and without the text that styles hide. */
export function readDocument(): RenderedPage {
  const MAX_LENGTH = 10_000_000;
  const COVERING_SHARE = 0.8;
  const ELEMENT = 1;
  const TEXT = 3;
  const VOID = /^(area|base|br|col|embed|frame|hr|img|input|link|meta|param|source|track|wbr)$/;
  const FALLBACK = /^(noscript|noframes|noembed|iframe)$/;
  const CODE = /^(script|style)$/;
  const FRAME = /^(iframe|frame|embed|object)$/;

  const view = globalThis as unknown as LiveWindow;
  const page = view.document;
  const escaped = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  // A form's fields hide its properties of the same name.
  const get = <Name extends keyof LiveElement>(node: LiveNode, name: Name): LiveElement[Name] =>
    Reflect.get(Object.getPrototypeOf(node), name, node);

  /** A large embed scrolls away with the page, and shows the text below it. */
  const isLaidOver = (frame: LiveElement): boolean => {
    const styleOf = (element: LiveElement, name: string): string =>
      view.getComputedStyle(element).getPropertyValue(name);
    const { documentElement: root, body } = page;
    if (COVERING_SHARE * root.scrollHeight <= view.innerHeight) return true;
    if ([root, body ?? root].some((element) => styleOf(element, 'overflow-y') === 'hidden')) return true;
    let outermost = 'static';
    for (let at: LiveElement | null = frame; at && at !== body; at = get(at, 'parentElement')) {
      const position = styleOf(at, 'position');
      if (position === 'fixed') return true;
      if (position !== 'static') outermost = position;
    }
    return outermost === 'absolute';
  };

  const covers = (frame: LiveElement): boolean => {
    const { innerWidth: width, innerHeight: height } = view;
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    const across = Math.max(0, Math.min(right, width) - Math.max(left, 0));
    const down = Math.max(0, Math.min(bottom, height) - Math.max(top, 0));
    return (
      across * down > COVERING_SHARE * width * height &&
      frame.checkVisibility({ opacityProperty: true }) &&
      frame.getRootNode().elementFromPoint(width / 2, height / 2) === frame &&
      isLaidOver(frame)
    );
  };

  /** `boxed` means that no ancestor is `display: none`. `visible` is the parent's, which a child may overrule. */
  type Context = { parent: string; inHead: boolean; boxed: boolean; visible: boolean; needsSlot: boolean };
  // Scripts can nest elements deeper than recursion can go. A string on the stack is markup to write as it is.
  const stack: (string | [LiveNode, Context])[] = [];
  const pushChildren = (node: LiveNode, context: Context): void => {
    for (const child of Array.from(get(node, 'childNodes')).reverse()) stack.push([child, context]);
  };
  const isBoxed = (node: LiveNode, context: Context): boolean =>
    context.boxed && !(context.needsSlot && !node.assignedSlot);

  const result: RenderedPage = {
    html: page.doctype ? `<!DOCTYPE ${page.doctype.name}>` : '',
    encoding: page.characterSet,
    status: view.performance.getEntriesByType('navigation')[0]?.responseStatus ?? 0,
  };

  const textOf = (node: LiveNode, context: Context): string => {
    const text = node.nodeValue ?? '';
    if (CODE.test(context.parent)) return text.replace(/<\/(?=script|style)/gi, '<\\/');
    const isShown = context.inHead || context.parent === 'title' || (isBoxed(node, context) && context.visible);
    return isShown && !FALLBACK.test(context.parent) ? escaped(text) : '';
  };

  const open = (element: LiveElement, context: Context): string => {
    const tag = get(element, 'localName');
    const shadow = get(element, 'shadowRoot');
    const style = isBoxed(element, context) ? view.getComputedStyle(element) : undefined;
    const inside: Context = {
      parent: tag,
      inHead: context.inHead || tag === 'head',
      boxed: style !== undefined && style.getPropertyValue('display') !== 'none',
      visible: style?.getPropertyValue('visibility') === 'visible',
      needsSlot: false,
    };
    const address = FRAME.test(tag) && (element.src ?? element.data);
    if (address && /^https?:/.test(address) && covers(element)) result.coveredBy = address;
    if (!VOID.test(tag)) stack.push(`</${tag}>`);
    pushChildren(element, { ...inside, needsSlot: Boolean(shadow) });
    if (shadow) {
      stack.push('</template>');
      pushChildren(shadow, inside);
      stack.push('<template shadowrootmode="open">');
    }
    const attributes = Array.from(
      get(element, 'attributes'),
      ({ name, value }) => ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`,
    );
    return `<${tag}${attributes.join('')}>`;
  };

  pushChildren(page, { parent: '', inHead: false, boxed: true, visible: true, needsSlot: false });
  for (let next = stack.pop(); next && result.html.length < MAX_LENGTH; next = stack.pop()) {
    if (typeof next === 'string') result.html += next;
    else if (get(next[0], 'nodeType') === TEXT) result.html += textOf(...next);
    else if (get(next[0], 'nodeType') === ELEMENT) result.html += open(next[0] as LiveElement, next[1]);
  }
  return result;
}
