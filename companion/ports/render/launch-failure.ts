const OTHER_BROWSER = 'name another Chromium, Chrome or Edge in LINKSIFT_BROWSER';

const REMEDIES: [sign: RegExp, remedy: string][] = [
  [
    /sandbox|namespace/i,
    `Allow unprivileged user namespaces, install the browser’s sandbox helper (on Debian, chromium-sandbox), or ${OTHER_BROWSER}.`,
  ],
  [/shared librar|missing dependencies/i, 'Install what it lacks with: npx playwright install-deps chromium'],
];

/** Turns Playwright's long launch error into one sentence for the user, with a remedy. */
export function explainLaunchFailure(path: string, { message }: Error): string {
  const printed = Array.from(message.matchAll(/\[pid=\d+\]\[err\] *(?:\[[^\]]*\] *)?(\S.*)/g), ([line, text = '']) => ({
    line,
    text,
  }));
  const relevant =
    printed.find(({ line }) => /FATAL/.test(line) || REMEDIES.some(([sign]) => sign.test(line))) ?? printed.at(-1);
  const said = relevant?.text ?? message.replace(/^browserType\.launch: /, '');
  // Chromium goes on to advise running without a sandbox, which is unsafe on pages that may be hacked.
  const reason = /^.*?(?=[.!](\s|$)|$)/m.exec(said.replaceAll(/\p{Cc}\[\d+m/gu, ''))?.[0].slice(0, 200);
  const remedy = REMEDIES.find(([sign]) => sign.test(said))?.[1] ?? `Repair it, or ${OTHER_BROWSER}.`;
  return `The browser ${path} did not start: ${reason}. ${remedy}`;
}
