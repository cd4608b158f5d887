import type { Agenda } from '../crawl/agenda.ts';
import type { LookTask } from '../crawl/task.ts';
import { findLook, keyOf, type Look, type Want } from '../looks.ts';
import type { Dossier } from '../profile/dossier.ts';
import type { SiteProfile } from '../profile/site.ts';
import { splitFragment } from '../urls/web-url.ts';

/** Few enough to hold while every page of a large site is looked at. */
export type Subject = Pick<Dossier, 'id' | 'url'> & { had: Want[]; hash?: number; etag?: string };

export function subjectOf({ id, url, looks, visit, target: { end } }: Dossier): Subject {
  const had = looks.map(({ audience, rendered, pastCache, screenshot, round }) => ({
    audience,
    rendered,
    pastCache,
    screenshot,
    round,
  }));
  return {
    id,
    url,
    had,
    etag: visit.redirect ? undefined : visit.validators?.etag,
    // A page that refreshes must be read again, for its look to follow it.
    hash: end.outcome === 'answered' && end.redirect?.via !== 'meta' ? end.page?.digest?.hash : undefined,
  };
}

/** A parameter that no cache has seen, and that the site has no reason to mind. */
function pastCaches(url: string): string {
  const [address] = splitFragment(url);
  return `${address}${address.includes('?') ? '&' : '?'}_=${Math.random().toString(36).slice(2)}`;
}

/** Turns wishes for looks into tasks, each once. */
export class Plan {
  readonly #agenda: Agenda;
  readonly #site: SiteProfile;
  readonly #planned = new Set<string>();

  constructor(agenda: Agenda, site: SiteProfile) {
    this.#agenda = agenda;
    this.#site = site;
  }

  /** Says whether a task was added. */
  look({ id, url, had, hash, etag }: Subject, want: Want): boolean {
    if (had.some((look) => keyOf(look) === keyOf(want))) return false;
    // Not by date: an older file for robots would pass as not modified.
    const stored = this.#site.state.isRecrawl && hash && etag ? { etag } : undefined;
    return this.#add(id, want.pastCache ? pastCaches(url) : url, want, { sameAs: hash, stored });
  }

  /** Gives the probe, if it has been had. */
  probe(section: string, url: string, want: Want): Look | undefined {
    const probe = findLook(this.#site.probesOf(section), want);
    if (!probe) this.#add(section, url, want);
    return probe;
  }

  #add(subject: number | string, url: string, want: Want, known?: Pick<LookTask, 'sameAs' | 'stored'>): boolean {
    const key = `${subject} ${keyOf(want)}`;
    if (this.#planned.has(key) || (want.rendered && !this.#site.state.browser)) return false;
    this.#planned.add(key);
    this.#agenda.add({
      kind: 'look',
      subject,
      url,
      want,
      ...known,
      trail: [],
      cookies: [],
      hops: 0,
      priority: Number(want.rendered === true),
    });
    return true;
  }
}
