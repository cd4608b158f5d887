// A small site with one of each fault that Linksift finds. Every link stays on this machine.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generate } from 'selfsigned';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.xml': 'application/xml',
};

const ANSWERS = {
  '/seeds': [301, { location: '/catalogue' }],
  '/catalogue': [301, { location: '/shop/' }],
  '/offers': [302, { location: '/offers/current' }],
  '/offers/current': [302, { location: '/offers' }],
  '/hours': [301, { location: '/hours.html' }],
  '/members/': [403],
};

/** What a hacked plugin would add to one page, for Googlebot alone. */
const SPAM = `<p>Best online casino bonus: <a href="http://crook.invalid/casino">play slots and poker</a>,
  or <a href="http://crook.invalid/pills">buy cheap viagra</a> with no prescription.</p></main>`;

const readSite = (path) => readFile(new URL(`./site${path}`, import.meta.url), 'utf8');

async function contentOf(path, query, { host, 'user-agent': userAgent = '' }) {
  if (host.startsWith('nursery.')) return readSite(path === '/index.html' ? '/nursery.html' : '/none');
  // The events folder answers 200 for whatever it lacks.
  if (path.startsWith('/events/')) return readSite(path).catch(() => readSite('/events/no-event.html'));
  const text = await readSite(path);
  const week = Number(query.get('week'));
  if (path === '/diary.html') return text.replaceAll('{week}', week).replace('{next}', week + 1);
  return path === '/guides/lettuce.html' && userAgent.includes('Googlebot') ? text.replace('</main>', SPAM) : text;
}

async function answer({ url, headers, socket }) {
  const { pathname, searchParams } = new URL(url, 'http://demo');
  if (ANSWERS[pathname]) return ANSWERS[pathname];
  // Every name under localhost is this machine, so this server also plays the crook's site and the nursery's.
  const crook = `http://crook.localhost:${socket.localPort}`;
  if (pathname === '/donate') return [302, { location: `${crook}/pay.html` }];
  const path = pathname.replace(/\/$/, '/index.html');
  try {
    const text = (await contentOf(path, searchParams, headers))
      .replaceAll('http://demo.invalid', `http://${headers.host}`)
      .replaceAll('http://crook.invalid', crook);
    return [200, { 'content-type': `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8` }, text];
  } catch {
    return [404, { 'content-type': 'text/html' }, '<title>Not found</title><h1>Nothing grows here</h1>'];
  }
}

/** Mixed content takes an https page. Only the demo's own crawl trusts its certificate. */
async function serveOrderPage(plainPort) {
  const altNames = [{ type: 7, ip: '127.0.0.1' }];
  const options = { keyType: 'ec', algorithm: 'sha256', extensions: [{ name: 'subjectAltName', altNames }] };
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Linksift demo' }], options);
  const folder = mkdtempSync(join(tmpdir(), 'linksift-demo-'));
  const certificate = join(folder, 'certificate.pem');
  writeFileSync(certificate, cert);
  const page = (await readSite('/order.html')).replace('pictures.invalid', `$&:${plainPort}`);
  const server = createSecureServer({ key, cert }, ({ url }, response) => {
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(url === '/' ? page : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.on('close', () => rmSync(folder, { recursive: true }));
  return { server, url: `https://127.0.0.1:${server.address().port}/`, certificate };
}

export async function serveDemo() {
  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(request);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  // One of the guides is taken from the nursery.
  const options = ['--protect', `http://nursery.localhost:${port}/`, '--enable', 'borrowed-text'];
  const order = await serveOrderPage(port);
  // A link to a private address is a fault only on a public site, or in a folder that was built for one.
  const newsletter = fileURLToPath(new URL('./newsletter', import.meta.url));
  return {
    url: `http://127.0.0.1:${port}/`,
    options: [order.url, newsletter, '--resolve', 'pictures.invalid:127.0.0.1', ...options],
    env: { NODE_EXTRA_CA_CERTS: order.certificate },
    close() {
      server.close();
      order.server.close();
    },
  };
}
