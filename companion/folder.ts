/** A built site in a folder, crawled as a static host would serve it. */
import { once } from 'node:events';
import { realpathSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import { FOLDER_URL } from '../crawler-core/crawl/index.ts';
import type { Transport } from '../crawler-core/model/index.ts';
import { decodePercent } from '../crawler-core/urls/index.ts';
import { UserError } from '../crawler-core/util/index.ts';

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() === true;

/** Whether the path exists, and lies outside the folder once its symlinks are followed. */
function leadsOut(root: string, path: string): boolean {
  return statOf(path) !== undefined && !join(realpathSync(path), sep).startsWith(join(root, sep));
}

/** Tells a folder from a URL. A folder named like a site, such as a mirror, must be written `./example.com`. */
export function namesFolder(start: string): boolean {
  const isPath = /^([./\\]|[a-z]:\\)/i.test(start);
  const stats = isPath || /^[^.:/]+(\/|$)/.test(start) ? statOf(start) : undefined;
  if (stats?.isFile() && (isPath || start.includes('/')))
    throw new UserError(`${start} is a file. Give the folder of the site.`);
  const isFolder = stats?.isDirectory() === true;
  if (isPath && !isFolder) throw new UserError(`${start} is not a folder, nor an http or https address.`);
  return isFolder;
}

/** The file that a page is served from. */
export function fileIn(folder: string, url: string): string | undefined {
  if (!url.startsWith(FOLDER_URL)) return undefined;
  const path = join(folder, decodePercent(new URL(url).pathname));
  return [path, `${path}.html`, join(path, 'index.html')].find(isFile);
}

/** Serves the folder while `work` runs, and passes it a transport on which `FOLDER_URL` leads to that server. */
export async function withFolder<Result>(
  folder: string,
  transport: Transport,
  work: (transport: Transport) => Promise<Result>,
): Promise<Result> {
  const [{ createServer }, { default: serveStatic }] = await Promise.all([import('node:http'), import('serve-static')]);
  const root = realpathSync(folder);
  const serve = serveStatic(root, { dotfiles: 'allow' });
  const server = createServer((request, response) => {
    // Adds `.html` here, as serve-static's `extensions` option misses /v1.2, and /a when both a.html and a/ exist.
    const [path = ''] = (request.url ?? '').split('?');
    const file = join(root, decodePercent(path));
    const extension = !isFile(file) && isFile(`${file}.html`) ? '.html' : '';
    if (extension) request.url = path + extension;
    const notFound = (): void => void response.writeHead(404).end();
    if ([file + extension, join(file + extension, 'index.html')].some((each) => leadsOut(root, each))) notFound();
    else serve(request, response, notFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const send: Transport['send'] = async (request, signal) => {
    const { url } = request;
    if (url.startsWith(FOLDER_URL)) return transport.send({ ...request, url: url.replace(FOLDER_URL, served) }, signal);
    // Other ports of the folder's host name are blocked, as they would reach services on this machine.
    return new URL(url).hostname === new URL(FOLDER_URL).hostname
      ? { kind: 'guarded' }
      : transport.send(request, signal);
  };
  try {
    return await work({ send, resolve: transport.resolve });
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
