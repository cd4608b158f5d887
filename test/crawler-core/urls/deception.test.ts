// Every URL here is only a string: the judge makes no request.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isShortener, judgeLink, mayDeceive, unwrap } from '../../../crawler-core/urls/deception/index.ts';
import { mixesScripts } from '../../../crawler-core/urls/deception/scripts.ts';

const page = 'https://www.harbourpost.org/news/';
const trickOf = (url, text, more, lists) => judgeLink({ url, text, page, ...more }, lists)?.trick;
const viaGoogle = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}`;
const viaOutlook = (url) => `https://eur02.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05`;

describe('link text', () => {
  it.each([
    ['https://quaybank.com/signin', 'https://crook.test/signin'],
    ['quaybank.co.uk', 'https://crook.test/'],
    ['QuayBank.com', 'https://quaybank.test/'],
    ['quaybank.de', 'http://203.0.113.9/'],
    ['quaybank.io/signin', 'https://crook.test/'],
    ['→ (www.quaybank.io).', 'https://crook.test/'],
    ['ｑｕａｙｂａｎｋ．ｃｏｍ', 'https://crook.test/'],
    ['quay\u00adbank.c\u2060om', 'https://crook.test/'],
    ['\u202emoc.knabyauq', 'https://crook.test/'],
    ['https://quaybank.com/sig…', 'https://crook.test/'],
    ['https://quaybank.com', 'https://crook.test/quaybank.com'],
    ['Sign in at https://paypal.com', 'https://crook.test/'],
    ['paypal.com', 'https://paypal.tk/'],
    ['paypal.com', 'https://crook.test/?next=https://paypal.com/'],
    ['https://kai.github.io/', 'https://noor.github.io/'],
    ['http://127.0.0.1:7001/', 'http://127.0.0.1:7002/'],
    ['google.com', viaGoogle('https://crook.test/')],
    ['quaybank.com', viaOutlook('https://crook.test/')],
    ['https://quaybank.com/', `${page}signin`],
    ['https://www.paypal.com/signin', `${page}pp/`],
    ['www.paypal.com', `${page}pp/`],
    ['www.quaybank.com', 'https://www.quaybenk.com/'],
    ['www.quaybank.com', 'https://www.quaybannk.com/login'],
    ['www.quaybank.com', 'https://myquaybank.com/'],
    ['www.quaybank.com', 'https://quaybank-secure.com/'],
    ['www.quaybank.com', 'https://quaybanking.tk.test/'],
    ['www.quaybank.com', 'https://id-check.quaybank.net/'],
    ['www.netflix.com', 'https://netflixgifts.com/'],
    ['www.paypal.de', 'https://paypalkunden.de/'],
    ['https://www.quayba…', 'https://crook.test/'],
    ['https://www.quay…nk.com/pay', 'https://crook.test/'],
    ['https://quaybank.org…', 'https://quaybank.org.crook.test/'],
    ['www.quaybank.de...', 'https://www.quaybank.de-kunden.test/'],
    ['ᴡᴡᴡ.ǫᴜᴀʏʙᴀɴᴋ.ᴄᴏᴍ', 'https://crook.test/'],
    ['quaybank.c\u043em', 'https://crook.test/'],
    ['quaybank.com', 'https://urldefense.com/v3/__https://crook.test/*a__;Iw!!Ab$'],
  ])('%s belies %s', (text, url) => expect(trickOf(url, text)).toBe('text-mismatch'));

  it.each([
    ...['NOTES.md', 'build.sh', 'main.rs', 'java.net', 'System.IO', 'ASP.NET', 'os.path', 'user.name', 'Makefile.am'],
    ...['10.2.0.1', 'kai@quaybank.com', 'Our review of quaybank.com', 'org.junit.Test', 'setup.py/setup.cfg', ''],
  ])('%s is no address', (text) => expect(trickOf('https://elsewhere.test/', text)).toBeUndefined());

  it.each([
    ['docs.quay.org', 'https://wiki.quay.org/'],
    ['google.com', 'https://www.google.de/'],
    ['quay.org', 'https://quay.io/'],
    ['twitter.com/kai', 'https://x.com/kai'],
    ['quay.com', 'https://quay.com:8443/'],
    ['www.quay.co…', 'https://www.quay.company/'],
    ['docs.quay.org', 'https://quay.readthedocs.io/'],
    ['https://quay.org/pub/kit.zip', 'https://files.uni.test/quay/pub/kit.zip'],
    ['https://quay.org/', 'https://web.archive.org/web/2019/https://quay.org/'],
    ['Amazon.com', 'https://en.wikipedia.org/wiki/Amazon_(company)'],
    ['config.example', 'https://code.test/kit/config.example'],
    ['go.test', 'https://gotest.org/'],
    ['quaybank.com', `${page}quaybank-reviewed`],
    ['https://quaybank.com/', 'https://www.harbourpost.org/go/41'],
    ['paypal.com', 'https://bit.ly/3kQx'],
    ['quaybank.com', 'https://quay.us4.list-manage.com/track/click?u=1'],
    ['quaybank.com', 'https://click.letters.test/c/8f3a91'],
    ['quaybank.com', viaOutlook(viaGoogle('https://quaybank.com/'))],
    [viaGoogle('https://quay.org/'), viaGoogle('https://quay.org/')],
    ['www.tidetabels.org', 'https://tidetables.org/'],
    ['www.tidetbles.org', 'https://tidetables.org/'],
    ['www.tide-tables.org', 'https://tidetables.org/'],
    ['wwwtidetables.org', 'https://www.tidetables.org/'],
    ['www.ferry.org', 'https://ferrytimes.com/'],
    ['www.ferrytimes.org', 'https://ferry.org/'],
    ['www.quay.org', 'https://docs.quay.com/'],
    ['https://kailund.net/', `${page}by/kai`],
    ['www.facebook.com/kai', `${page}www.facebook.com/kai`],
    ['https://www.quayba…', 'https://www.quaybank.com/'],
    ['https://www.quay…nk.com/pay', 'https://www.quaybank.com/pay'],
    ['https://news.google…', 'https://news.google.com/'],
    ['www.quay.com…', 'https://www.quay.com.au/'],
    ['http://203.0…', 'http://203.0.113.9/'],
    ['ǫᴜᴀʏʙᴀɴᴋ.ᴄᴏᴍ', 'https://quaybank.com/'],
    ['paypal.com', 'https://url.emailprotection.link/?bX9f2'],
    ['quaybank.com', `https://scan.filter.test/u/${btoa('https://quaybank.com/')}`],
    ['quaybank.com', `https://scan.filter.test/?u=${encodeURIComponent(viaOutlook('https://quaybank.com/'))}`],
    ['quaybank.com', 'https://ads.test/c?to=https://count.test/r%3Fto%3Dhttps://quaybank.com/'],
    ['潮見表.com', 'https://shiomihyo.com/'],
    ['quaybank.com', 'mailto:kai@elsewhere.test'],
  ])('%s may open %s', (text, url) => expect(trickOf(url, text)).toBeUndefined());
});

