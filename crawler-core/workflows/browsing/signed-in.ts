import type { Content } from '../../model/facts.ts';
import type { Link } from '../../model/packed-links.ts';
import { signsOut } from '../../urls/actions/index.ts';

/** Whether a link, form or button offers to sign the visitor out, which shows that the visitor is signed in. */
export function offersSignOut(links: Link[], content: Content | undefined): boolean {
  return (
    links.some(({ url, text, role }) => role !== 'asset' && signsOut(url, text)) ||
    (content?.forms ?? []).some(({ action }) => signsOut(action, '')) ||
    (content?.blocks ?? []).some(([text]) => signsOut('', text))
  );
}
