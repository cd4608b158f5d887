import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import en from '../../../crawler-core/audits/generated-text/models/en.json' with { type: 'json' };
import { pairingOf } from '../../../crawler-core/audits/generated-text/punctuation.ts';
import { WordOrder } from '../../../crawler-core/audits/generated-text/word-order.ts';
import { ARTICLE, CHAIN } from '../../support/articles.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, framed } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const PAGE = 'https://a.test/page';
const inTags = (tag, texts) => texts.map((text) => `<${tag}>${text}</${tag}>`).join('');
const prose = (paragraphs) => inTags('p', paragraphs);

function crawl(body, onEveryPage = '', thresholds = {}) {
  const pages = { ...ARTICLES, '/page': framed('Notes', body) };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) => {
    const page = pages[new URL(url).pathname];
    return page && page + onEveryPage;
  });
  return crawlSite('https://a.test/', { transport, checks: 'all', thresholds });
}

const judge = async (body, onEveryPage = '', thresholds = {}) =>
  (await crawl(body, onEveryPage, thresholds)).findings.filter(({ kind }) => kind === 'generated-text');

const LANGUAGES = [
  { code: 'en', space: ' ', stop: '. ', keyword: 'cheap garden sheds', more: ['log cabins', 'sheds for sale'] },
  { code: 'ru', space: ' ', stop: '. ', keyword: 'пластиковые окна', more: ['окна на заказ', 'дешёвые двери'] },
  { code: 'zh', space: '', stop: '。', keyword: '搬家公司', more: ['特价机票', '北京租房'] },
];

describe.each(LANGUAGES)('in $code', ({ code, space, stop, keyword, more }) => {
  const [article, chain] = [ARTICLE[code], CHAIN[code]];
  const wordsIn = (text) => (space ? text.split(space) : text.match(/..?/g));
  const stuffed = (paragraphs, gap) =>
    paragraphs.map((text) =>
      wordsIn(text)
        .flatMap((word, place) => (place % gap === 3 ? [word, keyword] : word))
        .join(space),
    );
  const sentences = chain.flatMap((text) => text.split(/(?<=\. |。)/));

  test('a chain is reported, with its slips', async () => {
    const [finding] = await judge(prose(chain));
    expect(finding).toMatchObject({ url: PAGE, evidence: { sign: 'aimless', text: chain.slice(0, 3) } });
    expect(finding.evidence.strayMarks).toHaveLength(3);
  });

  test('sentences that start and stop anywhere are reported, with no bracket to go by', async () => {
    const words = wordsIn([...chain, ...article].join(space).replace(/[.。()（）”]/g, ''));
    const sentence = (number) => {
      const text = [0, 1, 2].flatMap((run) => words.slice(((3 * number + run) * 53) % (words.length - 5)).slice(0, 5));
      return (
        text
          .join(space)
          .toLowerCase()
          .replace(/^./, (letter) => letter.toUpperCase()) + stop
      );
    };
    const filler = [0, 4, 8, 12, 16].map((first) => [0, 1, 2, 3].map((place) => sentence(first + place)).join(''));
    const [{ evidence }] = await judge(prose(filler));
    expect(evidence).toMatchObject({ sign: 'aimless', strayMarks: [] });
    expect(evidence.derailed).toHaveLength(3);
    for (const text of evidence.derailed) expect(filler.join('')).toContain(text);
    expect(evidence.impossiblePairs).not.toHaveLength(0);
  });

  test('word salad is reported', async () => {
    const words = wordsIn([...article, ...chain].join(space).toLowerCase().replace(/\p{P}/gu, ''));
    const sentence = (number) =>
      Array.from({ length: 9 + ((number * 5) % 11) }, (_, place) => words[((number * 20 + place) * 101) % words.length])
        .join(space)
        .trim()
        .replace(/^./, (letter) => letter.toUpperCase()) + stop;
    const salad = [0, 4, 8, 12].map((first) => [0, 1, 2, 3].map((place) => sentence(first + place)).join(''));
    expect(await judge(prose(salad))).toMatchObject([{ evidence: { sign: 'aimless' } }]);
  });

  test('a stuffed article is reported, with its keyword', async () => {
    expect(await judge(prose(stuffed(article, 7)))).toMatchObject([
      { evidence: { sign: 'stuffing', keywords: [{ phrase: keyword }] } },
    ]);
  });

  test('a few keywords do not pass for the subject of a chain', async () => {
    expect(await judge(prose(stuffed(chain, 25)))).toMatchObject([{ evidence: { sign: 'aimless' } }]);
  });

  test('a list of keywords is reported', async () => {
    const list = Array.from({ length: 40 }, (_, place) => [keyword, ...more][place % 3]).join(', ');
    expect(await judge(prose([list]))).toMatchObject([{ evidence: { sign: 'keyword-list' } }]);
  });

  test('keywords in a few sentence frames are reported', async () => {
    const frames = {
      en: ['Order # today', 'Choose # or #'],
      ru: ['Закажите # сегодня', 'Лучшие # и #'],
      zh: ['找#就选#', '欢迎咨询#'],
    }[code];
    let turn = 0;
    const sentence = (place) =>
      frames[place % 2].replaceAll('#', () => [keyword, ...more][((turn++ * turn) % 5) % 3]) + stop;
    const patter = [7, 8, 9, 10].map((length) => Array.from({ length }, (_, place) => sentence(place)).join(''));
    expect(await judge(prose(patter))).toMatchObject([{ evidence: { sign: 'keyword-list' } }]);
  });

  test.each([
    ['an article', prose(article)],
    ['a digest of unrelated sentences', prose(sentences)],
    ['a list of teasers', prose(chain.map((text) => `${text}… <a href="/">Continue reading Notes</a>`))],
    ['a list of excerpts', prose(chain.map((text) => `${text} […]`))],
    ['a changelog', `<ul>${inTags('li', chain)}</ul>`],
    ['a glossary', `<dl>${article.map((text) => `<dt>${wordsIn(text)[1]}</dt><dd>${text}</dd>`).join('')}</dl>`],
    ['a table', `<table><tr>${inTags('td', sentences)}</table>`],
    ['an index', prose(wordsIn(article.join(space)).map((word, page) => `${word}, ${page}`))],
    ['a quoted sample', `<pre>${chain.join('\n')}</pre>`],
    ['verse', prose(chain.map((text) => text.replace(/.{18}/g, '$&<br>')))],
  ])('%s is honest', async (_name, body) => {
    expect(await judge(body)).toEqual([]);
  });
});