describe('hosts', () => {
  it.each([
    ['https://quaybank.com@crook.test/', 'userinfo', 'quaybank.com'],
    ['https://www.paypal.com%2Fsignin:x@crook.test/', 'userinfo', 'www.paypal.com'],
    ['https://аррӏе.com/', 'look-alike', 'apple.com'],
    ['https://ᴘᴀʏᴘᴀʟ.com/', 'look-alike', 'paypal.com'],
    ['https://ɡօօɡӏе.com/', 'look-alike', 'google.com'],
    ['https://τωιττεг.com/', 'look-alike', 'twitter.com'],
    ['https://paypa1.test/', 'look-alike', 'paypal.com'],
    ['https://rnicrosoft.test/', 'look-alike', 'microsoft.com'],
    ['https://nétflix.test/', 'look-alike', 'netflix.com'],
    ['https://harb0urpost.org/', 'look-alike', 'harbourpost.org'],
    ['https://quаybank.test/', 'mixed-scripts', undefined],
    ['https://paypal.com.crook.test/', 'embedded-domain', 'paypal.com'],
    ['https://id.apple.com-verify.test/', 'embedded-domain', 'apple.com'],
    ['https://quaybank.com.crook.test/', 'embedded-domain', 'quaybank.com'],
    ['https://harbourpost.org.crook.test/', 'embedded-domain', 'harbourpost.org'],
    ['https://gooogle.test/', 'misspelling', 'google.com'],
    ['https://amzaon.test/', 'misspelling', 'amazon.com'],
    ['https://netflx.test/', 'misspelling', 'netflix.com'],
    ['https://harbuorpost.org/', 'misspelling', 'harbourpost.org'],
    [viaGoogle('https://paypa1.test/'), 'look-alike', 'paypal.com'],
  ])('%s is %s', (url, trick, imitates) => {
    const deception = judgeLink({ url, page });
    expect([deception?.trick, deception?.imitates]).toEqual([trick, imitates]);
  });

  it.each([
    ...['paypay.ne.jp', 'finance.com', 'cloud.com', 'email.com', 'gitlab.com', 'amazone.de', 'dhi.com', 'goggle.com'],
    ...['amazon.com.au', 'google.co.jp', 'harbourpost.net', 'harbourport.org', 'harbour-post.org', 'пример.рф'],
    ...['www.quay.com.ezproxy.uni.test', 'quay.com.s3.amazonaws.com', 'kai:pw@z.test', 'kai.lund@z.test', '[::1]'],
  ])('%s is honest', (host) => expect(trickOf(`https://${host}/`)).toBeUndefined());

  it.each(['harbourpostt.org', 'harbourpost.org.pictures.test'])(
    '%s may hold the site’s files, but no page',
    (host) => {
      expect(trickOf(`https://${host}/7`, '', { isAsset: true })).toBeUndefined();
      expect(trickOf(`https://${host}/7.jpg`)).toBeUndefined();
      expect(trickOf(`https://${host}/7`)).toBeDefined();
    },
  );

  it('a script from a misspelt brand is reported', () => {
    expect(trickOf('https://gooogle.test/a.js', '', { isAsset: true })).toBe('misspelling');
  });

  it.each([
    ['quаy.test', true],
    ['κοшка.test', true],
    ['東京タワーへ.test', false],
    ['abc商店.test', false],
    ['서울大.test', false],
    ['почта-24.example', false],
  ])('%s mixes scripts: %s', (host, mixes) => expect(mixesScripts(host)).toBe(mixes));
});

