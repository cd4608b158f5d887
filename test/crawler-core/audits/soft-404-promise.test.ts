// Every site here gives invented URLs a true 404. The pages are model-written, after what common systems serve.
import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { prose, word } from '../../support/prose.ts';
import { soaking } from '../../support/soak.ts';

const to = (location) => ({ status: 302, headers: { location } });
const typed = (type, html) => ({ headers: { 'content-type': type }, html });
const NOINDEX = '<meta name="robots" content="noindex">';

const frame = (
  title,
  body,
  head = '',
) => `<!doctype html><meta charset="utf-8"><title>${title && `${title} – `}Larkspur</title>${head}
<div class="masthead"><a href="/"><img src="/logo.png" alt="Larkspur"></a><ul><li><a href="/all">Everything</a><li><a href="/about">About</a></ul></div>
<div class="page">${body}</div><div class="foot"><p>Larkspur has been run by the same three people since 2009.</p></div>`;
const titled = (title, body, head = '') => frame(title, `<h1>${title}</h1>${body}`, head);

const LIVE = 9;
const nameOf = (n) => `${word(`a${n}`)} ${word(`b${n}`)} ${word(`c${n}`)}`;
const slugOf = (n) => nameOf(n).replaceAll(' ', '-');
const paragraphs = (n, count) =>
  Array.from({ length: count }, (_, at) => `<p>${prose(`${n} ${at}`, 45)}.</p>`).join('');

/** How each system writes an item's address, and the page around its text. */
const SYSTEMS = {
  shop: {
    path: (n) => `/products/${slugOf(n)}`,
    body: (n, text = `<p>${prose(n, 30)}.</p>`) =>
      `<img class="photo" src="/i/${n}.jpg"><p class="price">€${n + 10}.00</p><div class="description">${text}</div>
      <form class="buy"><label>Quantity</label><input name="n"><button>Add to cart</button></form>`,
  },
  blog: {
    path: (n) => `/${slugOf(n)}/`,
    body: (n, text = paragraphs(n, 5)) =>
      `<p class="byline">Posted on <time>${n + 1} May 2024</time></p><article class="entry">${text}</article><h3 class="reply">Leave a reply</h3>`,
  },
  jobs: {
    path: (n) => `/jobs/${48200 + n}/${slugOf(n)}`,
    body: (n, text = paragraphs(n, 3)) =>
      `<dl class="facts"><dt>Place<dd>${word(n)}<dt>Hours<dd>${30 + n}</dl>${text}<button class="apply">Apply</button>`,
  },
  forum: {
    path: (n) => `/viewtopic.php?t=${700 + n}`,
    body: (n, text = paragraphs(n, 2)) =>
      `<table class="post"><tr><td class="author">${word(n)}<br>Posts: ${n}<td>${text}</table><p class="tools">Post reply</p>`,
  },
  video: {
    path: (n) => `/v/${91000 + n}`,
    body: (n, text = `<p>${prose(n, 12)}</p>`) =>
      `<video class="player" src="/m/${n}.mp4"></video><p class="views">${n * 31} views</p>${text}`,
  },
  plain: { path: (n) => `/notes/${slugOf(n)}.html`, body: (n, text = paragraphs(n, 4)) => text },
};

function suggestions({ path }, n, withText = false) {
  const card = (other) =>
    `<li class="card"><a href="${path(other)}">${nameOf(other)}</a>${withText ? `<p>${prose(`teaser ${other} ${n}`, 18)}</p>` : ''}<p>€${other}.50</p>`;
  return `<h2>More from us</h2><ul>${[1, 2, 4, 5].map((step) => card((n + step) % LIVE)).join('')}</ul>`;
}

/** Crawls a site of live items, and of `odd` ones that are listed among them. Returns the numbers of those reported. */
async function reported(system, odd, more = {}, options = {}) {
  const { path, body } = system;
  const answers = [...Array.from({ length: LIVE }, () => (n) => titled(nameOf(n), body(n))), ...odd];
  const list = (paths) => `<ul>${paths.map(([href, text]) => `<li><a href="${href}">${text}</a>`).join('')}</ul>`;
  const pages = {
    '/': frame(
      '',
      `<p>${prose('home')}</p>${list(Object.entries(more).flatMap(([href, [text]]) => (text ? [[href, text]] : [])))}`,
    ),
    '/about': titled('About', paragraphs('about', 2)),
    '/all': titled('Everything', list(answers.map((_, n) => [path(n), nameOf(n)]))),
    ...Object.fromEntries(answers.map((answer, n) => [path(n), answer(n, system)])),
    ...Object.fromEntries(Object.entries(more).map(([href, [, answer]]) => [href, answer])),
  };
  const transport = fakeTransport((url) => {
    const href = url.replace('https://a.test', '');
    return pages[href] ?? (/\.(png|jpg|mp4)$/.test(href) ? typed('image/png', '') : undefined);
  });
  const { findings } = await crawlSite('https://a.test/', {
    transport,
    checks: 'all',
    disabled: ['cloaking', 'generated-text'],
    ...options,
  });
  const soft = findings.filter(({ kind }) => kind === 'soft-404');
  return { findings, soft, found: soft.map(({ url }) => url.replace('https://a.test', '')).sort() };
}

const twice = (answer) => [answer, answer];
const notice = (title, text, head?) => (n, system) => titled(title, `<p>${text}</p>${suggestions(system, n)}`, head);
const underHeadline = (text, head?) => (n, system) =>
  titled(
    nameOf(n),
    `<p>${text.replace('NAME', nameOf(n)).replace('DAY', `${n} ${word(n)} 2024`)}</p>${suggestions(system, n, true)}`,
    head,
  );

