import { decodeHTML } from 'entities/decode';
import { withoutPasswords } from '../urls/passwords.ts';

/** Any run of white space but a single space. */
const UNTIDY = /[^\S ]\s*| \s+/g;

/** Every label, title and block passes here before it is cut to length, which could hide that it holds a password. */
export const tidy = (text: string): string => withoutPasswords(text.trim().replace(UNTIDY, ' '));

/** A piece of source between tags, as a reader sees it. */
export const toText = (html: string): string => tidy(html.includes('&') ? decodeHTML(html) : html);
