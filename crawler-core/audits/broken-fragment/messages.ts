import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('broken-fragment', {
  missing: 'The page has no element with the id or name “$1”.',
});

export const GROUPS = phrases('broken-fragment.group', {
  anchor: 'The missing anchor #$1 on $2',
  letterCase: 'Links to anchors of $1 in another letter case',
});