const REMOVED = {
  'one notice in Finnish among suggestions': [
    notice('Voi ei', 'Tämä ehti jo lähteä maailmalle. Katso, mitä muuta meillä on.'),
  ],
  'a different joke each time': [
    notice('Hoppá', 'Ezt elvitte a cica, de van még másik.'),
    notice('Ajjaj', 'Itt már csak a szél fúj.'),
    notice('Nahát', 'Valaki gyorsabb volt nálad.'),
  ],
  'a notice in Japanese': twice(
    notice('お知らせ', 'こちらのお取り扱いは先月までとなりました。またのご利用をお待ちしております。'),
  ),
  'a notice that repeats the address': twice((n, { path }) => titled('Ωχ', `<p>Το ${path(n)} μας άφησε χρόνους.</p>`)),
  'the headline over a notice in Romanian': twice(
    underHeadline('Perioada de afișare s-a încheiat, iar textul a fost retras de autor.'),
  ),
  'the headline over a notice with a date': twice(
    underHeadline('Rettighetene våre utløp DAY og vi kan ikke vise dette lenger.'),
  ),
  'the headline over a notice that quotes it': twice(
    underHeadline('Bohužel NAME už u nás nenajdete, ale podívejte se na další nabídku.'),
  ),
  'six headlines over one notice': Array(6).fill(underHeadline('ประกาศนี้หมดอายุแล้ว กรุณาเลือกดูรายการอื่นของเรา')),
  'one headline over a notice in Polish': [
    (n) => titled(nameOf(n), '<p>Ten artykuł został wycofany przez redakcję.</p>'),
  ],
  'one headline over a notice in Persian': [(n) => titled(nameOf(n), '<p>این آگهی توسط مالک حذف شد.</p>')],
  'one headline over a vague notice and suggestions': [
    underHeadline('We took it all in, and now it is not here anymore.'),
  ],
  'one headline over a note in unknown words, and suggestions': [
    underHeadline('Our rights to this story went the way of all things.'),
  ],
  'a kept title over a notice in words that no list has': [
    (n) => frame(nameOf(n), '<p>We have said goodbye to this product for good.</p>'),
  ],
  'a kept title over the message of an empty list': [
    (n) => frame(nameOf(n), '<p>Sorry, no posts matched your criteria.</p>'),
  ],
  'a picture of an error': [() => frame('', '<img src="/art/404-cat.png">')],
  'a template with no values': [() => frame('undefined', '<h1>undefined</h1><p class="price">€NaN</p>')],
  'the frame alone': [() => frame('', '')],
  'a redirect to the list': [() => to('/all')],
  'a redirect to a search': [(n) => to(`/find?q=${slugOf(n)}`)],
  'a refresh to an error page': [() => '<meta http-equiv="refresh" content="0;url=/hups">'],
  'an error in JSON': [() => typed('application/json', '{"ok":false}')],
  'an error in plain text': [() => typed('text/plain', 'Kayıt yok')],
};

const inTemplate =
  (text) =>
  (n, { body }) =>
    titled(nameOf(n), body(n, text.replace('OWN', prose(n, 9))));

const HONEST = {
  'a short note whose second sentence tells of a loss': [
    underHeadline('The gale on Sunday took most of the old fence. What was left has been removed.'),
  ],
  'a short help text on what a removal does': [
    (n) => titled(nameOf(n), '<p>Press the red button twice. When your post was removed, nobody can read it.</p>'),
  ],
  'a short entry on a closed works, in Polish': [
    (n) => titled(nameOf(n), '<p>Ten zakład już nie istnieje. Produkował kiedyś gwoździe.</p>'),
  ],
  'a note that the page is out of date': [
    (n) => titled(nameOf(n), `<p>This page is no longer updated.</p><p>${prose(n, 12)}.</p>`),
  ],
  'an event that is over': [(n) => titled(nameOf(n), `<p>This event has passed.</p><p>${prose(n, 12)}.</p>`)],
  'short items': twice(inTemplate('<p>OWN.</p>')),
  'short pages outside the template': twice((n) => titled(nameOf(n), `<p>${prose(n, 9)}.</p>`, NOINDEX)),
  'sold-out items': twice((n) =>
    titled(nameOf(n), `<p>${prose(n, 35)}</p><p>Slutsåld just nu, men vi fyller snart på lagret igen.</p>`),
  ),
  'a short note on something else that was removed': [
    (n) => titled(nameOf(n), '<p>The old bench was removed on Monday.</p>'),
  ],
  'a short note that quotes an error': [
    (n) => titled(nameOf(n), '<p>Visitors saw “page not found” for an hour on Monday.</p>'),
  ],
  stubs: twice(inTemplate('<p>OWN.</p><p>Tämä artikkeli on tynkä, ja voit auttaa laajentamalla sitä.</p>')),
  'stubs that a robot wrote': twice((n) =>
    titled(nameOf(n), `<p>${nameOf(n)} is a village in the north of the county.</p>`),
  ),
  'announced pages': twice((n) => titled(nameOf(n), '<p>The full programme is to be announced in spring.</p>')),
  'pages for members': twice((n) =>
    titled(nameOf(n), '<p>Tämän näkevät vain jäsenet, joten <a href="/login">kirjaudu</a> ensin sisään.</p>'),
  ),
  'pictures with one caption': twice((n) =>
    titled(nameOf(n), `<img src="/big/${n}.jpg"><p>Klikk på bildet for å se det i full størrelse.</p>`),
  ),
  'a picture with no title': [(n) => frame('', `<img src="/big/${n}.jpg" alt="${nameOf(n)}">`)],
  'an introduction above a list': [
    (n, system) => titled(nameOf(n), `<p>Our best posts about ${nameOf(n)}.</p>${suggestions(system, n, true)}`),
  ],
  'notices of a move': twice((n) =>
    titled('Siirretty', `<p>Uusi osoite on <a href="/new/${slugOf(n)}">tässä näin</a>.</p>`),
  ),
  'cross-references': twice((n, { path }) =>
    titled(nameOf(n), `<p>This is dealt with under <a href="${path(1)}">${nameOf(1)}</a>.</p>`),
  ),
  'an item that was renamed': [(n, { body }) => titled(nameOf(n + 50), body(n))],
  'a redirect to a successor': twice((_, { path }) => to(path(2))),
  'a redirect to a place in a list': [(n) => to(`/all#${word(n)}`)],
  'screens that differ only in numbers': twice((n) =>
    frame('', `<pre>${prose('screen', 30)} ${n}/10</pre>`).replace('Larkspur</title>', `${nameOf(n)}</title>`),
  ),
  'pages that are still loading': twice(() => frame('', '<p>Ladataan…</p><script src="/app.js"></script>')),
  'a page that its own script draws': [() => frame('', '<div id="map"></div><script src="/map.js"></script>')],
};

const ELSEWHERE = {
  '/hups': ['', titled('Hups', '<p>Täällä ei ole enää mitään nähtävää.</p>')],
  [`/find?q=${slugOf(LIVE)}`]: ['', titled('Haku', `<p>${nameOf(LIVE)}: 0</p>`)],
};

/** Gives each case to the next system in turn. A soak run gives every case to every system. */
const onSystems = (cases) =>
  Object.entries(cases).flatMap(([name, odd], index) =>
    Object.entries(SYSTEMS)
      .filter((_, at, all) => soaking(true, at === index % all.length))
      .map(([kind, system]) => [name, kind, odd, system]),
  );

test.each(onSystems(REMOVED))('%s, on a %s site, is a soft 404', async (_name, _kind, odd, system) => {
  const { found } = await reported(system, odd, ELSEWHERE);
  expect(found).toEqual(odd.map((_, at) => system.path(LIVE + at)).sort());
});