describe('recorded redirects', () => {
  const redirectsTo = 'https://crook.test/';

  it('judge a short link by its end', () => {
    expect(judgeLink({ url: 'https://bit.ly/3kQx', text: 'quaybank.com', redirectsTo })).toEqual({
      trick: 'text-mismatch',
      destination: redirectsTo,
      imitates: 'quaybank.com',
      message: 'The link shows quaybank.com but leads to crook.test.',
      phrase: { key: 'deception.text-mismatch', values: ['crook.test', 'quaybank.com'] },
    });
    expect(trickOf('https://bit.ly/3kQx', 'bit.ly/3kQx', { redirectsTo })).toBeUndefined();
  });

  it('tell a site that moved from an open redirector', () => {
    expect(trickOf('https://quay.org/', 'quay.org', { redirectsTo })).toBeUndefined();
    expect(trickOf(`https://quay.org/out?u=${redirectsTo}`, 'quay.org', { redirectsTo })).toBe('text-mismatch');
  });
});

describe('lists', () => {
  it('trust a destination, but not whatever a trusted wrapper holds', () => {
    const lists = { trusted: ['*.Paypa1.test', 'google.com'] };
    expect(trickOf('https://www.paypa1.test/', 'quay.org', {}, lists)).toBeUndefined();
    expect(trickOf(viaGoogle('https://crook.test/'), 'quay.org', {}, lists)).toBe('text-mismatch');
  });

  it('protect trusted domains from imitation', () => {
    expect(trickOf('https://quaybаnk.com/', '', {}, { trusted: ['quaybank.com'] })).toBe('look-alike');
  });

  it('block a domain and its subdomains, even when trusted', () => {
    const lists = { blocked: ['https://crook.test/', ''], trusted: ['crook.test'] };
    expect(trickOf(viaGoogle('https://a.crook.test./'), '', {}, lists)).toBe('blocked');
    expect(trickOf('https://nocrook.test/', '', {}, lists)).toBeUndefined();
  });

  it('replace the imitated domains', () => {
    const lists = { imitated: ['quaybank.com'] };
    expect(trickOf('https://quaybnk.test/', '', {}, lists)).toBe('misspelling');
    expect(trickOf('https://paypa1.test/', '', {}, lists)).toBeUndefined();
  });
});

