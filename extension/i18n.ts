// Translations for the background and content scripts. They ask the browser, so that no page loads every language.
import browser from 'webextension-polyfill';
import { translator } from '../viewer/i18n/translator.ts';

/** Each placeholder is substituted with itself, or the browser would blank it before `translator` can fill it. */
const AS_WRITTEN = ['$1', '$2', '$3', '$4'];

export const { t, say } = translator((key) => browser.i18n.getMessage(key, AS_WRITTEN));
