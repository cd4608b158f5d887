import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Finding } from '../../crawler-core/model/index.ts';
import { defang, extractUrls, isSameSite } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';

/** Makes text safe to print. Terminals make URLs clickable, so URLs outside the page's site are defanged. */
export function defangOffSite(text: string, pageUrl: string): string {
  let result = '';
  let done = 0;
  for (const { start, end, raw, url } of extractUrls(text)) {
    result += text.slice(done, start) + (isSameSite(url, pageUrl) ? raw : defang(raw));
    done = end;
  }
  return printable(result + text.slice(done));
}

/** Whether the other sites that a finding's page leads to may be hostile. */
export const mayLeadAstray = ({ kind }: Finding): boolean => KINDS[kind].unsafeUrls !== undefined;
