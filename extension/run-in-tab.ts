import browser from 'webextension-polyfill';

/** Runs `func` in a tab's top frame. `func` is serialised, so it cannot use variables from outside itself. */
export async function runInTab<Args extends unknown[], Result>(
  tabId: number,
  func: (...args: Args) => Result,
  args: Args,
  { injectImmediately = false } = {},
): Promise<Awaited<Result> | undefined> {
  const injection = { target: { tabId }, func: func as () => unknown, args, injectImmediately };
  const [frame] = await browser.scripting.executeScript(injection);
  // Chrome reports a missing result as null, which becomes undefined here.
  return (frame?.result ?? undefined) as Awaited<Result> | undefined;
}
