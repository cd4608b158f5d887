import type { Fingerprints } from '../../crawler-core/model/index.ts';
import { siteKeyOf } from '../../crawler-core/urls/index.ts';
import {
  NeedsScripts,
  readFingerprintFile,
  readToProtect,
  whyNotRepeated,
} from '../../crawler-core/workflows/index.ts';
import { assertHostAccess } from '../host-access.ts';
import { readSettings } from '../links/database.ts';
import type { ProtectionCommands } from '../messages.ts';
import { protectedSites } from '../protected-sites.ts';
import { watchForClones } from './clone-watch.ts';
import { keptAlive } from './keep-alive.ts';
import { withPorts } from './network.ts';

async function keep(sites: Fingerprints[]): Promise<void> {
  const keys = sites.map(({ urls: [url = ''] }) => siteKeyOf(url));
  await protectedSites.bulkPut(sites, keys);
  await watchForClones();
}

async function protect(visited: string): ReturnType<ProtectionCommands['protect']> {
  await assertHostAccess();
  // The current page is added as a start URL, since it may be a login page that no link leads to.
  const earlier = (await protectedSites.get(siteKeyOf(visited)))?.urls ?? [];
  const urls = [new URL('/', visited).href, ...earlier, ...(whyNotRepeated(visited) ? [] : [visited])];
  const renders = (await readSettings()).rendersInTabs;
  try {
    await keep(await withPorts(urls, { renders }, (ports) => readToProtect(urls, ports)));
    return 'protected';
  } catch (error) {
    if (error instanceof NeedsScripts && !renders) return 'needs-scripts';
    throw error;
  }
}

export const protectionCommands: ProtectionCommands = {
  protect: (url) => keptAlive(() => protect(url)),
  importProtected: (text, fileName) => keep(readFingerprintFile(text, fileName)),
  async unprotect(url) {
    await protectedSites.delete(siteKeyOf(url));
    await watchForClones();
  },
};
