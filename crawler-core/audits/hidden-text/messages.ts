import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('hidden-text', {
  orders: 'The page hides orders to AI assistants from its readers: $1.',
  spam: 'The page hides spam from its readers: $1.',
  keywords: 'The page hides keywords from its readers: $1.',
  links: 'The page hides links to other sites from its readers: $1.',
  trick: 'The page hides text from its readers: $1.',
});

export const GROUPS = phrases('hidden-text.group', {
  links: 'Hidden links to $1',
  text: 'The hidden text “$1”',
});

export const TRICK_NAMES = phrases('trick', {
  clipped: 'clipped away',
  colourless: 'in letters without colour',
  covered: 'covered by another element',
  'display-none': 'not displayed',
  'empty-link': 'a link with no text',
  invisible: 'made invisible',
  'off-screen': 'off the screen',
  'one-character-link': 'a link on one character',
  'one-pixel-link': 'a link on one pixel',
  'same-colour': 'in the colour of its background',
  tiny: 'too small to read',
  transparent: 'transparent',
});
