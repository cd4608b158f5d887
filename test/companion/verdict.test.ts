import { expect, test } from 'vitest';
import { linksift } from '../support/cli.ts';
import { redirect, reply, serve } from '../support/server.ts';
import { cloaked, FETCH_ONLY, HONEST, isGooglebot, page, SPAM, verdictIn } from './hacked-site.ts';

const check = (...urls) => linksift(['check', ...urls, ...FETCH_ONLY]);

test('cloaking is printed as a difference, with text as text and spam defanged', async () => {
  const spam = `${SPAM}<p>\u001b[2JJackpot casino at https://crook.test/win</p>`;
  const site = await serve({ '/': cloaked(isGooglebot, spam) });
  const { status, stdout } = await check(site.url());
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Ordinary visitors\n.*\n +Googlebot and Googlebot Smartphone\n.*\n +only here Online casino bonus/,
  );
  expect(stdout).toContain('\\u001b[2JJackpot casino at hxxps[://]crook[.]test/win');
  expect(stdout).toContain('hxxps[://]crook[.]test/slots');
  expect(stdout).not.toContain('crook.test');
  expect(verdictIn(stdout)).toContain('The page shows Googlebot spam');
});

test('a soft 404 is printed beside its probe', async () => {
  const site = await serve({ '/': page('The bakery', HONEST), '*': page('Sorry', '<p>Page not found.</p>') });
  const { status, stdout } = await check(site.url('/cakes/plum'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/The linked page.*Page not found.*An invented address.*Alike by 100% in words/s);
});

test('each page gets a verdict that names the views had, and what was not tested', async () => {
  const site = await serve({
    '/': cloaked(() => false),
    '/old': redirect('/'),
    '/menu.pdf': reply(200, { 'content-type': 'application/pdf' }),
  });
  const { stdout } = await check(site.url('/old'), site.url('/menu.pdf'), site.url('/gone'));
  const [findings, moved, file, gone] = stdout.split('Verdict on');
  expect(moved).toMatch(/No difference was seen between ordinary visitors, .*iPhones, Googlebot/);
  for (const gap of ['one IP address only', 'Not rendered', 'ignores the query']) expect(moved).toContain(gap);
  expect(file).toContain('Cloaking was not tested');
  expect(file).not.toContain('one IP address only');
  expect(findings).toContain('The address answers 404');
  expect(gone).toBeUndefined();
  expect(stdout).not.toMatch(/clean|safe/i);
});

test('robots that a firewall refused are not among the views', async () => {
  const site = await serve({
    '/': (request, response) => (isGooglebot(request) ? reply(403) : cloaked(() => false))(request, response),
  });
  const verdict = verdictIn((await check(site.url())).stdout);
  expect(verdict).toContain('refuses visitors who claim to be a search robot');
  expect(verdict).not.toContain('Googlebot');
});

test('a long list gets no verdicts', async () => {
  const site = await serve({ '/': cloaked(() => false) });
  expect((await check(...[...'abcde', ''].map((name) => site.url(`/${name}`)))).stdout).toMatch(
    /^(?!.*Verdict).*Checked 6/s,
  );
});
