/** Tells an error from data in a short answer that is no page: JSON, XML or a line of text. */
import { anyOf } from '../text/phrases/any-of.ts';
import { saysMissing } from '../text/phrases/missing.ts';
import { namesContent, saysRemoved } from '../text/phrases/removed.ts';

/** A longer answer is a document. */
export const MAX_ERROR_BYTES = 600;

export const isDataType = (mediaType: string | null): boolean =>
  /^(application|text)\/(xml|(problem\+)?json)$/.test(mediaType ?? '');

/** Programs name their fields in English, whatever the site's language. */
const reportsFailure = anyOf(
  '^(<\\?xml[^>]*>\\s*)?<?error\\b|"(success|ok|status)"\\s*:\\s*false|"error"\\s*:\\s*(true|"[^"]|\\{\\s*")',
  '"(status|code|status_?code)"\\s*:\\s*"?(\\d*404|410|error|fail)',
  'no such file or directory|failed to open stream',
);
const MESSAGE_FIELD = /"(?:message|msg|detail)"\s*:\s*"([^"]*)/i;
/** What is locked away is not missing. */
const asksForAccess = anyOf('auth|token|api.?key|log.?in|denied|forbidden|limit|\\b40[13]\\b');

export function isErrorAnswer(bytes: Uint8Array, mediaType: string | null): boolean {
  if (bytes.length >= MAX_ERROR_BYTES || !(mediaType === 'text/plain' || isDataType(mediaType))) return false;
  const text = new TextDecoder().decode(bytes).trim();
  // The other values of a record may speak of anything.
  const said = mediaType === 'text/plain' ? text : (MESSAGE_FIELD.exec(text)?.[1] ?? '');
  const isNotice = saysMissing(said) || (saysRemoved(said) && namesContent(said));
  return (isNotice || reportsFailure(text)) && !asksForAccess(text);
}
