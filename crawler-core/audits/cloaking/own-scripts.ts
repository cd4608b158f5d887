import { IDENTITIES } from '../../model/identity.ts';
import type { Audience } from '../../model/report.ts';
import type { PageRecord } from '../../profile/page-record.ts';

/** A layout for phones has its scripts on every page, so a few renders stand for all. */
const MAX_RENDERS = { ofOneScript: 3, ofAll: 40 };

/** Finds the people who are served a script that a visitor is not. Only a render as them shows what it does. */
export class OwnScripts {
  readonly #renders = new Map<string, number>();
  #total = 0;

  /** `isProven` says whether that audience's renders have shown cloaking, which lifts the limits. */
  audiencesFor({ visit, views }: PageRecord, isProven: (audience: Audience) => boolean): Audience[] {
    const usual = visit.page?.digest?.scripts;
    const audiences = new Set<Audience>();
    for (const { audience, scripts = [] } of usual ? views : []) {
      const own = scripts.filter((script) => !usual?.includes(script)).join();
      if (!own || !IDENTITIES[audience].referrer || audiences.has(audience)) continue;
      const renders = this.#renders.get(own) ?? 0;
      if (!isProven(audience) && (renders >= MAX_RENDERS.ofOneScript || this.#total >= MAX_RENDERS.ofAll)) continue;
      this.#renders.set(own, renders + 1);
      this.#total++;
      audiences.add(audience);
    }
    return [...audiences];
  }
}
