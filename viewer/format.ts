import { locale, t } from './i18n/index.ts';

// Numbers go with the language of the text around them. Dates follow the reader's region too.
const NUMBER = new Intl.NumberFormat(locale);
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatNumber = (value: number): string => NUMBER.format(value);

export const formatDate = (when: string | number): string => DATE.format(new Date(when));

/** Says how many minutes ago something happened. */
export function formatAge(iso: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(iso)) / 60_000);
  return minutes < 1 ? t('justNow') : new Intl.RelativeTimeFormat(locale).format(-minutes, 'minute');
}

/** Formats a time to the second and in UTC, so that a site's host can find the request in its logs. */
export const formatInstant = (iso: string): string => `${iso.slice(0, 19).replace('T', ' ')} UTC`;

export const formatPercent = (share: number): string => `${Math.round(100 * share)}%`;

export function formatDuration(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return t('seconds', whole);
  return minutes < 60
    ? t('minutesAndSeconds', minutes, whole % 60)
    : t('hoursAndMinutes', Math.floor(minutes / 60), minutes % 60);
}
