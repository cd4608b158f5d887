import type { Audit, Judge, Site } from '../audit.ts';
import { similarPagesOf } from '../computed/similar-pages.ts';
import { SentenceIndex } from './borrowed.ts';
import { copyCauses } from './causes.ts';
import { reportExactCopies, reportNearCopies } from './copies.ts';

function duplicates(site: Site): Judge {
  const similar = similarPagesOf(site);
  const sentences = site.kinds.includes('borrowed-text') ? new SentenceIndex() : undefined;
  return {
    page(record): undefined {
      const added = similar.add(record);
      if (added) sentences?.add(added.page, added.main);
    },
    async end(load) {
      const clustering = await similar.cluster(load);
      return [
        site.kinds.includes('duplicate') ? await reportExactCopies(clustering) : [],
        site.kinds.includes('near-duplicate') ? await reportNearCopies(clustering) : [],
        (await sentences?.report(site, clustering, load)) ?? [],
      ].flat();
    },
    causes: copyCauses,
  };
}

export const audit: Audit = { kinds: ['duplicate', 'near-duplicate', 'borrowed-text'], judge: duplicates };