test.each(onSystems(HONEST))('%s, on a %s site, is no soft 404', async (_name, _kind, odd, system) => {
  expect((await reported(system, odd)).found).toEqual([]);
});

test('the evidence has the score, a sibling and the links, and removed pages are not copies too', async () => {
  const { soft, findings } = await reported(
    SYSTEMS.jobs,
    twice(() => titled('Oho', `<p>${prose('gone', 60)}</p>`)),
  );
  expect(findings).toEqual(soft);
  expect(soft[0]).toMatchObject({
    related: ['https://a.test/all'],
    evidence: { sign: 'broken-promise', score: { threshold: 6 }, sibling: { hops: [{ status: 200 }] } },
  });
  expect(soft[0].evidence.score.clues.map(({ clue }) => clue)).toEqual(
    expect.arrayContaining(['shared-message', 'links-unmet', 'address-unmet']),
  );
});

test('contact, basket and thank-you pages among a blog’s posts are real', async () => {
  const { found } = await reported(SYSTEMS.blog, [], {
    '/yhteys/': ['Write to us', titled('Hei', '<form><textarea></textarea></form>')],
    '/basket/': ['Checkout', titled('Your order', '<p>Nothing in here yet.</p>', NOINDEX)],
    '/signed-up/': ['Get the letter', titled('Kiitos', '<p>Palaamme asiaan parin päivän sisällä.</p>', NOINDEX)],
    '/form-was-sent/': ['Finish booking', titled('Thank you', '<p>We will be in touch within two days.</p>', NOINDEX)],
  });
  expect(found).toEqual([]);
});

test('an empty list is a soft 404, and a list of one is not', async () => {
  const tag = (name, items, text = '') => [
    name,
    titled(
      name,
      items.length > 0
        ? `<ul class="grid">${items.map((n) => `<li class="card"><a href="${SYSTEMS.shop.path(n)}">${nameOf(n)}</a>`).join('')}</ul>`
        : `<p>${text}</p>`,
    ),
  ];
  const { found } = await reported(SYSTEMS.shop, [], {
    '/tag/linen': tag('Linen', [0, 1, 2, 3]),
    '/tag/wool': tag('Wool', [2, 3, 4]),
    '/tag/cotton': tag('Cotton', [5, 6, 7, 8]),
    '/tag/hemp': tag('Hemp', [2]),
    '/tag/silk': tag('Silk', [2]),
    '/tag/basket': tag('Basket', [], 'There are no items in it.'),
    '/tag/felt': tag('Felt', [], 'Hyllyt ovat tyhjät.'),
    '/tag/lace': tag('Lace', [], 'No products were found matching your selection.'),
  });
  expect(found).toEqual(['/tag/felt', '/tag/lace']);
});

test('tables of contents that share their only sentence are real', async () => {
  const chapters = [20, 30].flatMap((n) => {
    const parts = [1, 2, 3].map((at) => [`/part/${slugOf(n + at)}`, nameOf(n + at)]);
    const list = parts.map(([href, text]) => `<li><a href="${href}">${text}</a>`).join('');
    return [
      [
        SYSTEMS.plain.path(n),
        [nameOf(n), titled(nameOf(n), `<p>This chapter has the following parts.</p><ul>${list}</ul>`)],
      ],
      ...parts.map(([href, text]) => [href, ['', titled(text, paragraphs(href, 2))]]),
    ];
  });
  expect((await reported(SYSTEMS.plain, [], Object.fromEntries(chapters))).found).toEqual([]);
});

test('a page in place of a file is a soft 404, unless it is about that file', async () => {
  const pdf = typed('application/pdf', '%PDF');
  const { found } = await reported(SYSTEMS.forum, [], {
    '/file.php?id=1': ['wiring.pdf', pdf],
    '/file.php?id=2': ['manual.pdf', pdf],
    '/file.php?id=3': ['gearbox.pdf', titled('Tiedote', '<p>Liitettä ei enää ole.</p>')],
    '/file.php?id=4': ['brakes.pdf', titled('Brakes', '<p>Lataus alkaa pian.</p>')],
    '/log.php?id=1': ['Monday', typed('text/plain', 'All quiet.')],
    '/log.php?id=2': ['Tuesday', typed('text/plain', 'Rain.')],
    '/log.php?id=3': ['Wednesday', titled('Tiedote', '<p>Liitettä ei enää ole.</p>')],
    '/papers/annual-report.pdf': ['Our year', titled('Virhe', '<p>Tiedosto on poistettu.</p>')],
    '/wiki/File:Old_harbour.jpg': ['A photograph', titled('File:Old harbour.jpg', '<p>Taken in 1931.</p>')],
  });
  expect(found).toEqual(['/file.php?id=3', '/log.php?id=3', '/papers/annual-report.pdf']);
});

test('a removed page is found in a browser, where it is served as its siblings are', async () => {
  const shell = frame('', '<div id="app"></div><script src="/app.js"></script>');
  const system = { ...SYSTEMS.shop, body: () => '' };
  const items = Object.fromEntries(Array.from({ length: 6 }, (_, n) => [`/app/${300 + n}`, [nameOf(40 + n), shell]]));
  const render = async ({ url }) => {
    const n = Number(/app\/30(\d)$/.exec(url)?.[1] ?? Number.NaN);
    const html =
      n === 5 ? titled('Voi ei', '<p>Tämä ehti jo mennä.</p>') : titled(nameOf(40 + n), SYSTEMS.shop.body(40 + n));
    return n >= 0
      ? { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] }
      : { kind: 'failed' };
  };
  expect((await reported(system, [], items, { renderer: { render } })).found).toEqual(['/app/305']);
  expect((await reported(system, [], items)).found).toEqual([]);
});

test('another site’s redirect is a soft 404 if it loses the id and ends above the item', async () => {
  const page = (title) => `<title>${title}</title><h1>${title}</h1>${paragraphs(title, 2)}`;
  const { found } = await reported(SYSTEMS.plain, [], {
    'https://b.test/ad/771234/oak-wardrobe': ['A wardrobe', to('/furniture')],
    'https://b.test/event/55012': ['The spring fair', to('/event')],
    'https://b.test/node/4410': ['Who they are', to('/furniture')],
    'https://b.test/kb/90210/delivery-times': ['Delivery', to('/shipping')],
    'https://b.test/story/31337': ['A story', to('/story/the-long-way-home')],
    'https://b.test/furniture': ['', page('Furniture')],
    'https://b.test/event': ['', page('What is on')],
    'https://b.test/shipping': ['', page('Delivery times and prices')],
    'https://b.test/story/the-long-way-home': ['', page('The long way home')],
  });
  expect(found).toEqual(['https://b.test/ad/771234/oak-wardrobe', 'https://b.test/event/55012']);
});

