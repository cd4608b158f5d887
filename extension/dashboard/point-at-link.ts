/** These functions run inside the page, as source text, so each stands alone. */

/** Where a link turned out to be. `same_text` is a link with its text and another address. */
export type LinkPlace = 'shown' | 'closed' | 'code' | 'text' | 'same_text';

/** Outlines the link, or what holds it. `texts` are tried only if no element has the URL. */
export function pointAtLink(url: string, texts: string[]): LinkPlace | undefined {
  const elementsIn = (root: ParentNode): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? elementsIn(each.shadowRoot) : []),
    ]);
  const parentOf = (element: Element): HTMLElement | undefined =>
    element.parentElement ?? ((element.getRootNode() as ShadowRoot).host as HTMLElement | undefined);
  const isTheUrl = (written: string): boolean => {
    const href = URL.parse(written, document.baseURI)?.href ?? written;
    return written !== '' && (href === url || href.split('#', 1)[0] === url);
  };
  const hasUrl = (element: HTMLElement): boolean =>
    [...element.attributes].some(({ name, value }) => {
      if (name.endsWith('srcset')) return value.split(/,?\s+/).some(isTheUrl);
      return /(^|[-:])(href|src)$|^(poster|data|action|content)$/.test(name) && isTheUrl(value);
    });
  const hasBackground = (element: HTMLElement): boolean =>
    getComputedStyle(element).backgroundImage.includes(`"${url}"`);

  /** A menu may also be closed by being cut to no height, or by lying beside the page. */
  function isVisible(element: HTMLElement): boolean {
    const box = element.getBoundingClientRect();
    const isOnPage = box.width > 1 && box.height > 1 && box.right > 0 && box.left < innerWidth;
    if (!isOnPage || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let above = parentOf(element); above && above !== document.body; above = parentOf(above)) {
      const isCut = above.clientHeight === 0 || above.clientWidth === 0;
      if (isCut && getComputedStyle(above).overflow !== 'visible') return false;
    }
    return true;
  }

  function outline(element: HTMLElement, style: string): void {
    element.style.setProperty('outline', `3px ${style} #d92d20`, 'important');
    element.style.setProperty('outline-offset', '3px', 'important');
  }

  /** A style sheet is shown as plain text, in which a relative URL has only its last part. */
  function selectText(): boolean {
    const isPage = document.contentType.includes('html');
    const sought = isPage ? url : (url.split('/').at(-1) ?? '');
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node && sought; node = walker.nextNode()) {
      const at = node.textContent?.indexOf(sought) ?? -1;
      if (at < 0 || !node.parentElement?.checkVisibility()) continue;
      getSelection()?.setBaseAndExtent(node, at, node, at + sought.length);
      const box = getSelection()?.getRangeAt(0).getBoundingClientRect();
      if (box) scrollBy(0, box.top - innerHeight / 2);
      return true;
    }
    return false;
  }

  const all = elementsIn(document);
  const linking = all.filter(hasUrl);
  const exact = linking.length > 0 ? linking : all.filter(hasBackground);
  if (exact.length === 0 && selectText()) return 'text';
  const hasText = ({ localName, textContent }: HTMLElement): boolean =>
    localName === 'a' && texts.includes(textContent?.trim() || '\n');
  const found = exact.length > 0 ? exact : all.filter(hasText);
  const links = found.filter((element) => !element.matches('link, script, meta'));
  if (links.length === 0) return found.length > 0 ? 'code' : undefined;

  for (const link of links) {
    outline(link, 'solid');
    for (let above = parentOf(link); above; above = parentOf(above))
      if (above instanceof HTMLDetailsElement) above.open = true;
  }
  const shown = links.find((link) => {
    link.scrollIntoView({ block: 'center', behavior: 'instant' });
    return isVisible(link);
  });
  let holder = shown ?? links[0];
  while (holder && !isVisible(holder)) holder = parentOf(holder);
  if (!shown && holder && holder !== document.body) {
    outline(holder, 'dashed');
    holder.scrollIntoView({ block: 'center', behavior: 'instant' });
  }
  return exact.length === 0 ? 'same_text' : shown ? 'shown' : 'closed';
}

/** Shows a sentence at the foot of the page. A closed shadow root and the top layer keep the page's CSS off it. */
export function showNote(text: string, closeLabel: string): void {
  const [host, note, close] = [
    document.createElement('div'),
    document.createElement('div'),
    document.createElement('button'),
  ];
  // A page's content security policy may forbid style sheets, but does not restrict `cssText`.
  host.style.cssText = 'all: initial !important';
  note.style.cssText = `inset: auto 12px 12px; width: fit-content; max-width: min(560px, 80vw); margin: auto; padding: 12px 16px;
    display: flex; gap: 16px; align-items: center; border: 1px solid #fff; border-radius: 10px; background: #172221; color: #fff;
    font: 15px/1.5 system-ui; direction: ltr`;
  close.style.cssText = `flex: none; padding: 4px 12px; border: 1px solid; border-radius: 8px; background: none; color: inherit;
    font: inherit; cursor: pointer`;
  close.append(closeLabel);
  close.addEventListener('click', () => host.remove());
  note.append(`Linksift: ${text}`, close);
  host.attachShadow({ mode: 'closed' }).append(note);
  document.documentElement.append(host);
  Object.assign(note, { role: 'status', popover: 'manual' }).showPopover();
}
