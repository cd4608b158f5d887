import browser from 'webextension-polyfill';
import css from './marks.css?inline';
import { sheetOf } from './styles.ts';

/**
 * In Chrome, a highlight's style is inherited from `:root`, even by shadow trees, at half the cost of a universal rule.
 */
export const INHERITS_HIGHLIGHTS = browser.runtime.getURL('').startsWith('chrome-extension:');

export const markStyles = sheetOf(INHERITS_HIGHLIGHTS ? css.replaceAll('::highlight', ':root::highlight') : css);
