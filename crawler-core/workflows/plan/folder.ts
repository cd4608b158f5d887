import type { Context } from '../../crawl/context.ts';
import type { Admission } from '../../crawl/frontier/admission.ts';
import { batches, STARTS, scan, type Visit } from '../../model/tables.ts';

/** For each page of the folder, a visit that served it. One under a linked name, as `/a` is for `a.html`, is preferred. */
async function visitsByPage({ ports: { store, folder } }: Context): Promise<Map<string, Pick<Visit, 'id' | 'url'>>> {
  const found = new Map<string, Pick<Visit, 'id' | 'url'>>();
  for await (const visits of scan(store, 'visits')) {
    for (const { id, url, outcome } of visits) {
      const page = outcome === 'answered' && !url.includes('#') ? folder?.pageAt(url) : undefined;
      if (!page) continue;
      const other = found.get(page)?.url ?? page;
      if (other === page || (url !== page && url < other)) found.set(page, { id, url });
    }
  }
  return found;
}

/** Admits the folder's pages that no link has led to. It waits for the links, so that no page is read under two names. */
export async function admitUnlinkedFiles(context: Context, admission: Admission): Promise<void> {
  const { ports, buffer } = context;
  const starts = await buffer.read('links', STARTS);
  if (!ports.folder || !starts) return;
  const served = await visitsByPage(context);
  const files: number[] = [];
  for (const urls of batches(ports.folder.pages)) {
    await buffer.recall(urls);
    for (const url of urls)
      files.push(served.get(url)?.id ?? admission.visit({ url }, { depth: 1, hops: 0, listed: true }));
  }
  buffer.put('links', { ...starts, files });
  await buffer.settle();
}
