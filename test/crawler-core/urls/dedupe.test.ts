import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalUrl, dedupeUrls, groupUrls } from '../../../crawler-core/urls/dedupe/index.ts';

const SITE = 'https://z.test';
const urlsOf = (paths) => paths.split(' ').map((path) => (path.startsWith('/') ? SITE + path : path));
const templatesOf = (paths, options) => groupUrls(urlsOf(paths), options).map(({ template }) => template);
const BIRDS = ['wren', 'heron', 'barn-owl', 'swift', 'robin', 'great-tit', 'raven', 'puffin'];
const each = (pattern, names = BIRDS) => names.map((name) => pattern.replace('*', name)).join(' ');

describe('canonicalUrl', () => {
  it.each([
    ['HTTP://Z.test:80/x/../y', 'http://z.test/y'],
    ['https://z.test/%7ekai/%e9%2f', 'https://z.test/~kai/%E9%2F'],
    ['https://z.test/?&z=1&y=2&z=0&', 'https://z.test/?y=2&z=1&z=0'],
    ['https://z.test/?UTM_id=4&gbraid=x&ref=top', 'https://z.test/?ref=top'],
    ['https://z.test/till;JSESSIONID=77AA?sid=9e107d9d372bb6826bd81d35', 'https://z.test/till'],
    ['https://z.test/?sid=1234567890123456789', 'https://z.test/?sid=1234567890123456789'],
    ['https://z.test/(X(1)S(abcde12345abcde12345abcd))/a.aspx', 'https://z.test/a.aspx'],
    ['https://z.test/(draft)/a;v=2;sid=9e107d9d372bb6826bd81d35', 'https://z.test/(draft)/a;v=2'],
    ['https://z.test/a.cfm?CFID=41&id=2&CFTOKEN=77', 'https://z.test/a.cfm?id=2'],
    ['https://z.test/field?cfid=41&session=keynote', 'https://z.test/field?cfid=41&session=keynote'],
    ['https://z.test/index.php?PHPSESSID=77aa;topic=4.0', 'https://z.test/index.php?topic=4.0'],
    [`https://z.test/showthread.php?s=${'9e'.repeat(16)}&t=4`, 'https://z.test/showthread.php?t=4'],
    [`https://z.test/topic/4-tides/?s=${'9e'.repeat(16)}`, 'https://z.test/topic/4-tides/'],
    [`https://z.test/share?s=${'9e'.repeat(16)}`, `https://z.test/share?s=${'9e'.repeat(16)}`],
    ['https://z.test/a?#notes', 'https://z.test/a'],
    ['https://z.test/#/mail?b=1&a=2&utm_term=x', 'https://z.test/#/mail?a=2&b=1'],
    ['https://kai@z.test//A/', 'https://kai@z.test//A/'],
    ['https://z.test/%%34%31', 'https://z.test/%%341'],
    ['TEL:123', 'TEL:123'],
  ])('%s is %s', (url, canonical) => expect(canonicalUrl(url)).toBe(canonical));
});

describe('shape', () => {
  it.each([
    ['/lot/7 /lot/0b9f3e1c-55aa-4c1d-9e0f-1234567890ab /lot/kQ3xZ9pLm2 /lot/v2.10.1', '/lot/{id}'],
    ['/clip/x7_Kq-9ZpL2 /clip/QmzRtuKpVwe /clip/wabeTiropLx', '/clip/{id}'],
    ['/day/2031-01-09 /day/1999-12-31', '/day/{date}'],
    ['/2030/feb/03/tide-floods-the-quay /2029/oct/21/mill-shuts-for-good /2029/may/02/calm', '/{id}/{id}/{id}/{name}'],
    ['/ad/red-bike-88123 /ad/old-oak-desk-104 /ad/sofa-17', '/ad/{name}-{id}'],
    ['/map/51.5,-0.12 /map/-33.9,18.4', '/map/{id}'],
    ['/get/kit-1.2.3.tar.gz /get/kit-10.0.tar.gz', '/get/kit-{id}.tar.gz'],
    ['/@kai/likes /%40noor/likes', '/@{name}/likes'],
    ['/sv/plans /zh-Hant/plans /ch/fr/plans', '/{locale}/plans'],
    ['/w/Template:Stub /w/Template%3ACite', '/w/Template:{name}'],
    ['/#/bill/4 /#!/bill/5', '/#/bill/{id}'],
    ['/find?q=a /find/?q=b&page=2 /find?sort=age&q=c', '/find?page&q&sort'],
    ['/run.php?do=show&n=1 /run.php?n=2&do=show', '/run.php?do=show&n'],
    [`${each('/birds/*')} /birds/747 /birds/owl.js`, '/birds/{name}'],
    [each('/birds/*/song'), '/birds/{name}/song'],
    [each('/tag/*', ['security', 'events', 'jobs', 'photos', 'news', 'help', 'art', 'tea']), '/tag/{name}'],
  ])('%s is one template', (paths, template) => expect(templatesOf(paths)).toEqual([`z.test${template}`]));

  it.each([
    ['a listing and its entries', '/inn/ /inn/york/ /inn/4'],
    ['words around an id', '/topic-4-1.html /board-4-1.html /topic-4-1.json /hat-p-4.html /hat-c-4.html'],
    ['words with digits', '/on/v3 /on/v4 /on/mp3 /on/a11y /on/7'],
    ['words among ids', '/staff/12 /staff/current /staff/resetPassword'],
    ['seven siblings', each('/birds/*', BIRDS.slice(1))],
    ['the top level', each('/*')],
    ['the top level of a translation', each('/fi/*')],
    ['a manual', `${each('/manual/birds/*')} /manual/ch-01 /manual/ch-02 /manual/Int32Array /manual/Int16Array`],
    ['a host of manuals', each('https://docs.z.test/birds/*')],
    ['the resources of an API', each('/api/v1/*')],
    ['programs', each('/bin/*.php')],
    ['the tabs of a thing', each('/team/4/*', ['edit', 'members', 'billing', 'keys', 'roster', 'kit', 'logs', 'cups'])],
    ['selected templates', '/?task=send /?task=save /?page=imprint /?page=2'],
    ['parameter names', '/x /x?a=1 /x?b=1 /x?a=1&b=1'],
    ['sites', 'https://a1.test/ https://a2.test/ https://a1.test:81/ http://10.0.0.1/ http://11.0.0.1/'],
    ['what is no web URL', 'tel:1 tel:2 one two'],
  ])('keeps apart %s', (_, paths) => expect(dedupeUrls(urlsOf(paths))).toEqual(urlsOf(paths)));

  it('keeps routes out of the entries around them', () => {
    expect(templatesOf(`${each('/birds/*')} /birds/new /birds/page/2`)).toEqual([
      'z.test/birds/{name}',
      'z.test/birds/new',
      'z.test/birds/page/{id}',
    ]);
  });

  it('merges numbered shards', () => {
    expect(templatesOf('https://s1.z.test/4.png https://s22.z.test/5.png')).toEqual(['s{n}.z.test/{id}.png']);
  });

  it('shows letters in a template, and no control characters', () => {
    expect(templatesOf('/грачи /%1B%E2%80%AE')).toEqual(['z.test/грачи', 'z.test/%1B%E2%80%AE']);
  });

  it('reads a path of any depth', () => {
    expect(dedupeUrls([1, 2].map((id) => `${SITE}${'/a'.repeat(30_000)}/${id}`))).toHaveLength(1);
  });
});

