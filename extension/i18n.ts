// Translations for the background and content scripts. They ask the browser, so that no page loads every language.
import browser from 'webextension-polyfill';
import { translator } from '../viewer/i18n/translator.ts';

/** The browser would blank a substitution that it is not given. */
const AS_WRITTEN = ['$1', '$2', '$3', '$4'];

export const { t } = translator((key) => browser.i18n.getMessage(key, AS_WRITTEN));
