/** Starts and stops highlighting in this frame, on commands from the background. */
import type { Runtime } from 'webextension-polyfill';
import { Tally } from '../../crawler-core/workflows/index.ts';
import type { TabCommand } from '../links/messages.ts';
import { Session } from './session.ts';

/** The tally outlives a session, so that switching highlighting off and on does not log the links twice. */
const tally = new Tally();
let running: { session: Session; end: AbortController } | undefined;

function stop(): void {
  running?.end.abort();
  running = undefined;
}

export function start(): void {
  if (running) return;
  const end = new AbortController();
  running = { session: new Session(tally, end.signal), end };
  running.session.refresh().catch(stop);
}

const TAB_COMMANDS: Record<TabCommand, () => unknown> = {
  start,
  stop,
  'reread-settings': () => running?.session.refresh(),
  ping: () => {},
};

export async function handleCommand(command: TabCommand): Promise<boolean> {
  await TAB_COMMANDS[command]();
  return running !== undefined;
}

export const servePopup = (port: Runtime.Port): void => running?.session.servePopup(port);
