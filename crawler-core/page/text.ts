import { decodeHTML } from 'entities/decode';
import { withoutPasswords } from '../urls/passwords.ts';

/** Any run of white space but a single space. */
const UNTIDY = /[^\S ]\s*| \s+/g;

/** Collapses white space and removes passwords. Call it before truncating, as half a URL's password would be missed. */
export const tidy = (text: string): string => withoutPasswords(text.trim().replace(UNTIDY, ' '));

/** A piece of source between tags, as a reader sees it. */
export const toText = (html: string): string => tidy(html.includes('&') ? decodeHTML(html) : html);
