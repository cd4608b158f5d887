/** A header may name a robot, as in `bingbot: noindex`. These rules have a colon too, and name none. */
const ROBOT_NAME = /^\s*(?!max-|unavailable_after)([a-z][\w-]*)\s*:/i;

/** Reads the value of a robots `<meta>`, or one line of `X-Robots-Tag`. Only the rules that apply to Google count. */
export function saysNoindex(rules = ''): boolean {
  let applies = true;
  return rules.split(',').some((rule) => {
    const [label = '', robot] = ROBOT_NAME.exec(rule) ?? [];
    // A robot's name holds until the next name, or the end of the line.
    if (robot) applies = /^(googlebot|robots)$/i.test(robot);
    return applies && /(^|\s)(noindex|none)(\s|$)/i.test(rule.slice(label.length).replace(/:\s*none/gi, ''));
  });
}
