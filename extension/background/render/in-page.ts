// These run inside a page, as source text, so they can use nothing from outside themselves.

export interface PageSnapshot {
  /** The length of the HTML, as a cheap sign of change. */
  size: number;
  /** A service worker controls the page, and bypasses the tab's rules. */
  isControlled: boolean;
}

export function takeSnapshot(): PageSnapshot {
  return {
    size: document.documentElement?.outerHTML.length ?? 0,
    isControlled: Boolean(navigator.serviceWorker?.controller),
  };
}

/** The part of the page that a screenshot shows. */
export function measurePage(maxHeight: number): { x: number; y: number; width: number; height: number } {
  return { x: 0, y: 0, width: innerWidth, height: Math.min(document.documentElement.scrollHeight, maxHeight) };
}

/**
 * Waits out the page's short timers and its refresh. An extension cannot hurry them in one tab alone. A timer of the
 * same page runs after those that were due before it, however much an inactive tab delays them all.
 */
export async function waitForTimers(header: string, maxRefreshSeconds: number): Promise<true> {
  const TIMERS_MS = 3000;
  const MAY_SET_TIMER = /setTimeout|setInterval|import|eval|Function|atob|unescape|fromCharCode|\\x\d|_0x/;
  const mayWait =
    [...document.scripts].some(({ src, text }) => src || MAY_SET_TIMER.test(text)) ||
    MAY_SET_TIMER.test(document.body?.getAttribute('onload') ?? '');
  const refresh = header || document.querySelector('meta[http-equiv="refresh" i]')?.getAttribute('content');
  const seconds = Number.parseFloat(refresh ?? '');
  const leadsOn = seconds <= maxRefreshSeconds && /[;,]\s*\S/.test(refresh ?? '');
  const ms = Math.max(mayWait ? TIMERS_MS : 0, leadsOn ? 1000 * seconds + 2000 : 0);
  if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
  return true;
}

/** Returns the URL to which a script submitted a form, which the tab's content security policy blocked. */
export function formDestination(): string | undefined {
  if (!('ReportingObserver' in globalThis)) return undefined;
  const observer = new ReportingObserver(() => {}, { types: ['csp-violation'], buffered: true });
  observer.observe();
  const stopped = observer.takeRecords().flatMap(({ body }) => {
    const { effectiveDirective, blockedURL } = body as { effectiveDirective?: string; blockedURL?: string };
    return effectiveDirective === 'form-action' && blockedURL ? [blockedURL] : [];
  });
  observer.disconnect();
  const pathOf = (url: string): string => url.replace(/[?#].*/, '');
  // Trackers post into hidden frames, and the visitor stays.
  const actions = [...document.forms]
    .filter((form) => /^(|_self|_top|_parent)$/i.test(form.getAttribute('target') ?? ''))
    .map((form) => pathOf(URL.parse(form.getAttribute('action') ?? '', document.baseURI)?.href ?? ''));
  return stopped.find((url) => actions.includes(pathOf(url)));
}
