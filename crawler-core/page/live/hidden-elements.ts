import type { HidingTrick } from '../../model/rendered.ts';
import type { Hideout, LiveElement, LiveNode, LiveWindow, Rect } from './dom.ts';

/** Finds the text that a reader cannot see, honest or not, from computed styles and geometry. Gives how many places. */
export function findHideouts(): number {
  const MOST = { nodes: 100_000, layers: 300, hideouts: 400, characters: 2000 };
  /** In pixels. */
  const [SPECK, LEAST_FONT] = [2, 4];
  const FAINTEST = 0.08;
  /** Of 255, in each channel. Light grey on white, which designers do use, differs by 30 or more. */
  const LEAST_CONTRAST = 20;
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

  /** What may lie over or under other elements' text. */
  let layers: { element: LiveElement; box: Rect; isOpaque: boolean; isFixed: boolean }[] | undefined;
  const layersOf = (): NonNullable<typeof layers> => {
    layers ??= Array.from(page.querySelectorAll('body *'))
      .slice(0, MOST.nodes)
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
      .slice(0, MOST.layers)
      .map(({ element, opacity }) => ({
        element,
        box: boxOf(element),
        isOpaque: (opacity === 1 || element.localName === 'img') && css(element, 'opacity') === '1',
        isFixed: css(element, 'position') === 'fixed',
      }));
    return layers;
  };

  /** What an element hands down to those inside it. */
  interface Place {
    element: LiveElement;
    outer?: Place;
    link?: LiveElement;
    /** Nothing inside can undo this. */
    hiding?: [HidingTrick, LiveElement];
    /** Absent over a picture. */
    backdrop?: number[];
    /** The nearest box that cuts off what leaves it, or that scrolls. */
    frame?: LiveElement;
    isFixed: boolean;
    showsText: boolean;
  }

  /** Its place in the order of painting. A positioned element goes over those that are not. */
  const levelOf = (element: LiveElement): number | undefined =>
    css(element, 'position') === 'static' ? undefined : Number.parseInt(css(element, 'z-index'), 10) || 0.5;

  const BOX_TRICKS: [HidingTrick, (element: LiveElement) => boolean][] = [
    [
      'display-none',
      (element) => css(element, 'display') === 'none' || css(element, 'content-visibility') === 'hidden',
    ],
    [
      'transparent',
      (element) => Number(css(element, 'opacity')) < FAINTEST || /opacity\(0\)/.test(css(element, 'filter')),
    ],
    [
      'clipped',
      (element) => {
        const [top = 0, right = 9, bottom = 9, left = 0] =
          css(element, 'clip')
            .match(/-?[\d.]+/g)
            ?.map(Number) ?? [];
        const isCutAway =
          Math.min(right - left, bottom - top) <= SPECK && /absolute|fixed/.test(css(element, 'position'));
        return (
          isCutAway ||
          /^(inset\((5\d|[6-9]\d|100)%|circle\(0|polygon\((0(px|%) 0(px|%)(, )?)+\))/.test(css(element, 'clip-path'))
        );
      },
    ],
  ];

  const TEXT_TRICKS: [HidingTrick, (place: Place, text: Rect) => boolean][] = [
    ['invisible', ({ element }) => css(element, 'visibility') !== 'visible'],
    [
      'tiny',
      ({ element }, { height }) => Number.parseFloat(css(element, 'font-size')) < LEAST_FONT || height < LEAST_FONT,
    ],
    [
      'off-screen',
      ({ frame, isFixed }, { left, top, right, bottom }) => {
        const isBeyond =
          left + view.scrollX > 2 * view.innerWidth || (isFixed && (left > view.innerWidth || top > view.innerHeight));
        const isBefore = right + view.scrollX <= 0 || bottom + view.scrollY <= 0;
        return (isBefore || isBeyond) && !(frame && /auto|scroll/.test(css(frame, 'overflow')));
      },
    ],
    [
      'clipped',
      ({ frame }, text) => {
        if (!frame) return false;
        const box = boxOf(frame);
        const scrolls = /auto|scroll/.test(css(frame, 'overflow'));
        return (
          Math.min(...(scrolls ? [box.width, box.height] : overlap(text, box))) <= (scrolls ? 2 * SPECK : SPECK) &&
          text.width > SPECK
        );
      },
    ],
    [
      'transparent',
      (place) => {
        if (opacityOf(css(place.element, '-webkit-text-fill-color')) >= FAINTEST || isOutlined(place.element))
          return false;
        // A gradient may be cut to the shape of the letters.
        return !ancestorsOf(place).some((element) => css(element, 'background-clip').includes('text'));
      },
    ],
    [
      'same-colour',
      (place, text) => {
        const { element, backdrop } = place;
        const colour = colourOf(css(element, '-webkit-text-fill-color'));
        if (!colour || !backdrop?.every((value, index) => Math.abs(value - (colour[index] ?? 0)) < LEAST_CONTRAST))
          return false;
        const isOverSomething = layersOf().some(
          (layer) => !layer.element.contains(element) && shareUnder(text, layer.box) > 0.3,
        );
        const mayBeOverSomething =
          isCaption(place) || ancestorsOf(place).some((each) => hasOverlay(each) || hasCoverPicture(each));
        return !isOverSomething && !mayBeOverSomething && !isOutlined(element);
      },
    ],
    [
      'covered',
      ({ element }, text) =>
        layersOf().some((layer) => {
          if (!layer.isOpaque || layer.isFixed || shareUnder(text, layer.box) < 0.95) return false;
          if (layer.element.contains(element) || element.contains(layer.element)) return false;
          let over: number | undefined;
          for (let each: LiveElement | null = layer.element; each && !each.contains(element); each = each.parentElement)
            over = levelOf(each) ?? over;
          let under: number | undefined;
          for (let each: LiveElement | null = element; each && !each.contains(layer.element); each = each.parentElement)
            under = levelOf(each) ?? under;
          return (over ?? 0) > (under ?? 0);
        }),
    ],
  ];

  /** Laid over a picture, whose true size is not known where pictures are not loaded. */
  const isCaption = (place: Place): boolean =>
    ancestorsOf(place).some(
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
  function ancestorsOf(place: Place | undefined): LiveElement[] {
    const elements: LiveElement[] = [];
    for (let each = place; each; each = each.outer) elements.push(each.element);
    return elements;
  }

  function backdropOf(element: LiveElement, behind: number[] | undefined): number[] | undefined {
    const colour = colourOf(css(element, 'background-color'));
    if (!colour || css(element, 'background-image') !== 'none') return undefined;
    const [, , , opacity = 1] = colour;
    if (opacity === 1) return colour.slice(0, 3);
    return behind?.map((value, index) => opacity * (colour[index] ?? 0) + (1 - opacity) * value);
  }

  function enter(element: LiveElement, outer: Place): Place {
    const link = element.localName === 'a' && element.getAttribute('href') ? element : outer.link;
    if (outer.hiding) return { ...outer, element, outer, link, showsText: false };
    const [trick] = BOX_TRICKS.find(([, applies]) => applies(element)) ?? [];
    const position = css(element, 'position');
    const cuts =
      element !== body &&
      css(element, 'overflow') !== 'visible' &&
      !/^(inline|contents)$/.test(css(element, 'display'));
    // A positioned element may lie outside the boxes around it.
    const frame = cuts ? element : /absolute|fixed/.test(position) ? undefined : outer.frame;
    const isShut = cuts && Math.min(boxOf(element).width, boxOf(element).height) <= SPECK && position !== 'static';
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

  function hidingOf(node: LiveNode, place: Place): Place['hiding'] {
    if (place.hiding) return place.hiding;
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    const [trick] = TEXT_TRICKS.find(([, applies]) => applies(place, box)) ?? [];
    if (trick) return [trick, trick === 'clipped' ? (place.frame ?? place.element) : place.element];
    const { link } = place;
    const isMark = link && /^[.,;:'’·_\-–a-z]$/.test(link.textContent?.trim() ?? '') && !showsPicture(link);
    return isMark && !link.closest('sup, li, td, code, pre') ? ['one-character-link', link] : undefined;
  }

  /** The link can be seen and clicked, and its text only names it. */
  function showsPicture(link: LiveElement): boolean {
    if (!link.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    return [link, ...link.querySelectorAll('*')].some((element) => {
      const { width, height, right, bottom } = boxOf(element);
      const isOnPage = right + view.scrollX > 0 && bottom + view.scrollY > 0;
      // An icon font that did not load takes no room.
      return isOnPage && (element.matches(PICTURE) ? Math.min(width, height) > SPECK : isDecorated(element));
    });
  }

  const isPixel = (link: LiveElement): boolean =>
    link.querySelector('img[src]') !== null &&
    [...link.querySelectorAll('img')].every((image) => Math.max(boxOf(image).width, boxOf(image).height) <= SPECK);

  const finds: { place: Place; hiding: NonNullable<Place['hiding']>; text: string }[] = [];
  const isDark = css(page, 'color-scheme').includes('dark');
  const top: Place = {
    element: page,
    backdrop: backdropOf(page, isDark ? undefined : [255, 255, 255]),
    isFixed: false,
    showsText: true,
  };
  const stack: [LiveNode, Place][] = body ? [[body, top]] : [];
  for (let count = 0, next = stack.pop(); next && count < MOST.nodes; count++, next = stack.pop()) {
    const [node, outer] = next;
    const text = node.nodeType === 3 ? (node.nodeValue ?? '').trim() : '';
    const hiding = text ? hidingOf(node, outer) : undefined;
    if (hiding) finds.push({ place: outer, hiding, text });
    else if (text)
      for (let each: Place | undefined = outer; each && !each.showsText; each = each.outer) each.showsText = true;

    const element = node as LiveElement;
    // What a component shows is up to its shadow root.
    if (node.nodeType !== 1 || UNREAD.test(element.localName) || element.shadowRoot) continue;
    const place = enter(element, outer);
    if (place.link === element && !element.textContent?.trim()) {
      const unseen = place.hiding ?? (isPixel(element) ? (['one-pixel-link', element] as const) : undefined);
      if (unseen) finds.push({ place, hiding: [...unseen], text: '' });
    }
    // A closed `details` is opened by a click.
    if (element.localName === 'details' && element.getAttribute('open') === null) continue;
    const children = Reflect.get(Object.getPrototypeOf(node), 'childNodes', node) as LiveNode['childNodes'];
    for (const child of Array.from(children).reverse()) stack.push([child, place]);
  }

  const hideouts = new Map<LiveElement, Hideout>();
  for (const { place, hiding, text } of finds) {
    const [trick, cause] = hiding;
    let root = place;
    while (root.outer && !root.outer.showsText && root.outer.element !== body) root = root.outer;
    if (!hideouts.has(root.element) && hideouts.size >= MOST.hideouts) continue;
    const hideout = hideouts.get(root.element) ?? {
      root: root.element,
      causes: [],
      trick,
      text: '',
      prose: '',
      links: [],
    };
    hideouts.set(root.element, hideout);
    if (hideout.text.length > MOST.characters) continue;
    const { link } = place;
    if (!hideout.causes.includes(cause)) hideout.causes.push(cause);
    hideout.text += `${text} `;
    if (!link) hideout.prose += `${text} `;
    else if (!hideout.links.includes(link) && !showsPicture(link) && !showsTextIn(link, place))
      hideout.links.push(link);
  }

  function showsTextIn(link: LiveElement, place: Place): boolean {
    let each: Place | undefined = place;
    while (each && each.element !== link) each = each.outer;
    return each?.showsText ?? false;
  }

  view.linksiftHiddenElements = [...hideouts.values()];
  return hideouts.size;
}
