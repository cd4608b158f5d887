import type { Runtime } from 'webextension-polyfill';
import type { DomainLists } from '../../crawler-core/urls/index.ts';
import { type LinkVerdict, LOG_BATCH, type Tally } from '../../crawler-core/workflows/index.ts';
import { ask, type FrameReport, type PopupCommand } from '../links/messages.ts';
import { batched } from '../slices.ts';
import type { CardSource } from './card.ts';
import { Cards } from './cards.ts';
import { Checker } from './checker.ts';
import { boxesOf, type Mark } from './marks.ts';
import { Painter } from './painter.ts';
import { Scanner } from './scanner.ts';

const LOG_EVERY_MS = 1000;
const REPORT_EVERY_MS = 400;
const FRAMES_EVERY_MS = 100;

/** Before the document is parsed, style sheets may be missing, so inline and block elements cannot be told apart. */
const parsed = new Promise((resolve) => {
  if (document.readyState !== 'loading') resolve(undefined);
  else document.addEventListener('readystatechange', resolve, { once: true });
});

/** Highlights the links of one frame, until `signal` aborts. */
export class Session implements CardSource {
  lists: DomainLists = {};
  readonly #frame = Math.random();
  readonly #tally: Tally;
  readonly #checker: Checker;
  readonly #scanner: Scanner;
  readonly #cards: Cards;
  readonly #popups = new Set<Runtime.Port>();
  readonly #logSoon: () => void;
  readonly #signal: AbortSignal;
  #logsLinks = false;
  /** The page's URL at the last scan. */
  #page = location.href;
  #checkError: string | undefined;

  constructor(tally: Tally, signal: AbortSignal) {
    this.#tally = tally;
    this.#signal = signal;
    this.#logSoon = batched(LOG_EVERY_MS, () => this.#log(), signal);
    const reportSoon = batched(REPORT_EVERY_MS, () => this.#report(), signal);
    const injectIntoFrames = batched(FRAMES_EVERY_MS, () => ask('injectIntoFrames').catch(() => {}), signal);
    this.#checker = new Checker({ onProgress: reportSoon, onVerdicts: () => painter.showVerdicts() });
    const painter: Painter = new Painter(this.#checker.verdictsByKey, signal);
    this.#cards = new Cards(this, painter, () => this.#scanner.marks(), signal);
    const marks = (block: Element, found: Mark[]): void => {
      painter.set(block, found);
      this.#logSoon();
      reportSoon();
    };
    const frame = (element: Element): void => {
      element.addEventListener('load', injectIntoFrames, { signal });
      injectIntoFrames();
    };
    const round = (): void => {
      this.#page = location.href;
      this.#cards.follow();
      this.#logSoon();
    };
    this.#scanner = new Scanner(tally, { marks, frame, round }, signal);
    addEventListener('pagehide', () => this.#log(), { signal });
    signal.addEventListener('abort', () => this.#checker.stop());
  }

  /** Asks for the settings and judges the whole page by them. */
  async refresh(): Promise<void> {
    const { domains, logsLinks } = await ask('settings');
    await parsed;
    if (this.#signal.aborted) return;
    this.#logsLinks = logsLinks;
    this.#logSoon();
    if (JSON.stringify(domains) === JSON.stringify(this.lists)) return;
    this.lists = domains;
    this.#scanner.start(domains);
  }

  countOf({ key }: Mark): number {
    return this.#tally.countOf(key);
  }

  verdictOf({ key }: Mark): LinkVerdict | undefined {
    return this.#checker.verdictsByKey.get(key);
  }

  check({ key, link, acts }: Mark): Promise<void> {
    return this.#checker.check([{ key, url: link.url, acts: acts || this.#tally.acts(key) }]);
  }

  servePopup(port: Runtime.Port): void {
    this.#popups.add(port);
    port.onDisconnect.addListener(() => this.#popups.delete(port));
    port.onMessage.addListener((message) => this.#signal.aborted || this.#handleCommand(message as PopupCommand));
    this.#report();
  }

  #handleCommand(command: PopupCommand): void {
    if (command.kind === 'check') {
      this.#checkError = undefined;
      this.#checker.check(this.#tally.list()).catch((error: Error) => {
        this.#checkError = error.message;
      });
      this.#report();
    } else if (command.kind === 'stop-check') this.#checker.stop();
    else if (command.kind === 'reveal' && command.frame === this.#frame) {
      const mark = this.#scanner.marks().find((each) => each.key === command.key && boxesOf(each).length > 0);
      if (mark) this.#cards.reveal(mark);
    }
  }

  #report(): void {
    const { verdictsByKey, waiting } = this.#checker;
    if (this.#popups.size === 0) return;
    const links = this.#tally.list().map((link) => ({ ...link, verdict: verdictsByKey.get(link.key) }));
    const report: FrameReport = { frame: this.#frame, page: document.baseURI, links, waiting, error: this.#checkError };
    for (const port of this.#popups) port.postMessage(report);
  }

  #log(): void {
    const update = this.#logsLinks ? this.#tally.takeUnreported(LOG_BATCH) : [];
    if (update.length === 0) return;
    // The request fails once the extension has been updated or removed, and then there is no log to write to.
    ask('log', update, this.#page).then(
      () => update.length === LOG_BATCH && this.#log(),
      () => {},
    );
  }
}
