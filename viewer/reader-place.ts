import { useLayoutEffect } from 'preact/hooks';
import { recall, remember } from './address.ts';

/**
 * On each visit of an address, scrolls to where the reader left it, or else to the row that it names. Browsers cannot
 * do so themselves, as the report is drawn after they have tried.
 */
export function useReaderPlace(visit: number): void {
  useLayoutEffect(() => {
    const top = recall<number>('scroll');
    const row = document.querySelector<HTMLElement>('[role=tabpanel]:not([hidden]) summary[aria-current]');
    if (top !== undefined || !row) return scrollTo(0, top ?? 0);
    row.focus({ preventScroll: true });
    row.scrollIntoView();
  }, [visit]);
  useLayoutEffect(() => {
    const save = (): void => remember('scroll', scrollY);
    addEventListener('scrollend', save);
    return () => removeEventListener('scrollend', save);
  }, []);
}
