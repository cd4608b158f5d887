import type { RenderedPage } from '../../model/rendered.ts';
import type { LiveElement, LiveWindow } from './dom.ts';

/** The address whose links cover the most of the page. */
export function measureLinks(): RenderedPage['largestLink'] {
  const view = globalThis as unknown as LiveWindow;
  const { documentElement: page } = view.document;
  const areaOf = (element: LiveElement): number => {
    const { width, height } = element.getBoundingClientRect();
    return width * height;
  };
  const places = new Map<string, { url: string; area: number }>();
  for (const link of page.querySelectorAll('a[href^="http"], a[href^="//"]')) {
    const [url, picture] = [String(link.href), link.querySelector('img')?.src];
    // Copies of one banner often differ in a parameter that says which was clicked.
    const key = picture ? `${url.split('?', 1)[0]} ${picture}` : url;
    const place = places.get(key) ?? { url, area: 0 };
    places.set(key, place);
    // An inline link is no higher than a line, whatever it holds.
    place.area += Math.max(areaOf(link), ...Array.from(link.children).slice(0, 10).map(areaOf));
  }
  const { url, area = 0 } = [...places.values()].sort((a, b) => b.area - a.area)[0] ?? {};
  const whole = view.innerWidth * Math.max(view.innerHeight, page.scrollHeight);
  return url && whole > 0 ? { url, share: Math.min(1, Math.round((100 * area) / whole) / 100) } : undefined;
}
