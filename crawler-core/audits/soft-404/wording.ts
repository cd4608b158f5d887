import { firstUrlOf, type StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';
import { isErrorHeadline, saysMissing, saysPageIsMissing, saysParked } from '../../text/phrases/missing.ts';
import { isAtMost } from '../../text/words.ts';
import { echoOf } from './likeness.ts';

/** In words of the page's own text. A longer page that says "not found" is about that. */
const MOST = { bare: 30, headed: 60, heading: 12, parked: 200 };

/** Whether the page says that it is missing, and little else. */
export function apologises(view: StoredView, template: Template): boolean {
  const { content } = view;
  if (!content) return false;
  const prose = template.prose(content);
  if (!isAtMost(prose, MOST.headed)) return false;
  const heading = template.main(content).find(([, role]) => role === 'heading')?.[0];
  const headline = [heading ?? content.title].find((text) => isAtMost([text], MOST.heading) && isErrorHeadline(text));
  const said = headline ?? (isAtMost(prose, MOST.bare) ? prose.find(saysPageIsMissing) : undefined);
  // `/glossary/page-not-found` is named for what it explains.
  const name = [...echoOf(new URL(firstUrlOf(view)).pathname)];
  return said !== undefined && !name.includes('404') && !saysMissing(name.join(' '));
}

export function isParked({ content }: StoredView, template: Template): boolean {
  if (!content) return false;
  const prose = template.prose(content);
  return isAtMost(prose, MOST.parked) && [content.title, ...prose.slice(0, 6)].some(saysParked);
}
