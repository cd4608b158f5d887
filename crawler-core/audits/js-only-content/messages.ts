import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('js-only-content', {
  onlyByScript: 'Its main content exists only after scripts run.',
});

export const GROUPS = phrases('js-only-content.group', {
  app: 'Pages drawn by the scripts of $1',
});
