import type { Runtime } from 'webextension-polyfill';
import type { DomainLists } from '../../crawler-core/urls/index.ts';
import { type LinkVerdict, LOG_BATCH, type Tally, warningsOf } from '../../crawler-core/workflows/index.ts';
import { say } from '../i18n.ts';
import { ask, type FrameReport, type PageSettings, type PopupCommand } from '../links/messages.ts';
import { batched } from '../slices.ts';
import type { CardSource } from './card.ts';
import { Cards } from './cards.ts';
import { Checker } from './checker.ts';
import { boxesOf, type Mark } from './marks.ts';
import { Painter } from './painter.ts';
import { Scanner } from './scanner.ts';

const LOG_EVERY_MS = 1000;
/** A link waits this long for the log, since it may be the first half of one that is streaming in. */
const LOG_AFTER_MS = 1000;
const REPORT_EVERY_MS = 400;
const FRAMES_EVERY_MS = 100;

/** A frame that a script writes and never closes is never parsed to its end. */
const MAX_FRAME_WAIT_MS = 1000;

/** Before the document is parsed, style sheets may be missing, so inline and block elements cannot be told apart. */
const parsed = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (document.readyState !== 'loading') return resolve(undefined);
    document.addEventListener('readystatechange', resolve, { once: true });
    if (window !== top) setTimeout(resolve, MAX_FRAME_WAIT_MS);
  });

/** Highlights the links of one frame, until `signal` aborts. */
export class Session implements CardSource {
  lists: DomainLists = {};
  readonly #frame = Math.random();
  readonly #tally: Tally;
  readonly #checker: Checker;
  readonly #scanner: Scanner;
  readonly #cards: Cards;
  readonly #painter: Painter;
  /** Where Expand found short links to lead. */
  readonly #expanded = new Map<string, string>();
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
    this.#logSoon = batched(LOG_EVERY_MS, () => this.#log(LOG_AFTER_MS), signal);
    const reportSoon = batched(REPORT_EVERY_MS, () => this.#report(), signal);
    const injectIntoFrames = batched(FRAMES_EVERY_MS, () => ask('injectIntoFrames').catch(() => {}), signal);
    this.#checker = new Checker({ onProgress: reportSoon, onVerdicts: () => painter.refresh() });
    const painter: Painter = new Painter(this, signal);
    this.#painter = painter;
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
    const beforeRound = (): void => {
      if (this.#page === location.href) return;
      this.#log();
      this.#page = location.href;
    };
    const afterRound = (): void => {
      this.#cards.follow();
      this.#logSoon();
    };
    this.#scanner = new Scanner(tally, { marks, frame, beforeRound, afterRound }, signal);
    addEventListener('pagehide', () => this.#log(), { signal });
    signal.addEventListener('abort', () => this.#checker.stop());
  }

  /** Judges the whole page by these settings. */
  async apply({ domains, logsLinks }: PageSettings): Promise<void> {
    this.#logsLinks = logsLinks;
    this.#logSoon();
    if (JSON.stringify(domains) === JSON.stringify(this.lists)) return;
    this.lists = domains;
    await parsed();
    if (!this.#signal.aborted) this.#scanner.start(this.lists);
  }

  countOf({ key }: Mark): number {
    return this.#tally.countOf(key);
  }

  verdictOf({ key }: Mark): LinkVerdict | undefined {
    return this.#checker.verdictsByKey.get(key);
  }

  endOf(mark: Mark): string | undefined {
    return this.verdictOf(mark)?.endsAt ?? this.#expanded.get(mark.key);
  }

  warningsOf(mark: Mark): string[] {
    return warningsOf({ ...mark.link, redirectsTo: this.endOf(mark) }, document.baseURI, this.lists).map(say);
  }

  isSuspect(mark: Mark): boolean {
    return this.endOf(mark) ? this.warningsOf(mark).length > 0 : mark.isSuspect;
  }

  async expand({ key, link }: Mark): Promise<string> {
    const target = await ask('expand', link.url);
    this.#expanded.set(key, target);
    this.#painter.refresh();
    return target;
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

  #log(minAgeMs = 0): void {
    if (!this.#logsLinks) return;
    const update = this.#tally.takeUnreported(LOG_BATCH, minAgeMs);
    if (this.#tally.hasUnreported) this.#logSoon();
    if (update.length === 0) return;
    // The request fails once the extension has been updated or removed, and then there is no log to write to.
    ask('log', update, this.#page).then(
      () => update.length === LOG_BATCH && this.#log(minAgeMs),
      () => {},
    );
  }
}
