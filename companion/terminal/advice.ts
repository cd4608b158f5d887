import { type SkipReason, whySkipped } from '../../crawler-core/model/index.ts';

/** What the command line can do about a gap. The report itself names no flag, as the extension shows it too. */
const ADVICE: Record<string, string> = {
  'recently-fine': 'To request it, leave out --cache.',
  'private-address': 'To check that host, give it as a start URL.',
  'sitemap-outside': 'On a copy of a site, --rewrite brings them in.',
  'no-browser': 'The command needs Chromium, Chrome or Edge (npx playwright install chromium).',
  cached: 'Go past it with --resolve.',
  'no-proxy': 'To use another, give --proxy.',
} satisfies Partial<Record<SkipReason, string>>;

/** `text` ends in the reason's message. A browser that did not start has added its own remedy there. */
export function withAdvice(reason: string, text: string): string {
  const hasRemedy = !text.endsWith(whySkipped({ reason, message: text }).message);
  return ADVICE[reason] && !hasRemedy ? `${text} ${ADVICE[reason]}` : text;
}
