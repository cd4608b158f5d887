import { expect, test } from 'vitest';
import { acts } from '../../../crawler-core/urls/actions/index.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

test.each([
  ['/logout'],
  ['/blog/posts/5/delete'],
  ['/docs/7/delete'],
  ['/blog/logout'],
  ['/logout.html'],
  ['/wiki/Special:UserLogout'],
  ['/session/end', 'Log out'],
  ['/users/sign_out'],
  ['/logout.php?x=1'],
  ['/posts/7/delete'],
  ['/unsubscribe/8f3a'],
  ['/cart/add?id=3'],
  ['/shop/?add-to-cart=12'],
  ['/wp-login.php?action=logout'],
  ['/wiki/start?do=logout'],
  ['/index.php?route=account/logout'],
  ['/u?t=8f3a', 'Unsubscribe'],
  ['/c.php?i=4', 'В корзину'],
  ['/admin/labels/delete?id=8'],
  ['/help/cases/remove.html?id=8'],
  ['/staff/31/del'],
  ['/removeBoat?boat=9'],
  ['/delete-boat/9'],
  ['/wp-admin/comment.php?action=deletecomment&c=3'],
  ['/wp-admin/admin.php?page=x&_wpnonce=0b1c2d3e4f'],
  ['/course/mod.php?sesskey=Xy12ab&hide=4'],
  ['/administrator/index.php?task=articles.unpublish&cid[]=4'],
  ['/index.php?0123456789abcdef0123456789abcdef=1'],
  ['/index.php?hash=1a2b3c4d&mark=forums'],
  ['/w/index.php?title=Bees&action=rollback'],
  ['/flag/flag/bookmark/5?token=abcdefgh12345678'],
  ['/bookings/2019/cancel'],
  ['/keys/3f2a9c1e-77aa/revoke'],
  ['/cart/empty'],
  ['/notifications/mark-all-read'],
  ['/vote?id=41&how=up'],
  ['/list.php?approve=17'],
  ['/annonce/12/supprimer'],
  ['/pedidos/12/cancelar'],
  ['/wpis/3/usuń'],
  ['/wyloguj'],
  ['/boats/5/delete.html'],
  ['/tags/delete?name=dinghies'],
  ['/boats/7/x', 'Delete boat'],
  ['/api/auth/signout'],
  ['/#/posts/5/delete'],
  ['/bye', 'Sign out [ben]'],
  ['/bye', 'Log out ben'],
  ['/account/exit', 'Sign out ben@mail.example.org'],
  ['/tschuess', 'Abmelden (Ben)'],
  ['/x.php?n=4', 'Eintrag löschen'],
  ['/x.php?n=4', '記事を削除する'],
  ['/x.php?n=4', 'Delete “Spring fair”'],
  ['/x/4/y', 'Deactivate'],
  ['/x.php?n=4', '🗑️'],
])('%s %s acts', (path, text) => expect(acts(new URL(path, 'https://a.test'), text)).toBe(true));

test.each([
  ['/how-to-delete-a-branch'],
  ['/docs/operators/delete'],
  ['/api/remove.html'],
  ['/search?q=logout'],
  ['/tag/unsubscribe/'],
  ['/deleted-scenes'],
  ['/commands/delete/'],
  ['/sql/commands', 'DELETE'],
  ['/3/library/os.html', 'remove'],
  ['/17/java/util/List.html', 'clear'],
  ['/en-US/docs/Web/API/Storage/removeItem', 'removeItem()'],
  ['/docs/admin/delete.html?highlight=delete', 'Delete'],
  ['/questions/123/delete-git-branch', 'Delete git branch'],
  ['/blog/2024/05/cancel-culture', 'Cancel culture'],
  ['/towns/del-rio?id=3', 'Del Rio'],
  ['/towns/ban-phe/12', 'Ban Phe'],
  ['/viewtopic.php?t=5', 'Remove duplicate rows'],
  ['/viewtopic.php?t=6', 'Logout not working'],
  ['/posts/logout-explained', 'Logout explained'],
  ['/refund-policy', 'Refund policy'],
  ['/archive/2024', 'Archive'],
  ['/block/812345'],
  ['/accounts/password/reset/', 'Reset password'],
  ['/publish', 'Publish'],
  ['/img/12/delete.png'],
  ['/files/a.pdf?id=4&token=abcdefgh12345678'],
  ['/login?next=/posts/5/delete'],
  ['/index.php?title=Delete&oldid=5'],
  ['/list?hide=1'],
  ['/shop/stain-remover?id=4', 'Stain remover'],
  ['/how-to-cancel?id=4', 'How to cancel'],
  ['/admin/films/4/edit', 'Close encounters'],
])('%s %s does not act', (path, text) => expect(acts(new URL(path, 'https://a.test'), text)).toBe(false));

const SITE = 'https://a.test';
const crawlPages = (answer, options) =>
  crawlSite(`${SITE}/`, { transport: fakeTransport((url) => answer(url.replace(SITE, ''))), ...options });
const requested = ({ sent }, pattern) =>
  sent.map(({ url }) => url.replace(SITE, '')).filter((path) => pattern.test(path));

test.each([
  `<a href="/x/y" onclick="return confirm('Sure?')">Go</a>`,
  '<a href="/x/y" data-turbo-confirm="Sure?">Go</a>',
  '<a href="/x/y" hx-confirm="Sure?">Go</a>',
  '<a href="/x/y" title="Log out">ben</a>',
  '<a href="/x?n=3" aria-label="Supprimer">»</a>',
  '<a href="/x?n=3"><i class="fa fa-trash-alt"></i></a>',
  '<a href="/x?n=3"><img src="/bin.png" alt="Delete"></a>',
  '<a href="/x/y">ben</a> <a href="/x/y">Log out</a>',
])('%s is not requested', async (html) => {
  expect(requested(await crawlPages((path) => (path === '/' ? html : undefined)), /^\/x/)).toEqual([]);
});

test('no later link, sitemap or redirect leads to a URL that a link showed to act', async () => {
  const pages = {
    '/': `<a href="/x?n=3" data-confirm="Sure?">Go</a>${links('/more', '/moved', '/away')}`,
    '/more': links('/x?n=3'),
    '/moved': { status: 302, headers: { location: '/x?n=3' } },
    '/away': { status: 302, headers: { location: '/x/logout' } },
    '/sitemap.xml': {
      headers: { 'content-type': 'application/xml' },
      html: `<urlset><url><loc>${SITE}/x?n=3</loc></url></urlset>`,
    },
  };
  const crawl = await crawlPages((path) => pages[path], { checks: 'all' });
  expect(crawl.skipped.action).toEqual(['/x/logout', '/x?n=3']);
  expect(requested(crawl, /^\/x/)).toEqual([]);
});

test('a record is read although a script deletes it at the same address', async () => {
  const html = `<a href="/boats/ida" data-method="delete">Delete</a><a href="/boats/7">Cancel</a>${links('/boats/ida', '/boats/7')}`;
  const { found } = await crawlPages((path) => (path === '/' ? html : undefined));
  expect(found).toEqual(['broken-link /boats/7', 'broken-link /boats/ida']);
});
