import type { HiddenPassage } from '../../model/rendered.ts';
import type { Hideout, LiveElement, LiveWindow, Rule } from './dom.ts';

/** Reads the places that `findHideouts` left, and looks for signs that a reader can bring each one out. */
export function readHideouts(): HiddenPassage[] {
  const MOST = { rules: 20_000, characters: 2000, links: 30, causes: 3 };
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
      // A selector that was cut apart need not be one.
      return false;
    }
  };

  /** A query for wide screens holds here, and not on a phone. */
  function dependsOnScreen(query: string): boolean {
    const [, least, unit] = /(?:min-width:|width >=?) ?([\d.]+)(px|r?em)/.exec(query) ?? [];
    return Number(least) * (unit === 'px' ? 1 : 16) >= PHONE_WIDTH || !view.matchMedia(query).matches;
  }

  /** Each selector of each rule, and whether another screen or print goes without it, or alone has it. */
  const rules: { selector: string; properties: string[]; isElsewhere: boolean }[] = [];
  function gather(holder: Rule, isElsewhere: boolean): void {
    const elsewhere = isElsewhere || Boolean(holder.media?.mediaText && dependsOnScreen(holder.media.mediaText));
    const properties = [...(holder.style ?? [])].filter((name) => SHOWING.test(name) || COLOURING.test(name));
    if (properties.length > 0 && rules.length < MOST.rules) {
      for (const selector of holder.selectorText?.split(/,(?![^(]*\))/) ?? [])
        rules.push({ selector: selector.trim(), properties, isElsewhere: elsewhere });
    }
    try {
      for (const rule of (holder.styleSheet ?? holder).cssRules ?? []) gather(rule, elsewhere);
    } catch {
      // Another site's sheet is closed to scripts.
    }
  }
  for (const sheet of styleSheets) gather(sheet, false);

  /** A rule that would apply to this very element after a hover, a click or a change of screen. */
  function hasOtherState(element: LiveElement, { trick }: Hideout): boolean {
    const relevant =
      trick === 'same-colour' || trick === 'tiny' ? COLOURING : trick === 'display-none' ? /^display/ : SHOWING;
    const inline = element.getAttribute('style') ?? '';
    const names = [...[...element.classList].map((name) => `.${name}`), `#${element.getAttribute('id')}`];
    return rules.some(({ selector, properties, isElsewhere }) => {
      // Rules for all links or paragraphs are not about this one, and none overrules its own style.
      if (
        !/[.#[>]|:hover\s/.test(selector) ||
        !properties.some((name) => relevant.test(name) && !inline.includes(name))
      )
        return false;
      const atRest = selector.replace(STATE, '');
      if (atRest !== selector) return matches(element, atRest) && !/\ba:\S+$/.test(selector);
      if (isElsewhere) return matches(element, selector);
      // As in `.menu.open` or `.open .menu`.
      const subject: string[] =
        selector
          .split(/[\s>+~]/)
          .at(-1)
          ?.match(/[.#][\w-]+/g) ?? [];
      return names.includes(subject[0] ?? '') && !matches(element, selector);
    });
  }

  const opened = new Set(
    [...page.querySelectorAll(OPENS)].flatMap((control) =>
      Array.from(control.attributes).flatMap(({ name, value }) =>
        /^(aria-|href|onclick)|target$/.test(name) ? value.split(/[^\w-]+/).filter(Boolean) : [],
      ),
    ),
  );

  const isControl = (element: LiveElement | null): boolean =>
    element?.checkVisibility({ opacityProperty: true }) === true &&
    (element.matches(CONTROL) ||
      (css(element, 'cursor') === 'pointer' && element.localName !== 'a') ||
      (element.querySelectorAll('*').length <= 12 && element.querySelector(CONTROL) !== null));

  const hasShownTwin = (element: LiveElement): boolean => {
    const [name] = element.classList;
    const isTwin = (other: LiveElement): boolean =>
      other.localName === element.localName &&
      other.classList.contains(name ?? '') &&
      !(view.linksiftHiddenElements ?? []).some(({ root }) => root.contains(other));
    return name !== undefined && [...(element.parentElement?.children ?? [])].some(isTwin);
  };

  const nameOf = (element: LiveElement | null): string =>
    `${element?.getAttribute('class')} ${element?.getAttribute('id')}`.replace(/_|(?=[A-Z])/g, ' ');

  const looksLikeWidget = (element: LiveElement, hideout: Hideout): boolean =>
    element.closest(WIDGET) !== null ||
    // Data for programs, another language, or a form to fill in.
    element.matches('[itemprop], [itemscope], [lang], [rel~=me]') ||
    element.querySelector('button, input, select, table, [itemprop]') !== null ||
    isControl(element.previousElementSibling) ||
    (element.nextElementSibling?.matches(CONTROL) ?? false) ||
    hasShownTwin(element) ||
    /[1-9]/.test(css(element, 'transition-duration') + css(element, 'animation-duration')) ||
    // Screen-reader text does not link to other sites.
    WIDGET_NAME.test(
      hideout.links.length > 0 ? nameOf(element).replace(/\bsr\b|reader|visually|a11y/gi, '') : nameOf(element),
    );

  return (view.linksiftHiddenElements ?? []).map((hideout) => {
    const { root, causes, trick, text, prose, links } = hideout;
    const elements = [...new Set([root, ...causes.slice(0, MOST.causes)])];
    // Most are a word or two for screen readers, and need no more thought.
    const matters = links.length > 0 || text.length > 20;
    const isOpened = (element: LiveElement): boolean =>
      opened.has(element.getAttribute('id') ?? '') || hasOtherState(element, hideout);
    const excuse =
      matters && elements.some(isOpened)
        ? 'opened'
        : matters && elements.some((each) => looksLikeWidget(each, hideout))
          ? 'widget'
          : undefined;
    return {
      trick,
      excuse,
      text: text.trim().slice(0, MOST.characters),
      prose: prose.trim().slice(0, MOST.characters),
      links: links.slice(0, MOST.links).map((link) => String(link.href)),
    };
  });
}
