import type { Content } from '../../model/facts.ts';
import type { Link } from '../../model/packed-links.ts';
import { signsOut } from '../../urls/actions/index.ts';

/** A page that offers to sign its visitor out, by a link, a form or a button, has been signed in to. */
export function offersSignOut(links: Link[], content: Content | undefined): boolean {
  return (
    links.some(({ url, text, role }) => role !== 'asset' && signsOut(url, text)) ||
    (content?.forms ?? []).some(({ action }) => signsOut(action, '')) ||
    (content?.blocks ?? []).some(([text]) => signsOut('', text))
  );
}
