/** Starts and stops highlighting in this frame, on commands from the background. */
import type { Runtime } from 'webextension-polyfill';
import { Tally } from '../../crawler-core/workflows/index.ts';
import { ask, type TabCommand } from '../links/messages.ts';
import { Session } from './session.ts';

/** The tally outlives a session, so that switching highlighting off and on does not log the links twice. */
const tally = new Tally();
let running: { session: Session; end: AbortController } | undefined;
/** Highlighting was asked for. It may be off all the same, while this frame's site is under "Never scan". */
let isWanted = false;

function endSession(): void {
  running?.end.abort();
  running = undefined;
}

function stop(): void {
  isWanted = false;
  endSession();
}

/** `document.open()`, with which webmail fills a frame, removes every listener, the guard on clicks among them. */
function restartIfRewritten(signal: AbortSignal): void {
  const root = document.documentElement;
  const observer = new MutationObserver(() => {
    if (document.documentElement === root || !document.documentElement) return;
    endSession();
    start();
  });
  observer.observe(document, { childList: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

async function refresh(): Promise<void> {
  if (!running) {
    const end = new AbortController();
    running = { session: new Session(tally, end.signal), end };
    restartIfRewritten(end.signal);
  }
  const settings = await ask('settings');
  if (settings.isExcepted) endSession();
  else await running?.session.apply(settings);
}

export function start(): void {
  isWanted = true;
  if (!running) refresh().catch(stop);
}

const TAB_COMMANDS: Record<TabCommand, () => unknown> = {
  start,
  stop,
  'reread-settings': () => isWanted && refresh(),
  ping: () => {},
};

export async function handleCommand(command: TabCommand): Promise<boolean> {
  await TAB_COMMANDS[command]();
  return running !== undefined;
}

export const servePopup = (port: Runtime.Port): void => running?.session.servePopup(port);
