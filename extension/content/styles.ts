/** Adopted sheets are no part of the DOM, pass any content security policy, and reach into shadow roots. */

export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** In older Firefox, a content script can read `adoptedStyleSheets` only through `wrappedJSObject`. */
function sheetsOf(root: Node & { wrappedJSObject?: Node }): CSSStyleSheet[] {
  const read = (view: Node): CSSStyleSheet[] => (view as ShadowRoot).adoptedStyleSheets ?? [];
  try {
    return read(root);
  } catch {
    return read(root.wrappedJSObject ?? root);
  }
}

export function adoptSheet(root: Node, sheet: CSSStyleSheet): void {
  if (!sheetsOf(root).includes(sheet)) sheetsOf(root).push(sheet);
}

export function removeSheet(root: Node, sheet: CSSStyleSheet): void {
  const index = sheetsOf(root).indexOf(sheet);
  if (index >= 0) sheetsOf(root).splice(index, 1);
}
