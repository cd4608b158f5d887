import browser from 'webextension-polyfill';
import { refCounted } from './ref-counted.ts';

const ALARM = 'resume';
/** Browsers end a background that has called no extension API for 30 seconds. */
const HEARTBEAT_MS = 20_000;

/** Keeps the background alive during some work. Should it be killed all the same, an alarm starts it again. */
export const keptAlive = refCounted(
  async () => {
    await browser.alarms.create(ALARM, { periodInMinutes: 0.5 });
    return setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
  },
  (heartbeat) => {
    clearInterval(heartbeat);
    return browser.alarms.clear(ALARM);
  },
);
