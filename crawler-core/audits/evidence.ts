import { identityHeaders } from '../model/identity.ts';
import type { View } from '../model/report.ts';
import type { StoredView } from '../model/views.ts';

const SHOWN = { passages: 8, characters: 400, links: 20 };

export const excerpt = (passages: string[]): string[] =>
  passages
    .slice(0, SHOWN.passages)
    .map((text) => (text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text));

/** Turns a stored view into the report's form of it. */
export function viewOf(view: StoredView, text: string[], links: string[] = []): View {
  const { audience, rendered = false, at, hops, content, script, image } = view;
  return {
    audience,
    rendered,
    at: new Date(at).toISOString(),
    headers: identityHeaders(audience, view.language),
    hops,
    title: content?.title ?? '',
    canonical: content?.canonical ?? null,
    text: excerpt(text),
    links: links.slice(0, SHOWN.links),
    script,
    screenshot: image,
  };
}