test('a parked domain is known by its markup or its words, and a page about parking is not', async () => {
  const { found } = await reported(SYSTEMS.plain, [], {
    'https://b.test/': ['b', '<script>onload = () => location.replace("/lander")</script>'],
    'https://c.test/': ['c', '<html data-adblockkey="MFww"><title>c.test</title><div id="target"></div>'],
    'https://d.test/': ['d', '<title>d.test is for sale</title><p>Make an offer today.</p>'],
    'https://e.test/': [
      'e',
      '<title>Moon</title><script>onclick = () => location.replace("/lander")</script><p>Play</p>',
    ],
    'https://f.test/': ['f', '<title>f.test: our old van is for sale</title><p>Ring after six.</p>'],
  });
  expect(found).toEqual(['https://b.test/', 'https://c.test/', 'https://d.test/']);
});

test('a page that is linked as being about an error is real, and one that is linked as something else is not', async () => {
  const help = titled('Page not found', '<p>Save the permalink settings again, and the rules are rewritten.</p>');
  const more = { '/help/71': ['Page not found', help], '/help/72': ['Opening hours', help] };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/help/72']);
});

test('a notice with no siblings is a soft 404 if its link promised something else', async () => {
  const more = {
    '/file.php?id=8': ['Seed catalogue', titled('Ilmoitus', '<p>Tämä sivu on poistettu, valitettavasti.</p>')],
    '/opening.php?day=8': ['Easter hours', titled('Aukiolo', '<p>Olemme auki kymmenestä kahteen.</p>')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/file.php?id=8']);
});

test('an item that lands on a list with a date beside each link is a soft 404', async () => {
  const entry = (n) =>
    `<li><a href="${SYSTEMS.shop.path(n)}">${nameOf(n)}</a> added on the ${n + 1}th of September 2024`;
  const more = { '/latest': ['Latest', titled('Latest', `<ul>${[0, 1, 2, 3, 4, 5].map(entry).join('')}</ul>`)] };
  expect((await reported(SYSTEMS.shop, [() => to('/latest')], more)).found).toEqual([SYSTEMS.shop.path(LIVE)]);
});

test('an error box under a kept headline is a soft 404 in any language, and a form’s slot for errors is not', async () => {
  const box = (n) => titled(nameOf(n), '<p class="box-error">Seda me kahjuks näidata ei saa.</p>');
  const form = (n) =>
    titled(nameOf(n), '<form><input name="mail"><input name="who"><p class="field-error"></p></form>');
  expect((await reported(SYSTEMS.blog, [box, form])).found).toEqual([SYSTEMS.blog.path(LIVE)]);
});

test('a thin page with no siblings is a soft 404 if the title that links to it is not on it', async () => {
  const more = {
    '/old/entry/31': ['Seeds for a cold spring', titled('Hups', '<p>Kissa taisi viedä tämän.</p>')],
    '/shed/tools.pdf': ['Tools', typed('application/xml', '<Error><Code>NoSuchKey</Code></Error>')],
    '/vault/notes/77': ['Notes on pruning', titled('Notes on pruning', '<p>Cut just above a bud.</p>')],
    '/out.php?to=friends': ['Our friends next door', titled('Leaving', '<p>You are leaving this site.</p>')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/old/entry/31', '/shed/tools.pdf']);
});

test('a notice above a long stock text is a soft 404, and a code sample that shows one is not', async () => {
  const above = () => titled('Shop', `<p>This product was removed.</p>${paragraphs('stock', 3)}`);
  const sample = (n) => titled(nameOf(n), '<p>Save this as it is:</p><pre>Sorry, this page was not found.</pre>');
  expect((await reported(SYSTEMS.blog, [above, sample])).found).toEqual([SYSTEMS.blog.path(LIVE)]);
});

test('a notice below a real paragraph is about a part of the page', async () => {
  const item = (n) => titled(nameOf(n), `<p>${prose(n, 30)}.</p><p>The video was removed.</p>`);
  expect((await reported(SYSTEMS.blog, [item])).found).toEqual([]);
});

test('a notice under its own heading is a soft 404, though the title in the head is kept', async () => {
  const gone = (n) => frame(nameOf(n), '<h1>Voi sentään</h1><p>Kissa taisi viedä tämän.</p>');
  expect((await reported(SYSTEMS.blog, [gone])).found).toEqual([SYSTEMS.blog.path(LIVE)]);
});

test('the site’s name in a title keeps no promise', async () => {
  const more = { '/old/entry/31': ['Larkspur in a pot', titled('Hups', '<p>Kissa taisi viedä tämän.</p>')] };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/old/entry/31']);
});

test('a section’s front is real whatever its introduction speaks of', async () => {
  const children = [1, 2, 3, 4].map((n) => [`/archive/${slugOf(n + 20)}`, nameOf(n + 20)]);
  const list = children.map(([href, text]) => `<li><a href="${href}">${text}</a>`).join('');
  const more = {
    '/archive/': ['Archive', titled('Archive', `<p>Older posts were removed in spring.</p><ul>${list}</ul>`)],
    ...Object.fromEntries(children.map(([href, text], n) => [href, ['', titled(text, paragraphs(href, n + 2))]])),
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual([]);
});

test('terse entries of a manual, their empty tabs and a stray copy are real', async () => {
  const members = '<p><code>open</code> <code>read</code> <code>close</code></p>';
  const entry = (n) => titled(nameOf(n), `<p>Only subclasses are meant to make one of these.</p>${members}`);
  const numbered = (n) => titled(`Reader${n}Pool`, `<p>${prose(n, 6)}.</p>`);
  const tab = (n) => titled(nameOf(n), '<p>Nothing else in this manual makes any use of it.</p>');
  const short = titled('Visiting hours', `<p>${prose('visit', 12)}.</p>`);
  const more = {
    '/reader4pool-in-brief/': ['Reader4Pool', numbered(4)],
    [`/${slugOf(30)}/`]: ['Use', tab(30)],
    [`/${slugOf(31)}/`]: ['Use', tab(31)],
    [`/${slugOf(32)}/`]: ['Use', tab(32)],
    '/our-visiting-hours/': ['Visiting hours', short],
    '/draft/': ['Old draft', short],
  };
  expect((await reported(SYSTEMS.blog, [entry, entry], more)).found).toEqual([]);
});

test('a manual’s entry that is titled as it is named may speak of errors, but a notice under another title is gone', async () => {
  const members = '<p><code>open</code> <code>read</code> <code>close</code></p>';
  const text = `<p>The page you requested could not be found.</p>${members}`;
  const more = {
    '/api/lookup-failure.html': ['Next', frame('Lookup failure', text)],
    '/api/stream-reader.html': ['Stream reader', frame('Page not found', text)],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/api/stream-reader.html']);
});

test('a record whose fields are empty is a soft 404, unless it has its name', async () => {
  const fields = '<table><tr><th>Teacher<td><tr><th>Room<td><tr><th>Places<td>0</table>';
  const odd = [() => titled('Course', fields), (n) => titled(nameOf(n), fields)];
  const { soft } = await reported(SYSTEMS.video, odd);
  expect(soft.map(({ url }) => url)).toEqual([`https://a.test${SYSTEMS.video.path(LIVE)}`]);
  expect(soft[0].evidence.score.clues).toContainEqual({ clue: 'unfilled', points: 3 });
});

test('an item with no siblings is a soft 404 if it has neither a title nor the name of its link', async () => {
  const more = {
    '/show.php?id=52': ['Homemade lures', frame('', '<p>Kirjoita ylläpidolle.</p>')],
    '/rules.php?id=53': ['House rules', frame('', '<p>House rules: be kind.</p>')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/show.php?id=52']);
});

test('an item that answers with the home page is a soft 404, and the home page’s own id is not', async () => {
  const home = frame(
    '',
    `<p>${prose('home', 70)}</p><ul><li><a href="/?p=2291">Three days on the coast</a><li><a href="/?p=1">Back to the start</a></ul>`,
  );
  const more = Object.fromEntries(['/', '/?p=1', '/?p=2291'].map((path) => [path, ['', home]]));
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/?p=2291']);
});

test('a form that is laid out in a table is no empty record', async () => {
  const form = '<form><table><tr><th>Name<td><input name="n"><tr><th>Email<td><input name="e"></table></form>';
  const more = { '/enquiry': ['Request a free quote today', titled('Get in touch', form)] };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual([]);
});

test('another site’s error in JSON is a soft 404, unless the address asks for data or names no item', async () => {
  const error = ['The tour', typed('application/json', '{"success":false}')];
  const more = {
    'https://b.test/tour/88213': error,
    'https://b.test/api/tours/12': error,
    'https://b.test/v1/geocode': error,
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['https://b.test/tour/88213']);
});

test('a profile’s notice does not keep its promise by the word “profile”', async () => {
  const gone = frame('Profile', '<h2>Profile</h2><p>Whoever this was has deleted their account.</p>');
  expect((await reported(SYSTEMS.blog, [], { '/who.php?u=917': ['Profile Carpcatcher', gone] })).found).toEqual([
    '/who.php?u=917',
  ]);
});

test('a brief profile under a short name is real, and so is a page of corrections', async () => {
  const more = {
    '/author/mia': ['Mia’s little profile', titled('Mia', '<p>Writes now and then.</p>')],
    '/corrections': ['Corrections', titled('Corrections', '<p>Our article on the harbour has been removed.</p>')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual([]);
});

test('an article in a table is no list, and a login form is no notice', async () => {
  const form = '<form><input name="who"><input type="password" name="key"></form><p>Enter by the front gate only.</p>';
  const more = {
    '/moved/4711': ['Old address of it', to('/shelf/a-long-read')],
    '/shelf/a-long-read': ['', titled('A long read', `<table><tr><td>${paragraphs('table', 5)}</table>`)],
  };
  expect((await reported(SYSTEMS.blog, [() => titled('Bank', `${form}${paragraphs('bank', 1)}`)], more)).found).toEqual(
    [],
  );
});

test('a heading that is a part of a long title is not lost', async () => {
  const short = (n) =>
    frame(
      `${nameOf(n)} (manual of the seventeenth standard edition, complete reference)`,
      `<h1>Package module ${nameOf(n)}</h1><p>${prose(n, 9)}.</p>`,
    );
  expect((await reported(SYSTEMS.blog, [short])).found).toEqual([]);
});

test('a few short siblings do not clear a page that lacks its name', async () => {
  const flat = (name) => [name, titled(name, `<p>${prose(name, 10)}.</p>`)];
  const more = {
    '/flat/301': flat('Attic by the river'),
    '/flat/302': flat('Studio with a garden'),
    '/flat/303': flat('Rooms above the bakery'),
    '/flat/304': ['Loft in the old town', titled('Ojoj', '<p>Tutaj nikt nie mieszka od dawna, szukaj dalej.</p>')],
    '/flat/305': ['Hut 2', '<!doctype html><p>'],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/flat/304', '/flat/305']);
});

test('a section’s name, a repeated path and a quoted query keep no promise', async () => {
  const listing = (path, rows = '') =>
    `<title>Index of ${path}</title><h1>Index of ${path}</h1><ul><li><a href="?C=N">Name</a>${rows}</ul>`;
  const more = {
    '/dealer.aspx?id=61': ['Dealer Hansen and Sons', titled('Dealer', '<p>Rida asukohas 0 puudub.</p>')],
    '/photos/summer-fair/': ['Pictures of the summer fair', listing('/photos/summer-fair')],
    '/scans/winter-ball/': [
      'Pictures of the winter ball',
      listing('/scans/winter-ball', '<li><a href="a.jpg">a.jpg</a>'),
    ],
    '/topics/ten-years-on': ['Ten years on', titled('Haku', '<p>Haimme puolestasi sanoilla “ten years on”.</p>')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual([
    '/dealer.aspx?id=61',
    '/photos/summer-fair/',
    '/topics/ten-years-on',
  ]);
});

test('a host’s own page is a soft 404, and a bare page that has its name is not', async () => {
  const bare = (title) => `<title>${title}</title><h1>${title}</h1><p>${prose(title, 40)}.</p>`;
  const more = {
    '/~chess/': ['The chess club', to('/cgi-sys/default.cgi')],
    '/cgi-sys/default.cgi': ['', bare('Welcome, webmaster')],
    '/~choir/': ['The village choir', bare('Village choir')],
  };
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(['/~chess/']);
});

test('a frame is a page’s content unless it is missing too', async () => {
  const framing = (name, src) => [name, titled('Lomake', `<iframe src="${src}"></iframe>`)];
  const more = {
    '/a/entry/31': framing('Apply for an allotment', '/embed/gone'),
    '/b/entry/32': framing('Apply for a beehive', '/embed/told'),
    '/c/entry/33': framing('Apply for a shed', '/embed/live'),
    '/embed/over': ['', '<p>This vacancy has been filled.</p>'],
    '/embed/told': ['', '<p>Sorry, this offer was withdrawn.</p>'],
    '/embed/live': ['', '<form><input name="who"><button>Send</button></form>'],
  };
  const job = (n) => titled(nameOf(n), '<iframe src="/embed/over"></iframe>');
  const { found } = await reported(SYSTEMS.jobs, [job], more);
  expect(found.filter((path) => !path.startsWith('/embed'))).toEqual([
    '/a/entry/31',
    '/b/entry/32',
    SYSTEMS.jobs.path(LIVE),
  ]);
});

test.each([
  ['application/json', '{"success":false,"data":null}', true],
  ['application/json', '{"detail":"Not found."}', true],
  ['application/xml', '<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>', true],
  ['text/plain', 'Le fichier est introuvable.', true],
  ['application/json', '{"error":null,"title":"Page not found"}', false],
  ['application/json', '{"error":"token expired"}', false],
  ['application/json', JSON.stringify({ error: 'a field of a record', text: prose('record', 200) }), false],
  ['application/xml', '<feed><title>Errors of the week</title></feed>', false],
  ['application/json', '{"code":0,"message":"pong","data":null}', false],
  ['text/plain', 'All is well.', false],
])('an answer in %s with no siblings, %s, is a soft 404: %s', async (type, body, isMissing) => {
  const documents = ['/api/download?id=3', '/get.php?doc=3'];
  const more = Object.fromEntries([...documents, '/api/v1/x'].map((url) => [url, ['Price list', typed(type, body)]]));
  expect((await reported(SYSTEMS.blog, [], more)).found).toEqual(isMissing ? documents : []);
});

test('a notice is a soft 404 among siblings that are as short, whatever their addresses', async () => {
  const tenant = (n) => [`/~${word(n)}/`, [nameOf(n), titled(nameOf(n), `<p>${prose(n, 12)}.</p>`)]];
  const more = {
    ...Object.fromEntries([20, 21, 22, 23, 24, 25].map(tenant)),
    '/~bees/': ['Village beekeepers', titled('Informacja', '<p>Blog został usunięty przez autora.</p>')],
    '/~band/': ['Brass band', titled('Brass band', '<p>This page has expired.</p>')],
    '/~fair/': ['Flea market', titled('Flea market', '<p>We are no longer on the square, but in the barn.</p>')],
  };
  const short = { ...SYSTEMS.blog, body: (n) => `<p>${prose(n, 12)}.</p>` };
  expect((await reported(short, [], more)).found).toEqual(['/~band/', '/~bees/']);
});

test('among siblings that are as short, a page under its own headline may speak of a missing page', async () => {
  const short = { ...SYSTEMS.plain, body: (n) => `<p>${prose(n, 16)}.</p>` };
  const odd = [
    (n) => titled(nameOf(n), '<p>A grey link tells you that the page does not exist, so that you can write it.</p>'),
    (n) => titled(nameOf(n), '<p>The seller has withdrawn this listing.</p>'),
    () =>
      frame('', '<h1>Kursus</h1><div class="errorbox"><p>Tabel kursus menolak permintaan dari peladen kami.</p></div>'),
  ];
  expect((await reported(short, odd)).found).toEqual([short.path(LIVE + 1), short.path(LIVE + 2)].sort());
});

const outside = (body, title = 'Parcelbox') =>
  `<meta charset="utf-8"><title>${title}</title><div>Parcelbox</div><div>Prices</div><div>Help</div><div>Sign in</div>${body}`;
const headed = (title, text) => outside(`<h1>${title}</h1><p>${text}</p>`, `${title} – Parcelbox`);

test.each([
  ['a notice below a masthead', outside('<p>Sorry, the owner has deleted these files.</p>'), true],
  ['a notice in Lithuanian', outside('<h2>Oi</h2><p>Šis skelbimas buvo pašalintas.</p>'), true],
  ['a notice that names no thing', outside('<h2>Too late</h2><p>It expired after seven days.</p>'), true],
  ['a notice under the kept title', headed('Seed order form', 'Dit bericht is verwijderd.'), true],
  ['an error box in any language', outside('<div class="notfound"><p>Hakuna kitu hapa, rafiki.</p></div>'), true],
  [
    'a notice with the kept title in its head',
    outside('<p>The owner has deleted this file.</p>', 'Seed order form'),
    true,
  ],
  ['a redirect to an error page', to('https://host.test/404.html'), true],
  ['a short page in another language', outside('<p>Tilaa siemenet maaliskuun loppuun mennessä.</p>'), false],
  [
    'a short report of a removal',
    headed('Town loses old landmark', `The post by the ford was removed. ${prose('ford', 30)}.`),
    false,
  ],
  ['a page that has its name', outside('<p>We no longer post a seed order form, so ring us.</p>'), false],
  ['a complaint about the browser', outside('<p>This page no longer works in your browser.</p>'), false],
  ['a refusal of the country', outside('<p>This video is no longer shown in your country.</p>'), false],
  [
    'an app’s slot for errors',
    outside(`<div class="error-ui"></div><p>${prose('app', 20)}.</p><script src="/a.js"></script>`),
    false,
  ],
])('on another site, %s is judged rightly', async (_name, answer, isMissing) => {
  const url = 'https://b.test/d/48213';
  const more = {
    [url]: ['Seed order form', answer],
    'https://host.test/404.html': ['', '<p>Hupsista, täällä on tyhjää.</p>'],
  };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(isMissing ? [url] : []);
});

test('a server’s or a provider’s own page is a soft 404, and an article about one is not', async () => {
  const { soft } = await reported(SYSTEMS.plain, [], {
    'https://b.test/': ['b', '<h1>It works!</h1>'],
    'https://c.test/hens': ['c', `<title>Apache2 Debian Default Page: It works</title>${paragraphs('c', 8)}`],
    'https://d.test/hens': ['d', to('/cgi-sys/suspendedpage.cgi')],
    'https://d.test/cgi-sys/suspendedpage.cgi': ['', '<title>Account Suspended</title><p>Contact your provider.</p>'],
    'https://g.test/': [
      'g',
      '<meta charset="utf-8"><title>Hier entsteht eine neue Internetpräsenz</title><p>Bald mehr.</p>',
    ],
    'https://e.test/post': ['e', `<title>Welcome to nginx! Why you see it</title>${paragraphs('e', 1)}`],
    'https://f.test/post': ['f', '<title>It works!</title><h1>It works!</h1><p>The pump runs at last.</p>'],
  });
  expect(soft.map(({ url, evidence }) => `${evidence.sign} ${url}`).sort()).toEqual([
    'default-page https://b.test/',
    'default-page https://c.test/hens',
    'default-page https://d.test/hens',
    'default-page https://g.test/',
  ]);
});

test.each([
  ['alert("글이 없습니다.");history.back();', true],
  ["alert('该信息已被删除'); top.location.href = '/'", true],
  ['alert("This post does not exist.");\nwindow.close()', true],
  ['alert("로그인 후 이용해 주세요.");history.back();', false],
  ['alert("Your session has expired.");location.href = "/"', false],
  ['alert("カートに商品がありません");history.go(-1)', false],
  ['function drop() { alert("The post was deleted."); history.back() }', false],
])('a page with only the script %s is a soft 404: %s', async (code, isMissing) => {
  const { soft } = await reported(SYSTEMS.forum, [() => `<meta charset="utf-8"><script>${code}</script>`]);
  expect(soft.map(({ evidence }) => evidence.page.text)).toEqual(isMissing ? [[code.split(/["']/)[1]]] : []);
});

test('a page that is sent home is a soft 404 whatever its address, and a switch is not', async () => {
  const countdown = (text) => `<meta http-equiv="refresh" content="5;url=/"><p>${text}</p>`;
  const more = {
    '/offers/summer': ['Summer offers on jam jars', to('/')],
    '/notes/x.html': ['How to lay a hedge', countdown('Hups! Viemme sinut etusivulle.')],
    '/raffle': ['Raffle', countdown('This page does not exist.')],
    '/lang/de': ['Diese Seite auf Deutsch', to('/')],
    '/view/mobile': ['Switch to the mobile view', { ...to('/'), cookies: ['view=mobile'] }],
    '/front': ['Back to the front page', to('/')],
  };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(['/notes/x.html', '/offers/summer', '/raffle']);
});

test('a link’s word for the kind of thing keeps no promise', async () => {
  const more = {
    '/member.php?u=41': ['Profile: Rambler', titled('Message', `<p>That profile was deleted. ${prose('m', 30)}.</p>`)],
    '/member.php?u=42': ['Profile: Wheelwright', titled('Wheelwright', '<p>Joined in May.</p>')],
  };
  expect((await reported(SYSTEMS.forum, [], more)).found).toEqual(['/member.php?u=41']);
});

test('a joke as long as its siblings, with suggestions and none of its names, is a soft 404', async () => {
  const short = { ...SYSTEMS.plain, body: (n) => `<p>${prose(n, 40)}.</p>` };
  const joke = (title) => (n, system) =>
    titled(title ?? nameOf(n), `<p>${prose(`joke ${n}`, 30)}.</p>${suggestions(system, n)}`);
  expect((await reported(short, [joke('Hoppá'), joke(undefined)])).found).toEqual([short.path(LIVE)]);
});

test('spam that is hidden on a removed page is reported too', async () => {
  const html = titled(
    'Oops',
    '<p>This page does not exist.</p><p hidden><a href="https://crook.test/">cheap viagra pills</a></p><script>x()</script>',
  );
  const text = 'cheap viagra pills';
  const hidden = [{ trick: 'off-screen', text, prose: '', links: ['https://crook.test/'], anchors: [text] }];
  const render = async ({ url }) =>
    url.endsWith('/gone')
      ? { kind: 'rendered', hops: [{ url, status: 200 }], page: { html, hidden }, missing: [] }
      : { kind: 'failed' };
  const { findings } = await reported(SYSTEMS.plain, [], { '/gone': ['Raffle', html] }, { renderer: { render } });
  const kinds = findings.filter(({ url }) => url.endsWith('/gone')).map(({ kind }) => kind);
  expect(kinds.sort()).toEqual(['hidden-text', 'soft-404']);
});

test('a template whose values are all undefined is a soft 404, and a note on that word is not', async () => {
  const short = { ...SYSTEMS.plain, body: (n) => `<p>${prose(n, 12)}.</p>` };
  const unfilled = () => titled('undefined in undefined', '<p>€NaN a month</p><p>Ring the owner</p>');
  const note = (n) => titled(nameOf(n), '<p>undefined equals undefined</p>');
  expect((await reported(short, [unfilled, note])).found).toEqual([short.path(LIVE)]);
});

const BRIEF = { ...SYSTEMS.jobs, body: (n) => `<p>${prose(n, 24)}.</p>` };
const ABOUT_ITSELF = `<p>Our page ${prose('itself', 20)}.</p>`;
const unlike = (n) => `<p>${prose(`unlike ${n}`, 22)}.</p>`;

test.each([
  ['a note about the page, under another headline', () => titled('Hupsista', ABOUT_ITSELF), true],
  ['a text under another headline', (n) => titled('Hupsista', unlike(n)), false],
  ['a program’s error under the kept title', (n) => titled(nameOf(n), '<p>Error: no record with ID 14.</p>'), true],
  ['a redirect to a brief page that has no id', () => to('/jobs/ended/try-again'), true],
  ['a redirect to the home page with a flag', () => to('/?menu=101'), true],
  ['a brief page under its own title', (n) => titled(nameOf(n), unlike(n)), false],
  ['a redirect to a brief page that keeps its name', () => to('/jobs/new/home'), false],
])('among siblings that are as brief, %s is judged rightly', async (_name, answer, isMissing) => {
  const more = {
    '/jobs/ended/try-again': ['', titled('Hupsista', unlike('end'))],
    '/jobs/new/home': ['', titled(nameOf(LIVE), unlike('new'))],
    '/?menu=101': ['', frame('', `<p>${prose('home')}</p>`)],
  };
  expect((await reported(BRIEF, [answer], more)).found).toEqual(isMissing ? [BRIEF.path(LIVE)] : []);
});

test('an old version’s page that is sent to its section’s list is a soft 404', async () => {
  const more = {
    '/v1/notes/laying-hedges': ['Laying hedges', to('/notes/')],
    '/notes/': ['Notes', titled('Notes', suggestions(SYSTEMS.plain, 0))],
  };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(['/v1/notes/laying-hedges']);
});

test.each([
  ['<h2>Thank you for twenty years</h2><p>It was a pleasure to host you all. Your files were erased in May.</p>', true],
  [
    '<h2>Get our letter</h2><p>It comes once a month, on Fridays.</p><form><input name="m"></form><p>Invalid</p>',
    false,
  ],
])('on another site, a late word for removal counts unless the page has a form: %s', async (body, isMissing) => {
  const url = 'https://b.test/~anna/seeds.html';
  expect((await reported(SYSTEMS.plain, [], { [url]: ['Seed order form', outside(body)] })).found).toEqual(
    isMissing ? [url] : [],
  );
});

test.each([
  ['<p>Sorry, we looked everywhere, but what you asked for has vanished from this address.</p>', true],
  [
    '<p>Sorry, we looked everywhere, but what you asked for has vanished from this address.</p><script src="/a.js"></script>',
    false,
  ],
  ['<p>We meet on Fridays at six in the hall behind the church, and all are welcome.</p>', false],
])(
  'on another site, a text that only reads as a notice counts on a page without scripts: %s',
  async (body, isMissing) => {
    const url = 'https://b.test/~anna/list.html';
    const { found } = await reported(SYSTEMS.plain, [], { [url]: ['Seed order form', outside(body)] });
    expect(found).toEqual(isMissing ? [url] : []);
  },
);

test('a short number before a name is an id, and a basket and a translated page keep their promises', async () => {
  const shop = { ...BRIEF, path: (n) => `/${n + 10}-${slugOf(n)}.html` };
  const inLanguage = (language, html) => `<html lang="${language}">${html}`;
  const more = {
    '/': ['', inLanguage('it', frame('', '<a href="/all">Tutto</a><a href="/panier">Panier</a>'))],
    '/panier': ['', titled('Panier', '<p>Il n’y a plus d’articles dans votre panier.</p>')],
  };
  const odd = [
    () => titled('Hupsista', ABOUT_ITSELF),
    (n) => inLanguage('en', titled('Welcome', `<p>Our page ${prose(n, 20)}.</p>`)),
  ];
  expect((await reported(shop, odd, more)).found).toEqual([shop.path(LIVE)]);
});

test('a title that is kept only in the head keeps no promise, and a plural of the headline names nothing', async () => {
  const kept = (n) => frame(nameOf(n), '<h1>Too slow</h1><p>Somebody was quicker, and so we have wiped it.</p>');
  const plural = (n) =>
    titled(nameOf(n), `<p>Any amount is fine, for up to three years. Expired ${nameOf(n)}s are renewed.</p>`);
  expect((await reported(BRIEF, [kept, plural])).found).toEqual([BRIEF.path(LIVE)]);
});

test('a notice that a template keeps hidden below a brief text is no soft 404', async () => {
  const live = (n) => titled(nameOf(n), `<p>${prose(n, 18)}.</p><p hidden>This job is no longer available.</p>`);
  expect((await reported(BRIEF, [live])).found).toEqual([]);
});

test('two authors’ pages that show the same teaser and no headline are no soft 404s', async () => {
  const author = (n) => frame(nameOf(n), `<p>Our blog ${prose('teaser', 18)}.</p>`);
  expect((await reported(BRIEF, twice(author))).found).toEqual([]);
});

test('an item with a description of the usual length keeps its promise, whatever stands above it', async () => {
  const shop = { ...SYSTEMS.shop, body: (n) => SYSTEMS.shop.body(n, paragraphs(n, 2)) };
  const described = (n) =>
    titled(nameOf(n), `<p>Sorry, this product is no longer available.</p><p>${prose(`kept ${n}`, 65)}.</p>`);
  expect((await reported(shop, [described])).found).toEqual([]);
});

test('two versions of a file may share a long description', async () => {
  const version = (name) => [`/files/${name}`, [name, titled(name, `<p>${prose('planner', 70)}.</p>`)]];
  const more = Object.fromEntries(['planner-1.4.zip', 'planner-1.5.zip'].map(version));
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual([]);
});

test.each([
  ['<p>[recipe-card id="31"]</p>', true],
  ['<p>shop.itemGoneTitle</p><p>shop.itemGoneText</p>', true],
  ['<pre>[recipe-card id="31"]</pre>', false],
  ['<p>www.larkspur.example</p>', false],
])('under its headline, %s is judged rightly', async (body, isMissing) => {
  const { found } = await reported(SYSTEMS.plain, [(n) => titled(nameOf(n), body)]);
  expect(found).toEqual(isMissing ? [SYSTEMS.plain.path(LIVE)] : []);
});

test.each([
  ['<p>Our prices start at ten euros a month, and the first month is free.</p>', true],
  [`<h2>${nameOf(LIVE)}</h2><p>Our prices start at ten euros a month.</p>`, false],
])('an item that is sent to a standing page is missing unless it is named there: %s', async (body, isMissing) => {
  const more = { '/prices': ['Prices', titled('Prices', body)] };
  const { found } = await reported(SYSTEMS.shop, [() => to('/prices')], more);
  expect(found).toEqual(isMissing ? [SYSTEMS.shop.path(LIVE)] : []);
});

test('a file that answers with the home page is missing, though that has its words', async () => {
  const path = '/files/catalogue.pdf';
  const home = frame('', `<p>Our catalogue ${prose('home', 30)}.</p><p><a href="${path}">Catalogue</a></p>`);
  expect((await reported(SYSTEMS.plain, [], { '/': ['', home], [path]: ['', home] })).found).toEqual([path]);
});

test('a download that answers with a system error is missing', async () => {
  const more = { '/get.php?id=908': ['Wiring plan', typed('text/plain', '908.bin: No such file or directory')] };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(['/get.php?id=908']);
});

test('a picture with no title, among texts, keeps no promise though the address has no name', async () => {
  const picture = () => frame('', '<img src="/i/oh.png">');
  expect((await reported(SYSTEMS.forum, [picture])).found).toEqual([SYSTEMS.forum.path(LIVE)]);
});

test('a year and a running number are an id, and no date', async () => {
  const more = { '/tender.aspx?no=2021-44': ['Tender for road salt', to('/')] };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(['/tender.aspx?no=2021-44']);
});

test.each([
  ['{"code":10404,"msg":"查无","data":null}', true],
  ['{"code":1,"msg":"success","data":null}', false],
])('the answer %s is judged by its code', async (json, isMissing) => {
  const more = { '/playlist/5521': ['Sichuan cooking', typed('application/json', json)] };
  expect((await reported(SYSTEMS.plain, [], more)).found).toEqual(isMissing ? ['/playlist/5521'] : []);
});

test.each([
  ['a list with an error flag', '/acme/jobs/4410', to('/acme?error=true'), true],
  ['a list that names it', '/acme/jobs/4410', to('/acme'), false],
  ['the home page, for a short link', '/aB3x', to('/'), true],
  ['the home page, for a name with a digit', '/b2bshop', to('/'), false],
])('an outside link that ends on %s is judged rightly', async (_name, path, answer, isMissing) => {
  const url = `https://b.test${path}`;
  const list = ['', headed('Openings at Acme Towage', 'We run eleven tugs.')];
  const landings = Object.fromEntries(
    ['/', '/acme', '/acme?error=true'].map((each) => [`https://b.test${each}`, list]),
  );
  const { found } = await reported(SYSTEMS.plain, [], { ...landings, [url]: ['Master at Acme Towage', answer] });
  expect(found).toEqual(isMissing ? [url] : []);
});