test('parallel entries of a manual are no list of keywords', async () => {
  const entries = ['nom', 'type', 'codage', 'format', 'dossier'].map(
    (what) => `Texte à afficher au lieu du symbole habituel pour chaque fichier choisi en fonction de son ${what}`,
  );
  expect(await judge(prose(entries))).toEqual([]);
});

test('a year may be one of the keywords, but a table of numbers is no list of them', async () => {
  const rows = (cell) => [0, 1, 2].map((row) => Array.from({ length: 20 }, (_, at) => cell(row + at)).join(', '));
  const keyword = (at) => `${['garden sheds', 'log cabins', 'cheap fences'][at % 3]} ${at % 4 ? 'sale' : '2031'}`;
  expect(await judge(prose(rows(keyword)))).toMatchObject([{ evidence: { sign: 'keyword-list' } }]);
  expect(await judge(prose(rows((at) => `rain gauge ${10 + at}`)))).toEqual([]);
});

test('sayings with their authors in brackets need not follow from each other', async () => {
  expect(await judge(prose(CHAIN.ru.map((text) => `${text} (Козьма Прутков)`)))).toEqual([]);
});

describe('word order', () => {
  const wordOrder = new WordOrder(en);

  test.each([
    ['The keeper of the lighthouse has painted the stairs.', 'The keeper of the has painted lighthouse stairs the.'],
    ['She baked a loaf, and it was good.', 'Loaf she a and It baked was good of.'],
    // Invented words are known by their endings.
    ['The glorpers were snarfling quibbly.', 'Quibbly the were glorpers the snarfling.'],
  ])('of “%s” is a writer’s', (sound, garbled) => {
    expect(wordOrder.score(sound).odds).toBeLessThan(0);
    expect(wordOrder.score(garbled).odds).toBeGreaterThan(1);
  });

  test('any text has a score, whatever was scored before', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), fc.string(), (text, other) => {
      const { odds } = wordOrder.score(text);
      wordOrder.score(other);
      expect(Number.isFinite(odds)).toBe(true);
      expect(wordOrder.score(text).odds).toBe(odds);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a quotation may end with a slash, or start with a space', () => {
  expect(pairingOf(['He said “ it is not so,” and left.'], true)).toEqual({ strays: [], longPairs: 1 });
  expect(pairingOf(['It is taken from the "Subject: " line.'], true).strays).toEqual([]);
  expect(pairingOf(['Leave out the "refs/tags/" prefix.'], true)).toEqual({ strays: [], longPairs: 0 });
});

test('the threshold decides how sure the model must be', async () => {
  expect(await judge(prose(CHAIN.en), '', { 'generated-text': 1 })).toEqual([]);
  expect(await judge(prose(CHAIN.en), '', { 'generated-text': 0.5 })).toHaveLength(1);
});

test('an article with a few typing errors is honest', async () => {
  const slips = 'Put the the loaf on a board, and It will keep for as long as your your family lets it.';
  expect(await judge(prose([...ARTICLE.en, slips, ...ARTICLE.en.map((text) => `Again: ${text}`)]))).toEqual([]);
});

test('words that are named in capitals are no word salad', async () => {
  const gates = 'An OR gate feeds the AND gate. The AS pin drives the A line, and the IS flag follows the TO signal.';
  expect(await judge(prose([gates, ...ARTICLE.en.slice(0, 3)]))).toEqual([]);
});

test('filler in the template is not held against each page', async () => {
  expect(await judge(prose(ARTICLE.en), prose(CHAIN.en))).toEqual([]);
});

test('another language is not judged, and the coverage says so', async () => {
  const german = ['Brot', 'Gebäck', 'Baguette', 'Fladenbrot'].map(
    (what) =>
      `Der Teig für das ${what} wird am Abend gemischt und ruht über Nacht. Am Morgen ist er doppelt so groß und kommt in den heißen Ofen, bis die Kruste braun ist.`,
  );
  const { findings, coverage } = await crawl(prose(german));
  expect(findings.filter(({ kind }) => kind === 'generated-text')).toEqual([]);
  expect(coverage.skipped).toContainEqual(expect.objectContaining({ reason: 'unjudged-language', count: 1 }));
});
