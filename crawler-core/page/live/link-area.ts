import type { RenderedPage } from '../../model/rendered.ts';
import type { LiveElement, LiveWindow } from './dom.ts';

/** Finds the URL whose links cover the largest share of the page. */
export function measureLinks(): RenderedPage['largestLink'] {
  const view = globalThis as unknown as LiveWindow;
  const { documentElement: page } = view.document;
  const areaOf = (element: LiveElement): number => {
    const { width, height } = element.getBoundingClientRect();
    return width * height;
  };
  const targets = new Map<string, { url: string; area: number }>();
  for (const link of page.querySelectorAll('a[href^="http"], a[href^="//"]')) {
    const url = String(link.href);
    const picture = link.querySelector('img')?.src;
    // Copies of one banner often differ in a parameter that says which was clicked.
    const key = picture ? `${url.split('?', 1)[0]} ${picture}` : url;
    const target = targets.get(key) ?? { url, area: 0 };
    targets.set(key, target);
    // An inline link is no higher than a line, whatever it holds.
    target.area += Math.max(areaOf(link), ...Array.from(link.children).slice(0, 10).map(areaOf));
  }
  const { url, area = 0 } = [...targets.values()].sort((a, b) => b.area - a.area)[0] ?? {};
  const whole = view.innerWidth * Math.max(view.innerHeight, page.scrollHeight);
  return url && whole > 0 ? { url, share: Math.min(1, Math.round((100 * area) / whole) / 100) } : undefined;
}