describe('redirectors', () => {
  const target = 'https://quay.test/a?b=1';
  const escaped = encodeURIComponent(target);

  it.each([
    `https://www.google.co.uk/url?sa=t&q=&url=${escaped}`,
    'https://www.google.com/amp/s/quay.test/a?b=1',
    `https://www.bing.com/ck/a?u=a1${Buffer.from(target).toString('base64url')}`,
    `https://r.search.yahoo.com/_ylt=A/RU=${escaped}/RK=2`,
    `https://l.facebook.com/l.php?u=${escaped}&h=AT0`,
    'https://urldefense.proofpoint.com/v2/url?u=https-3A__quay.test_a-3Fb-3D1&d=Dw',
    `https://urldefense.com/v3/__${target}__;!!Ab$`,
    `https://protect.checkpoint.com/v2/___${target}___.YzJ1`,
    `https://url.avanan.click/v2/r01/___${target.replace('//', '/')}___.YXAz`,
    `https://www.google.com/url?sa=t&q=tide+tables&url=${escaped}`,
    `https://protect2.fireeye.com/v1/url?k=1f&u=${escaped}`,
    `https://eu-west-1.protection.sophos.com/?d=quay.test&u=${btoa(target)}`,
    viaOutlook(viaGoogle(target)),
  ])('%s is unwrapped', (url) => expect(unwrap(url)).toBe(target));

  it.each([
    ['a*20b?c=1*2*top', '%+#', 'a%20b?c=1+2#top'],
    ['?q=**Bx*', '[[+]', '?q=[[+x]'],
    ['caf**A/*', 'é~', 'caf%C3%A9/~'],
    ['caf*/*', 'é~', 'caf%C3%A9/~'],
    ['**B**B', 'éèà', '%C3%A9%C3%A8%C3%A0'],
    ['a*b', '', 'a*b'],
  ])('Proofpoint’s %s is filled in with %s', (gapped, taken, path) => {
    const listed = Buffer.from(taken).toString('base64url');
    const url = `https://urldefense.com/v3/__https://quay.test/${gapped}__;${listed}!!Ab$`;
    expect(unwrap(url)).toBe(`https://quay.test/${path}`);
  });

  it.each([
    `https://www.google.com/search?q=${escaped}`,
    `https://google.crook.test/url?q=${escaped}`,
    viaGoogle('javascript:alert(1)'),
    'not a URL',
  ])('%s is left as it is', (url) => expect(unwrap(url)).toBe(url));

  it('keeps the whole of a target that a gateway left unescaped', () => {
    const whole = 'https://quay.test/a%2Fb?c=1+2&d=3#top';
    expect(unwrap(`https://link.edgepilot.com/s/4f/ca21?u=${whole}`)).toBe(whole);
  });

  it('knows short links', () => {
    const urls = ['https://t.co/x1', 'https://t.co/', 'https://t.co.crook.test/x1', 'x'];
    expect(urls.map(isShortener)).toEqual([true, false, false, false]);
  });
});

describe('on any input', () => {
  const piece = fc.constantFrom(
    'https://',
    'www',
    '.',
    '。',
    'com',
    'paypal',
    '@',
    '/',
    '%',
    'xn--',
    ' ',
    '\u200b',
    '…',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece }));
  const url = fc.oneof(
    text,
    fc.webUrl(),
    text.map((rest) => `https://${rest}`),
    text.map(viaGoogle),
  );
  const settings = { seed: 20, numRuns: 1000 };

  it('nothing throws', () => {
    const link = fc.record({ url, text, redirectsTo: url, page: url });
    const check = (link, entries) => {
      judgeLink(link, { trusted: entries, imitated: entries });
      isShortener(unwrap(link.url));
    };
    fc.assert(fc.property(link, fc.array(text, { maxLength: 2 }), check), settings);
  });

  it('text that is the link’s own URL changes no verdict', () => {
    const check = (url) => trickOf(url, url) === trickOf(url);
    fc.assert(fc.property(fc.webUrl({ withQueryParameters: true }), check), settings);
  });

  it('mayDeceive passes addresses and stops plain words', () => {
    expect(['quay.org', 'quay。org', 'Read on. Or not.'].map(mayDeceive)).toEqual([true, true, false]);
  });
});
