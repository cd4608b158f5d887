/** A header may name one robot, as in `bingbot: noindex`. Only directives that apply to Google count. */
const FOR_ANOTHER_ROBOT = /^\s*(?!googlebot\s*:|max-|unavailable_after)[\w-]+\s*:/i;

/** Reads the value of a robots `<meta>` or of an `X-Robots-Tag` header. */
export const saysNoindex = (directives = ''): boolean =>
  /(^|,|bot\s*:|\s)(noindex|none)\s*(,|$|\s)/i.test(directives.replace(/preview\s*:\s*none/gi, '')) &&
  !FOR_ANOTHER_ROBOT.test(directives);
