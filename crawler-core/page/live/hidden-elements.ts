import type { HidingTrick } from '../../model/rendered.ts';
import type { HiddenElement, LiveElement, LiveNode, LiveWindow, Rect } from './dom.ts';

/** Finds text that a reader cannot see, honest or not, by styles and geometry. Returns the number of elements. */
export function findHiddenElements(): number {
  const MAX = { nodes: 100_000, layers: 300, elements: 400, characters: 2000 };
  /** A box this narrow shows nothing. A box that scrolls may be a little wider and still show nothing. */
  const SPECK_PX = 2;
  const SCROLLING_SPECK_PX = 4;
  const MIN_FONT_PX = 4;
  const MIN_OPACITY = 0.08;
  /** The difference out of 255 in a channel. Light grey on white, which designers do use, differs by 30 or more. */
  const MIN_CONTRAST = 20;
  /** The share of a text's box that a layer must overlap to be its background, and to cover it. */
  const MIN_OVERLAP = { background: 0.3, cover: 0.95 };
  const UNREAD =
    /^(script|style|template|noscript|noframes|textarea|select|datalist|svg|math|iframe|object|video|audio|canvas|rp)$/;
  const PICTURE = 'img, svg, video, canvas, iframe, object, embed';

  const view = globalThis as unknown as LiveWindow;
  const { body, documentElement: page } = view.document;
  const range = view.document.createRange();
  const css = (element: LiveElement, name: string, pseudo?: string): string =>
    view.getComputedStyle(element, pseudo).getPropertyValue(name);
  const boxOf = (element: LiveElement): Rect => element.getBoundingClientRect();
  const overlap = (a: Rect, b: Rect): [across: number, down: number] => [
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)),
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)),
  ];
  const shareUnder = (text: Rect, box: Rect): number =>
    overlap(text, box).reduce((a, b) => a * b) / (text.width * text.height);
  /** Red, green, blue and opacity. A colour in another space reads as unknown. */
  const colourOf = (value: string): number[] | undefined =>
    value.startsWith('rgb') ? [...(value.match(/[\d.]+/g) ?? []).map(Number), 1].slice(0, 4) : undefined;
  const opacityOf = (value: string): number => colourOf(value)?.[3] ?? 1;
  const isDecorated = (element: LiveElement): boolean =>
    css(element, 'background-image') !== 'none' ||
    ['::before', '::after'].some((pseudo) => !/^(none|normal)$/.test(css(element, 'content', pseudo)));

  /** The pictures and positioned boxes that may lie over or under the text of other elements. */
  let layers: { element: LiveElement; box: Rect; isOpaque: boolean; isFixed: boolean }[] | undefined;
  const layersOf = (): NonNullable<typeof layers> => {
    layers ??= Array.from(page.querySelectorAll('body *'))
      .slice(0, MAX.nodes)
      .filter((element) => element.matches(PICTURE) || /absolute|fixed|relative/.test(css(element, 'position')))
      .map((element) => ({
        element,
        opacity: opacityOf(css(element, 'background-color')),
        isPicture: element.matches(PICTURE) || css(element, 'background-image') !== 'none',
      }))
      .filter(
        ({ element, opacity, isPicture }) =>
          (isPicture || opacity > 0) && element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      )
      .slice(0, MAX.layers)
      .map(({ element, opacity }) => ({
        element,
        box: boxOf(element),
        isOpaque: (opacity === 1 || element.localName === 'img') && css(element, 'opacity') === '1',
        isFixed: css(element, 'position') === 'fixed',
      }));
    return layers;
  };

  /** What the nodes inside an element inherit from it. */
  interface Context {
    element: LiveElement;
    outer?: Context;
    link?: LiveElement;
    /** The trick that hides the whole element, and the element that applies it. No descendant can undo it. */
    hiding?: [HidingTrick, LiveElement];
    /** The colour behind the text. It is unknown over a picture. */
    backdrop?: number[];
    /** The nearest box that cuts off what leaves it, or that scrolls. */
    frame?: LiveElement;
    isFixed: boolean;
    showsText: boolean;
  }

  /** An element's level in the painting order. A positioned element is painted over those that are not. */
  const levelOf = (element: LiveElement): number | undefined =>
    css(element, 'position') === 'static' ? undefined : Number.parseInt(css(element, 'z-index'), 10) || 0.5;

  /** The level of the outermost positioned ancestor of `element`, or of the element itself, that excludes `other`. */
  function levelAgainst(element: LiveElement, other: LiveElement): number {
    let level = 0;
    for (let each: LiveElement | null = element; each && !each.contains(other); each = each.parentElement)
      level = levelOf(each) ?? level;
    return level;
  }

  function isClippedAway(element: LiveElement): boolean {
    const edges = css(element, 'clip').match(/-?[\d.]+/g) ?? [];
    const [top = 0, right = 9, bottom = 9, left = 0] = edges.map(Number);
    if (Math.min(right - left, bottom - top) <= SPECK_PX && /absolute|fixed/.test(css(element, 'position')))
      return true;
    return /^(inset\((5\d|[6-9]\d|100)%|circle\(0|polygon\((0(px|%) 0(px|%)(, )?)+\))/.test(css(element, 'clip-path'));
  }

  /** The trick that hides an element with everything inside it, if any. */
  function boxTrickOf(element: LiveElement): HidingTrick | undefined {
    if (css(element, 'display') === 'none' || css(element, 'content-visibility') === 'hidden') return 'display-none';
    if (Number(css(element, 'opacity')) < MIN_OPACITY || /opacity\(0\)/.test(css(element, 'filter')))
      return 'transparent';
    return isClippedAway(element) ? 'clipped' : undefined;
  }

  function isOffScreen({ frame, isFixed }: Context, { left, top, right, bottom }: Rect): boolean {
    const isBeyond =
      left + view.scrollX > 2 * view.innerWidth || (isFixed && (left > view.innerWidth || top > view.innerHeight));
    const isBefore = right + view.scrollX <= 0 || bottom + view.scrollY <= 0;
    return (isBefore || isBeyond) && !(frame && scrolls(frame));
  }

  function isCutOff({ frame }: Context, text: Rect): boolean {
    if (!frame || text.width <= SPECK_PX) return false;
    const box = boxOf(frame);
    if (scrolls(frame)) return Math.min(box.width, box.height) <= SCROLLING_SPECK_PX;
    return Math.min(...overlap(text, box)) <= SPECK_PX;
  }

  function hasTransparentFill(context: Context): boolean {
    const { element } = context;
    if (opacityOf(css(element, '-webkit-text-fill-color')) >= MIN_OPACITY || isOutlined(element)) return false;
    // A gradient may be cut to the shape of the letters.
    return !ancestorsOf(context).some((each) => css(each, 'background-clip').includes('text'));
  }

  function matchesBackdrop(context: Context, text: Rect): boolean {
    const { element, backdrop } = context;
    const colour = colourOf(css(element, '-webkit-text-fill-color'));
    if (!colour || !backdrop?.every((value, index) => Math.abs(value - (colour[index] ?? 0)) < MIN_CONTRAST))
      return false;
    const isOverSomething = layersOf().some(
      (layer) => !layer.element.contains(element) && shareUnder(text, layer.box) > MIN_OVERLAP.background,
    );
    const mayBeOverSomething =
      isCaption(context) || ancestorsOf(context).some((each) => hasOverlay(each) || hasCoverPicture(each));
    return !isOverSomething && !mayBeOverSomething && !isOutlined(element);
  }

  const isCovered = (element: LiveElement, text: Rect): boolean =>
    layersOf().some((layer) => {
      if (!layer.isOpaque || layer.isFixed || shareUnder(text, layer.box) < MIN_OVERLAP.cover) return false;
      if (layer.element.contains(element) || element.contains(layer.element)) return false;
      return levelAgainst(layer.element, element) > levelAgainst(element, layer.element);
    });

  /** The trick that hides one text node, whose box is `text`, if any. */
  function textTrickOf(context: Context, text: Rect): HidingTrick | undefined {
    const { element } = context;
    if (css(element, 'visibility') !== 'visible') return 'invisible';
    if (Number.parseFloat(css(element, 'font-size')) < MIN_FONT_PX || text.height < MIN_FONT_PX) return 'tiny';
    if (isOffScreen(context, text)) return 'off-screen';
    if (isCutOff(context, text)) return 'clipped';
    if (hasTransparentFill(context)) return 'colourless';
    if (matchesBackdrop(context, text)) return 'same-colour';
    return isCovered(element, text) ? 'covered' : undefined;
  }

  const scrolls = (element: LiveElement): boolean => /auto|scroll/.test(css(element, 'overflow'));
  /** Whether the text is laid over a picture, whose true size is unknown when pictures are not loaded. */
  const isCaption = (context: Context): boolean =>
    ancestorsOf(context).some(
      (element) =>
        css(element, 'position') === 'absolute' &&
        element.parentElement !== body &&
        element.parentElement?.querySelector(PICTURE),
    );
  /** Chrome gives no box to a picture that an extension has blocked, so its style must tell. */
  const hasCoverPicture = (element: LiveElement): boolean =>
    element !== body &&
    css(element, 'position') !== 'static' &&
    Array.from(element.querySelectorAll(':scope > img, :scope > picture > img')).some(
      (picture) => css(picture, 'position') === 'absolute' && boxOf(picture).width === 0,
    );
  const isOutlined = (element: LiveElement): boolean =>
    css(element, 'text-shadow') !== 'none' || Number.parseFloat(css(element, '-webkit-text-stroke-width')) > 0;
  const hasOverlay = (element: LiveElement): boolean =>
    ['::before', '::after'].some(
      (pseudo) => css(element, 'position', pseudo) === 'absolute' && css(element, 'content', pseudo) !== 'none',
    );
  function ancestorsOf(context: Context | undefined): LiveElement[] {
    const elements: LiveElement[] = [];
    for (let each = context; each; each = each.outer) elements.push(each.element);
    return elements;
  }

  function backdropOf(element: LiveElement, behind: number[] | undefined): number[] | undefined {
    const colour = colourOf(css(element, 'background-color'));
    if (!colour || css(element, 'background-image') !== 'none') return undefined;
    const [, , , opacity = 1] = colour;
    if (opacity === 1) return colour.slice(0, 3);
    return behind?.map((value, index) => opacity * (colour[index] ?? 0) + (1 - opacity) * value);
  }

  function enter(element: LiveElement, outer: Context): Context {
    const link = element.localName === 'a' && element.getAttribute('href') ? element : outer.link;
    if (outer.hiding) return { ...outer, element, outer, link, showsText: false };
    const trick = boxTrickOf(element);
    const position = css(element, 'position');
    const cuts =
      element !== body &&
      css(element, 'overflow') !== 'visible' &&
      !/^(inline|contents)$/.test(css(element, 'display'));
    // A positioned element may lie outside the boxes around it.
    const frame = cuts ? element : /absolute|fixed/.test(position) ? undefined : outer.frame;
    const isShut = cuts && Math.min(boxOf(element).width, boxOf(element).height) <= SPECK_PX && position !== 'static';
    return {
      element,
      outer,
      link,
      hiding: trick ? [trick, element] : isShut ? ['clipped', element] : undefined,
      backdrop: backdropOf(element, outer.backdrop),
      frame,
      isFixed: outer.isFixed || position === 'fixed',
      showsText: false,
    };
  }

  function hidingOf(node: LiveNode, context: Context): Context['hiding'] {
    if (context.hiding) return context.hiding;
    range.selectNodeContents(node);
    const trick = textTrickOf(context, range.getBoundingClientRect());
    if (trick) return [trick, trick === 'clipped' ? (context.frame ?? context.element) : context.element];
    const { link } = context;
    const isMark = link && /^[.,;:'’·_\-–a-z]$/.test(link.textContent?.trim() ?? '') && !showsPicture(link);
    return isMark && !link.closest('sup, li, td, code, pre') ? ['one-character-link', link] : undefined;
  }

  /** Whether the link is a visible picture or icon, so that its hidden text is only a label. */
  function showsPicture(link: LiveElement): boolean {
    if (!link.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    return [link, ...link.querySelectorAll('*')].some((element) => {
      const { width, height, right, bottom } = boxOf(element);
      const isOnPage = right + view.scrollX > 0 && bottom + view.scrollY > 0;
      // An icon font that did not load takes no room.
      return (
        isOnPage &&
        (element.matches(PICTURE) ? Math.min(width, height) > SPECK_PX && !isSpeck(element) : isDecorated(element))
      );
    });
  }

  function isSpeck(image: LiveElement): boolean {
    // Firefox lays out the alt text of an image that was not loaded, and ignores the size that the image was given.
    const showsAlt = image.naturalWidth === 0 && css(image, 'display') === 'inline';
    const given = ['width', 'height'].map((side) => Number.parseFloat(image.getAttribute(side) ?? ''));
    return (
      (showsAlt && Math.max(...given) <= SPECK_PX) || Math.max(boxOf(image).width, boxOf(image).height) <= SPECK_PX
    );
  }

  const isPixel = (link: LiveElement): boolean =>
    link.querySelector('img[src]') !== null && [...link.querySelectorAll('img')].every(isSpeck);

  /** Whether a link without text has nothing else to show either: no picture, no icon and no box. */
  const isEmpty = (link: LiveElement): boolean =>
    link.querySelector(PICTURE) === null &&
    [link, ...link.querySelectorAll('*')].every(
      (element) => Math.min(boxOf(element).width, boxOf(element).height) <= SPECK_PX && !isDecorated(element),
    );

  function textlessHidingOf(link: LiveElement): Context['hiding'] {
    if (isPixel(link)) return ['one-pixel-link', link];
    return isEmpty(link) ? ['empty-link', link] : undefined;
  }

  const hiddenTexts: { context: Context; hiding: NonNullable<Context['hiding']>; text: string }[] = [];
  const isDark = css(page, 'color-scheme').includes('dark');
  const top: Context = {
    element: page,
    backdrop: backdropOf(page, isDark ? undefined : [255, 255, 255]),
    isFixed: false,
    showsText: true,
  };
  const stack: [LiveNode, Context][] = body ? [[body, top]] : [];
  for (let count = 0, next = stack.pop(); next && count < MAX.nodes; count++, next = stack.pop()) {
    const [node, outer] = next;
    const text = node.nodeType === 3 ? (node.nodeValue ?? '').trim() : '';
    const hiding = text ? hidingOf(node, outer) : undefined;
    if (hiding) hiddenTexts.push({ context: outer, hiding, text });
    else if (text)
      for (let each: Context | undefined = outer; each && !each.showsText; each = each.outer) each.showsText = true;

    const element = node as LiveElement;
    // What a component shows is up to its shadow root.
    if (node.nodeType !== 1 || UNREAD.test(element.localName) || element.shadowRoot) continue;
    const context = enter(element, outer);
    if (context.link === element && !element.textContent?.trim()) {
      const unseen = context.hiding ?? textlessHidingOf(element);
      if (unseen) hiddenTexts.push({ context, hiding: unseen, text: '' });
    }
    // A closed `details` is opened by a click.
    if (element.localName === 'details' && element.getAttribute('open') === null) continue;
    const children = Reflect.get(Object.getPrototypeOf(node), 'childNodes', node) as LiveNode['childNodes'];
    for (const child of Array.from(children).reverse()) stack.push([child, context]);
  }

  const byRoot = new Map<LiveElement, HiddenElement>();
  for (const { context, hiding, text } of hiddenTexts) {
    const [trick, cause] = hiding;
    const root = outermostWithoutText(context);
    if (!byRoot.has(root) && byRoot.size >= MAX.elements) continue;
    const hidden = byRoot.get(root) ?? { root, causes: [], trick, text: '', prose: '', links: [] };
    byRoot.set(root, hidden);
    // An empty link, such as an icon's, does not say how the text beside it is hidden.
    if (text && hidden.trick === 'empty-link') hidden.trick = trick;
    if (hidden.text.length > MAX.characters) continue;
    const { link } = context;
    if (!hidden.causes.includes(cause)) hidden.causes.push(cause);
    hidden.text += `${text} `;
    if (!link) hidden.prose += `${text} `;
    else if (!hidden.links.includes(link) && !showsPicture(link) && !showsTextIn(link, context))
      hidden.links.push(link);
  }

  function outermostWithoutText(context: Context): LiveElement {
    let root = context;
    while (root.outer && !root.outer.showsText && root.outer.element !== body) root = root.outer;
    return root.element;
  }

  function showsTextIn(link: LiveElement, context: Context): boolean {
    let each: Context | undefined = context;
    while (each && each.element !== link) each = each.outer;
    return each?.showsText ?? false;
  }

  view.linksiftHiddenElements = [...byRoot.values()];
  return byRoot.size;
}
