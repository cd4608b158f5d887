import { liveQuery } from 'dexie';
import browser, { type Runtime } from 'webextension-polyfill';
import { wordingOf } from '../../crawler-core/util/index.ts';
import { busyCrawl } from '../catalogue.ts';
import { dashboardUrl } from '../dashboard-url.ts';
import { say } from '../i18n.ts';
import { readSettings } from '../links/database.ts';
import type { RequestMessage } from '../links/messages.ts';
import type { CommandMessage } from '../messages.ts';
import { showBadge } from './badge.ts';
import { watchBrowsing, watchIfWanted } from './browsing.ts';
import { serveCheck } from './checks.ts';
import { watchForClones } from './clone-watch.ts';
import { commands } from './commands.ts';
import { linkCommands } from './link-commands.ts';
import { pruneLog } from './link-log.ts';
import { createMenus, onMenuClick } from './menus.ts';
import { pageRequests } from './page-requests.ts';
import { protectionCommands } from './protection.ts';
import { resumeRechecks } from './recheck.ts';
import { closeStrayTabs } from './render/index.ts';
import { startPendingCrawl } from './runner.ts';
import { registerScript, toggleHighlight } from './scanning.ts';
import { watchCommands } from './watch-commands.ts';
import { tendWatches } from './watching.ts';

/** These commands skip the queue, since they wait for a page that may be frozen or slow. */
const UNQUEUED_COMMANDS: CommandMessage['command'][] = ['highlight', 'checkPage', 'revealHidden', 'protect'];

let queueTail: Promise<unknown> = Promise.resolve();

/** Runs commands one at a time, so that two quick clicks cannot start two crawls. */
function enqueue<Result>(step: () => Promise<Result>): Promise<Result> {
  const turn = queueTail.then(step);
  queueTail = turn.catch(() => {});
  return turn;
}

async function call(handlers: object, name: string | undefined, args: unknown[] = []): Promise<unknown> {
  if (name === undefined || !Object.hasOwn(handlers, name)) throw new Error('Linksift does not take this message.');
  try {
    return await Reflect.apply(Reflect.get(handlers, name), handlers, args);
  } catch (error) {
    // Only an error's message reaches the sender.
    throw new Error(say(wordingOf(error)), { cause: error });
  }
}

function answer(message: unknown, sender: Runtime.MessageSender): Promise<unknown> {
  const { command, request, args } = (message ?? {}) as Partial<CommandMessage & RequestMessage>;
  // A content script shares its process with the page, so only the extension's own pages give commands.
  const isOwnPage = sender.url?.startsWith(browser.runtime.getURL(''));
  if (!isOwnPage || !command) return call(pageRequests(sender), request, args);
  const run = (): Promise<unknown> =>
    call({ ...commands, ...linkCommands, ...protectionCommands, ...watchCommands }, command, args);
  return UNQUEUED_COMMANDS.includes(command) ? run() : enqueue(run);
}

const resume = (): void => void enqueue(startPendingCrawl);
const tend = (): void => void enqueue(tendWatches);

/** Browsers forget menus and registered scripts when the extension is updated. */
const setUp = (): Promise<unknown> => enqueue(() => Promise.all([createMenus(), readSettings().then(registerScript)]));

browser.runtime.onMessage.addListener(answer);
browser.runtime.onConnect.addListener(serveCheck);
browser.contextMenus.onClicked.addListener(onMenuClick);
browser.commands.onCommand.addListener((_name, tab) => {
  // The browser's own pages cannot be scripted.
  if (tab?.id !== undefined) toggleHighlight(tab.id).catch(() => {});
});
browser.runtime.onInstalled.addListener(({ reason }) => {
  void setUp();
  if (reason === 'install') void browser.tabs.create({ url: dashboardUrl('welcome') });
});
browser.runtime.onStartup.addListener(setUp);
browser.alarms.onAlarm.addListener(resume);
browser.alarms.onAlarm.addListener(tend);
browser.permissions.onAdded.addListener(tend);
// Close any tabs that a killed service worker left open while rendering.
void enqueue(closeStrayTabs);
void enqueue(showBadge);
void enqueue(resumeRechecks);
resume();
// This fires at the start, and whenever a crawl ends, pauses or is deleted.
liveQuery(busyCrawl).subscribe((busy) => busy || tend());
watchBrowsing();
void watchForClones();
void readSettings().then(watchIfWanted);
void readSettings().then(pruneLog);
