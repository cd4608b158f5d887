// Shows that finding duplicates is linear: 100,000 pages should take at most 12 times as long as 10,000.
// It also measures how many rewrites are found. Usage: node test/bench/duplicates.mjs
import { importSource } from './source.mjs';

const { auditsFor, Editions, Template } = await importSource(
  'crawler-core/audits/all.ts',
  'crawler-core/profile/editions.ts',
  'crawler-core/profile/template.ts',
);

const KINDS = ['duplicate', 'near-duplicate', 'doorway'];

const MOST_GROWTH = 12;
const ROUNDS = 2;
const REWRITES = 1000;

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return (Math.imul(mixed ^ (mixed >>> 14), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

const latin = (n) =>
  String(n).replace(/\d/g, (digit) => ['ba', 'ce', 'di', 'fo', 'gu', 'la', 'me', 'ni', 'po', 'ru'][digit]);
const han = (n) => String.fromCharCode(0x4e00 + (n % 3001), 0x4e00 + ((n * 7) % 2999));
const [LATIN, HAN] = [latin, han].map((spell) => Array.from({ length: 30_000 }, (_, n) => spell(n)));

/** Paragraphs of 50 words, as frequent as Zipf's law has them. A share of them is `changed`, in places that `n` picks. */
function textOf(seed, { paragraphs = 6, changed = 0, n = 0, words = LATIN } = {}) {
  const [random, other] = [randomFrom(seed), randomFrom(-1 - n)];
  const word = () => {
    const rank = Math.floor(words.length ** random()) - 1;
    return words[other() < changed ? Math.floor(other() * words.length) : rank];
  };
  return Array.from({ length: paragraphs }, () => Array.from({ length: 50 }, word).join(words === HAN ? '' : ' '));
}

const [FOOTER, TERMS, PITCH] = [1, 4, 2].map((paragraphs) => textOf(9e6 + paragraphs, { paragraphs }));

function contentOf(title, text) {
  const blocks = [[title, 'heading'], ...[...text, ...FOOTER].map((paragraph) => [paragraph, 'text'])];
  return { title, canonical: null, language: '', blocks, tags: [], outside: [] };
}

/** Of 20 pages, one is a copy and one a rewrite. Two more go into buckets that grow with the site. */
function pageOf(n) {
  if (n % 20 === 1) return contentOf(latin(n - 1), textOf(n - 1));
  if (n % 20 === 3) return contentOf(latin(n - 1), textOf(n - 1, { changed: 0.1, n }));
  if (n % 20 === 4) return contentOf(latin(n), [...textOf(n, { paragraphs: 1 }), ...TERMS]);
  const town = `z${latin(n)}`;
  if (n % 20 === 5)
    return contentOf(
      town,
      PITCH.map((paragraph) => `${town} ${paragraph} ${town}`),
    );
  return contentOf(latin(n), textOf(n));
}

/** Pages are kept as JSON, as a store keeps them. */
async function judge(rows) {
  const recordOf = (id) => ({
    id,
    url: `https://a.example/${id}`,
    visit: { url: `https://a.example/${id}` },
    served: {},
    shown: { content: JSON.parse(rows[id]) },
  });
  // Processor time, as the clock also counts what other programs do on a shared machine.
  const start = process.cpuUsage();
  const template = new Template(rows.slice(0, 40).map((row) => JSON.parse(row)));
  const options = { disabled: ['borrowed-text'], thresholds: {}, rewrite: [], startUrls: [] };
  const site = { kinds: KINDS, options, templateOf: () => template, editions: new Editions({ options }) };
  const judges = auditsFor(KINDS).flatMap((audit) => (audit.unmasks ? [] : audit.judge(site)));
  for (const id of rows.keys()) {
    const record = recordOf(id);
    for (const { page } of judges) page(record);
  }
  const load = async (ids) => ids.map(recordOf);
  const found = (await Promise.all(judges.map(({ end }) => end(load)))).flat();
  const { user, system } = process.cpuUsage(start);
  const count = (kind) => found.filter((verdict) => verdict.kind === kind).length;
  return { seconds: (user + system) / 1e6, count };
}

const rowsOf = (length, page) => Array.from({ length }, (_, n) => JSON.stringify(page(n)));

for (const [script, words] of Object.entries({ Latin: LATIN, Chinese: HAN })) {
  for (const paragraphs of [2, 6]) {
    for (const oneIn of [10, 5]) {
      const page = (n) => contentOf(latin(n >> 1), textOf(n >> 1, { paragraphs, words, n, changed: (n % 2) / oneIn }));
      const { count } = await judge(rowsOf(2 * REWRITES, page));
      console.log(
        `${script}, ${50 * paragraphs} words, 1 in ${oneIn} changed: ${count('near-duplicate')} of ${REWRITES} found`,
      );
    }
  }
}

const long = rowsOf(100_000, pageOf);
let [small, large] = [Infinity, { seconds: Infinity }];
for (let round = 0; round < ROUNDS; round++) {
  // Ten short runs last as long as the long one, so both meet as much noise and garbage collection.
  let seconds = 0;
  for (let run = 0; run < 10; run++) seconds += (await judge(long.slice(0, 10_000))).seconds;
  small = Math.min(small, seconds / 10);
  const longRun = await judge(long);
  if (longRun.seconds < large.seconds) large = longRun;
}
const growth = large.seconds / small;
console.log(
  `10,000 pages in ${small.toFixed(2)} s, 100,000 in ${large.seconds.toFixed(2)} s (${growth.toFixed(1)} times)`,
);
for (const kind of KINDS) console.log(`${kind}: ${large.count(kind)}, of 5000 planted`);
if (growth > MOST_GROWTH) process.exitCode = 1;
