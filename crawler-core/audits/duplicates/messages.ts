import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('duplicates', {
  exact: 'It has the same main text as another page. | It has the same main text as $1 other pages.',
  sameWords:
    'It has nearly the same main text as another page, with all of the words in common. | It has nearly the same main text as $1 other pages, with all of the words in common.',
  near: 'It has nearly the same main text as another page, with $2 of the words in common. | It has nearly the same main text as $1 other pages, with $2 of the words in common.',
  borrowed:
    'It shares whole passages, $2 of its main text, with another page. | It shares whole passages, $2 of its main text, with $1 other pages.',
});

export const GROUPS = phrases('duplicates.group', {
  queries: 'Addresses on $1 that differ only in their query, and name no canonical',
  spellings: 'Pages that answer under several spellings of their address',
  endings: 'Copies whose address ends in $1',
  mirrors: 'Folders that mirror $1',
});
