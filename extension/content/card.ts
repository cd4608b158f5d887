/** What a link's card says and does. Text from the page only ever becomes text nodes, and only real clicks count. */

import { type DomainLists, defang, hostOf, isWebUrl, unwrap } from '../../crawler-core/urls/index.ts';
import { domainOf, isExpandable, type LinkVerdict, VERDICT_TONES } from '../../crawler-core/workflows/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { readableUrl } from '../../viewer/urls.ts';
import { say, t } from '../i18n.ts';
import { CardFrame } from './card-frame.ts';
import type { Mark } from './marks.ts';

/** What a card needs to know of its page. */
export interface CardSource {
  readonly lists: DomainLists;
  countOf(mark: Mark): number;
  verdictOf(mark: Mark): LinkVerdict | undefined;
  /** Where a check or Expand found the link to end. */
  endOf(mark: Mark): string | undefined;
  warningsOf(mark: Mark): string[];
  isSuspect(mark: Mark): boolean;
  expand(mark: Mark): Promise<string>;
  check(mark: Mark): Promise<void>;
}

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(label: string, run: () => void, className = ''): HTMLElement {
  const made = element('button', `button ${className}`, label);
  // The second click of a double click is ignored, as it may land on a button that the first click revealed.
  made.addEventListener('click', (event) => event.isTrusted && event.detail < 2 && run());
  return made;
}

/** Shows a URL with its domain in bold, since that part cannot be faked. */
function address(url: string): HTMLElement {
  const text = readableUrl(url);
  const domain = domainOf(url);
  const at = domain ? text.lastIndexOf(domain, text.indexOf('/', text.indexOf('//') + 2) - domain.length) : -1;
  if (!domain || at < 0) return element('p', 'address', text);
  // A long user name is shortened, or it would push the domain out of view.
  const head = at > 80 ? `${text.slice(0, 40)}…${text.slice(at - 30, at)}` : text.slice(0, at);
  return element('p', 'address', head, element('b', '', domain), text.slice(at + domain.length));
}

export class Card {
  readonly mark: Mark;
  readonly frame: CardFrame;
  readonly #source: CardSource;
  readonly #facts = element('div', 'facts');
  readonly #actions = element('div', 'actions');
  readonly #note = Object.assign(element('div', 'note'), { role: 'status' });
  #expanded: string | undefined;

  constructor(mark: Mark, source: CardSource) {
    this.mark = mark;
    this.#source = source;
    this.frame = new CardFrame(mark);
    const { url } = mark.link;
    if (isWebUrl(url)) this.#actions.append(button(t('open'), () => this.#open()));
    this.#actions.append(
      button(t('copy'), () => this.#copy(this.#destination)),
      button(t('copyDefanged'), () => this.#copy(defang(this.#destination))),
    );
    if (isExpandable(url)) this.#actions.append(button(t('expand'), () => this.#expand()));
    if (isWebUrl(url)) this.#actions.append(button(t('check'), () => this.#check()));
    this.frame.box.append(this.#facts, this.#actions, this.#note);
    this.#render();
  }

  focus(): void {
    this.frame.box.focus({ preventScroll: true });
  }

  get #destination(): string {
    return this.#expanded ?? unwrap(this.mark.link.url);
  }

  /** Redraws the facts, with a note below the buttons. */
  #render(...note: (Node | string)[]): void {
    const { url } = this.mark.link;
    const count = this.#source.countOf(this.mark);
    const verdict = this.#source.verdictOf(this.mark);
    const seen = count > 1 ? t('seenTimes', count) : t('seenOnceOnThisPage');
    const through = this.#destination === url ? '' : ` · ${t('throughHost', hostOf(url))}`;
    const warnings = this.#source.warningsOf(this.mark);
    this.#facts.replaceChildren(address(this.#destination), element('p', 'muted', seen + through));
    if (warnings.length > 0) {
      this.#facts.append(
        element('p', 'finding tone-error', element('b', '', t('withFullStop', t('suspect'))), warnings.join(' ')),
      );
    }
    const { around } = this.mark;
    if (around) {
      const target = address(this.#source.endOf(around) ?? unwrap(around.link.url));
      this.#facts.append(element('div', 'finding tone-warning', element('b', '', t('aClickGoesElsewhere')), target));
    }
    if (verdict) {
      const label = t(`verdict_${keyed(verdict.state)}`);
      const tone = VERDICT_TONES[verdict.state];
      const end = verdict.state === 'fine' && verdict.endsAt ? ` ${t('itEndsAt', readableUrl(verdict.endsAt))}` : '';
      this.#facts.append(
        element('p', `finding tone-${tone}`, element('b', '', t('withFullStop', label)), say(verdict) + end),
      );
    }
    if (this.#note.matches(':focus-within')) this.focus();
    this.#note.replaceChildren(...note);
    this.frame.place();
  }

  /** Cancel has the focus, so that pressing Enter twice does nothing. */
  #confirm(question: string, label: string, tone: string, run: () => void): void {
    const cancel = button(t('cancel'), () => this.#render());
    this.#render(element('p', '', question), element('div', 'actions', cancel, button(label, run, tone)));
    cancel.focus({ preventScroll: true });
  }

  async #attempt(doing: string, work: () => Promise<unknown>, done = ''): Promise<void> {
    this.#render(doing);
    const note = await work().then(
      () => done,
      (error: Error) => error.message,
    );
    this.#render(note);
  }

  #open(): void {
    const open = (): void => {
      window.open(this.mark.link.url, '_blank', 'noopener,noreferrer');
      this.#render();
    };
    if (this.#source.warningsOf(this.mark).length === 0) open();
    else
      this.#confirm(
        t('openThisSuspectLinkTo', hostOf(this.#source.endOf(this.mark) ?? this.#destination)),
        t('openAnyway'),
        'danger',
        open,
      );
  }

  #expand(): void {
    void this.#attempt(t('askingTheShortener'), async () => {
      this.#expanded = await this.#source.expand(this.mark);
    });
  }

  #check(): void {
    const host = hostOf(unwrap(this.mark.link.url));
    const question = t('checkLinkNotice', host);
    this.#confirm(question, t('checkNow'), 'primary', () =>
      this.#attempt(t('checkingNow'), () => this.#source.check(this.mark)),
    );
  }

  #copy(text: string): void {
    // Pages without https have no clipboard API, and frames may be denied it.
    const write = async (): Promise<void> => navigator.clipboard.writeText(text);
    void this.#attempt('', () => write().catch(() => this.#copyBySelection(text)), t('copiedNote'));
  }

  #copyBySelection(text: string): void {
    const field = Object.assign(document.createElement('textarea'), { value: text });
    this.frame.box.append(field);
    field.focus({ preventScroll: true });
    field.select();
    const isCopied = document.execCommand('copy');
    this.focus();
    field.remove();
    if (!isCopied) throw new Error(t('thisPageDoesNotAllowCopying'));
  }
}
