import type { HiddenPassage } from '../../model/rendered.ts';
import type { HiddenElement, LiveElement, LiveWindow, Rule } from './dom.ts';

/** Reads what `findHiddenElements` found, and exempts each element that a reader seems able to reveal. */
export function readHiddenElements(): HiddenPassage[] {
  const MAX = { rules: 20_000, characters: 2000, links: 30, anchor: 200, causes: 3 };
  const MAX_LABEL_LENGTH = 20;
  const MAX_ELEMENTS_IN_CONTROL = 12;
  const PHONE_WIDTH = 400;
  const SHOWING =
    /^(display|visibility|opacity|(max-)?(height|width)|left|right|top|bottom|inset|margin|transform|translate|clip|position|filter)/;
  const COLOURING = /^(color|background-color|font-size|filter)/;
  const STATE = /:(hover|focus(-within|-visible)?|active|checked|target|popover-open)\b/g;
  const OPENS =
    '[aria-controls], [aria-describedby], [aria-labelledby], [aria-details], [popovertarget], a[href^="#"], [data-target], [data-bs-target], [onclick]';
  const CONTROL =
    'button, summary, label, [onclick], [aria-expanded], [role=button], [role=tab], a[href^="#"], a[href^="javascript:"]';
  const WIDGET =
    'nav, li > ul, li > ol, dialog, details, [popover], [role*=menu], [role*=dialog], [role=tabpanel], [role=tooltip], [role=navigation], [role=alert], [role=status], [aria-live], [hidden=until-found]';
  const WIDGET_NAME =
    /menu|\bnav|drop|modal|dialog|pop(up|over)|overlay|drawer|off-?canvas|sidebar|\btabs?\b|tab-?pane|panel|accordion|collaps|toggle|expand|\bmore\b|slide|carousel|swiper|tooltip|spoiler|cookie|consent|share|social|alert|notice|warning|error|success|message|mobile|desktop|print|reveal|fade|answer|caption|\bsr\b|reader|visually|a11y/i;

  const view = globalThis as unknown as LiveWindow;
  const { documentElement: page, styleSheets } = view.document;
  const css = (element: LiveElement, name: string): string => view.getComputedStyle(element).getPropertyValue(name);
  const matches = (element: LiveElement, selector: string): boolean => {
    try {
      return element.matches(selector);
    } catch {
      // A selector that was split or rewritten may no longer be valid.
      return false;
    }
  };

  /** Whether a media query fails here, or holds here but would fail on a phone. */
  function dependsOnScreen(query: string): boolean {
    const [, minWidth, unit] = /(?:min-width:|width >=?) ?([\d.]+)(px|r?em)/.exec(query) ?? [];
    return Number(minWidth) * (unit === 'px' ? 1 : 16) >= PHONE_WIDTH || !view.matchMedia(query).matches;
  }

  /** Every selector of the rules that can show or hide text, and whether its rule depends on the screen or on print. */
  const rules: { selector: string; properties: string[]; isMediaDependent: boolean }[] = [];
  function gather(holder: Rule, isMediaDependent: boolean): void {
    const query = holder.media?.mediaText;
    // A rule for screens alone sets paper apart. A whole sheet for screens is only a habit.
    const sparesPrint = /^((only )?screen|not print)$/.test(holder.conditionText ?? '');
    const dependsOnMedia = isMediaDependent || sparesPrint || Boolean(query && dependsOnScreen(query));
    const properties = [...(holder.style ?? [])].filter((name) => SHOWING.test(name) || COLOURING.test(name));
    if (properties.length > 0 && rules.length < MAX.rules) {
      for (const selector of holder.selectorText?.split(/,(?![^(]*\))/) ?? [])
        rules.push({ selector: selector.trim(), properties, isMediaDependent: dependsOnMedia });
    }
    try {
      for (const rule of (holder.styleSheet ?? holder).cssRules ?? []) gather(rule, dependsOnMedia);
    } catch {
      // Another site's sheet is closed to scripts.
    }
  }
  for (const sheet of styleSheets) gather(sheet, false);

  /** Whether some rule would apply to this very element after a hover, a click or a change of screen. */
  function hasOtherState(element: LiveElement, { trick }: HiddenElement): boolean {
    const relevant = /^(same-colour|colourless|tiny)$/.test(trick)
      ? COLOURING
      : trick === 'display-none'
        ? /^display/
        : SHOWING;
    const inline = element.getAttribute('style') ?? '';
    const names = [...[...element.classList].map((name) => `.${name}`), `#${element.getAttribute('id')}`];
    return rules.some(({ selector, properties, isMediaDependent }) => {
      // A rule for all links or paragraphs is not about this element, and no rule overrides an inline style.
      if (!/[.#[>]|:hover\s/.test(selector)) return false;
      if (!properties.some((name) => relevant.test(name) && !inline.includes(name))) return false;
      const atRest = selector.replace(STATE, '');
      if (atRest !== selector) return matches(element, atRest) && !/\ba:\S+$/.test(selector);
      if (isMediaDependent) return matches(element, selector);
      // A script may add the class that makes the rule match, as in `.menu.open` or `.open .menu`.
      const subject = selector.split(/[\s>+~]/).at(-1) ?? '';
      return names.includes(subject.match(/[.#][\w-]+/)?.[0] ?? '') && !matches(element, selector);
    });
  }

  const opened = new Set(
    [...page.querySelectorAll(OPENS)].flatMap((control) =>
      Array.from(control.attributes).flatMap(({ name, value }) =>
        /^(aria-|href|onclick)|target$/.test(name) ? value.split(/[^\w-]+/).filter(Boolean) : [],
      ),
    ),
  );

  const invitesClick = (element: LiveElement): boolean =>
    element.matches(CONTROL) || (css(element, 'cursor') === 'pointer' && !element.closest('a'));

  function isControl(element: LiveElement | null): boolean {
    if (!element?.checkVisibility({ opacityProperty: true })) return false;
    const parts = element.querySelectorAll('*');
    return invitesClick(element) || (parts.length <= MAX_ELEMENTS_IN_CONTROL && [...parts].some(invitesClick));
  }

  const hasVisibleSibling = (element: LiveElement): boolean => {
    const [name] = element.classList;
    const isLikeElement = (other: LiveElement): boolean =>
      other.localName === element.localName &&
      other.classList.contains(name ?? '') &&
      !(view.linksiftHiddenElements ?? []).some(({ root }) => root.contains(other));
    return name !== undefined && [...(element.parentElement?.children ?? [])].some(isLikeElement);
  };

  const nameOf = (element: LiveElement | null): string =>
    `${element?.getAttribute('class')} ${element?.getAttribute('id')}`.replace(/_|(?=[A-Z])/g, ' ');

  /** Scripts fade a section in when it is scrolled to, and often slide it into place. */
  const awaitsScroll = (element: LiveElement): boolean =>
    css(element, 'transform') !== 'none' || element.getBoundingClientRect().top > view.innerHeight;

  /** An edit can leave a link on a full stop. One that is planted there is dressed as the text around it. */
  const looksLikeLink = (element: LiveElement): boolean =>
    element.localName === 'a' &&
    (css(element, 'text-decoration-line') !== 'none' ||
      css(element, 'color') !== css(element.parentElement ?? element, 'color'));

  const looksLikeWidget = (element: LiveElement, hidden: HiddenElement): boolean =>
    element.closest(WIDGET) !== null ||
    (hidden.trick === 'transparent' && awaitsScroll(element)) ||
    (hidden.trick === 'one-character-link' && looksLikeLink(element)) ||
    // Data for programs, another language, or a form to fill in.
    element.matches('[itemprop], [itemscope], [lang], [rel~=me]') ||
    element.querySelector('button, input, select, table, [itemprop]') !== null ||
    isControl(element.previousElementSibling) ||
    (element.nextElementSibling?.matches(CONTROL) ?? false) ||
    hasVisibleSibling(element) ||
    /[1-9]/.test(css(element, 'transition-duration') + css(element, 'animation-duration')) ||
    // Screen-reader text does not link to other sites.
    WIDGET_NAME.test(
      hidden.links.length > 0 ? nameOf(element).replace(/\bsr\b|reader|visually|a11y/gi, '') : nameOf(element),
    );

  function exemptionOf(hidden: HiddenElement): HiddenPassage['excuse'] {
    // Most hidden text is a word or two for screen readers, which is not worth the work below.
    if (hidden.links.length === 0 && hidden.text.length <= MAX_LABEL_LENGTH) return undefined;
    const elements = [...new Set([hidden.root, ...hidden.causes.slice(0, MAX.causes)])];
    if (elements.some((each) => opened.has(each.getAttribute('id') ?? '') || hasOtherState(each, hidden)))
      return 'opened';
    return elements.some((each) => looksLikeWidget(each, hidden)) ? 'widget' : undefined;
  }

  function anchorOf(link: LiveElement): string {
    const words = link.textContent?.trim() || link.querySelector('img')?.getAttribute('alt') || '';
    return words.replace(/\s+/g, ' ').slice(0, MAX.anchor);
  }

  return (view.linksiftHiddenElements ?? []).map((hidden) => ({
    trick: hidden.trick,
    // `excuse` is the stored name of the exemption.
    excuse: exemptionOf(hidden),
    text: hidden.text.trim().slice(0, MAX.characters),
    prose: hidden.prose.trim().slice(0, MAX.characters),
    links: hidden.links.slice(0, MAX.links).map((link) => String(link.href)),
    anchors: hidden.links.slice(0, MAX.links).map(anchorOf),
  }));
}