describe('options', () => {
  it('widens with distance, but never across paths or selectors', () => {
    const paths = '/x?q=1 /x?q=1&page=2 /x?colour=1 /y?q=1 /x?do=list';
    expect([0, 1, 64].map((distance) => templatesOf(paths, { distance }).length)).toEqual([5, 4, 3]);
  });

  it('reads bare paths against base', () => {
    expect(groupUrls(['/n/1', `${SITE}/n/2`, '//n/3', '/n/1'], { base: SITE })).toEqual([
      { template: 'z.test/n/{id}', count: 3, members: ['/n/1', `${SITE}/n/2`, '/n/1'] },
      { template: 'z.test//n/{id}', count: 1, members: ['//n/3'] },
    ]);
  });

  it('takes any iterable', () => {
    expect(dedupeUrls(urlsOf('/1 /1#a /2').values(), { by: 'canonical' })).toEqual(urlsOf('/1 /2'));
  });

  it.each([{ by: 'host' }, { distance: -1 }, { distance: 1.5 }, { distance: 65 }, { base: 'z.test' }])(
    'refuses %o',
    (options) => expect(() => dedupeUrls([], options)).toThrow(`${Object.keys(options)[0]} must be`),
  );

  it('refuses one string for a list', () => expect(() => dedupeUrls(SITE)).toThrow('list of URLs'));
});

describe('on any list', () => {
  const segment = fc.constantFrom(
    ...BIRDS,
    ...[
      '7',
      '1999',
      'de',
      'docs',
      'tag',
      'edit',
      'a-1',
      'b-2',
      'c-3',
      'old-oak-12345',
      'a-b-c-d',
      'kQ3xZ9pLm2',
      'x.js',
    ],
  );
  const query = fc.constantFrom('', '', '?q=1', '?q=1&page=2', '?do=list', '?a&b&c', '#/1', '?%4');
  const path = fc.array(segment, { maxLength: 2 }).map((segments) => segments.join('/'));
  const url = fc.tuple(fc.constantFrom('/', '/birds/', '/9/'), path, query).map((parts) => SITE + parts.join(''));
  const junk = fc.string({ unit: 'binary' });
  const entry = fc.oneof(
    { arbitrary: url, weight: 12 },
    junk,
    junk.map((text) => `${SITE}/${text}`),
  );
  const list = fc.array(entry, { maxLength: 150, size: 'max' });
  const options = fc.record(
    { by: fc.constantFrom('shape', 'canonical'), distance: fc.nat(30), base: fc.constant(SITE) },
    { requiredKeys: [] },
  );
  const holds = (check) => fc.assert(fc.property(list, options, check), { seed: 20, numRuns: 150 });

  it('is idempotent', () =>
    holds((urls, options) => {
      const kept = dedupeUrls(urls, options);
      expect(dedupeUrls(kept, options)).toEqual(kept);
    }));

  it('keeps a subsequence of the input', () =>
    holds((urls, options) => {
      let from = 0;
      for (const url of dedupeUrls(urls, options)) {
        from = urls.indexOf(url, from) + 1;
        expect(from).toBeGreaterThan(0);
      }
    }));

  it('puts every URL in one group, whose first member is kept', () =>
    holds((urls, options) => {
      const groups = groupUrls(urls, options);
      expect(groups.flatMap(({ members }) => members).sort()).toEqual(urls.toSorted());
      expect(groups.map(({ members }) => members[0])).toEqual(dedupeUrls(urls, options));
    }));

  it('leaves a canonical URL as it is', () =>
    holds((urls) => {
      const canonical = urls.map(canonicalUrl);
      expect(canonical.map(canonicalUrl)).toEqual(canonical);
    }));
});
