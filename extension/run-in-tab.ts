import browser from 'webextension-polyfill';

/** Runs `func` in a tab's top frame. It is sent as source text, so it can use nothing from outside itself. */
export async function runInTab<Args extends unknown[], Result>(
  tabId: number,
  func: (...args: Args) => Result,
  args: Args,
  { injectImmediately = false } = {},
): Promise<Awaited<Result> | undefined> {
  const injection = { target: { tabId }, func: func as () => unknown, args, injectImmediately };
  const [frame] = await browser.scripting.executeScript(injection);
  return (frame?.result ?? undefined) as Awaited<Result> | undefined;
}
