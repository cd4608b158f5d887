import { expect, test } from 'vitest';
import { SqliteStore } from '../../../companion/ports/sqlite-store.ts';
import { SeenUrls } from '../../../crawler-core/crawl/record/seen-urls.ts';
import { WriteBuffer } from '../../../crawler-core/crawl/record/write-buffer.ts';

test('URLs that memory has forgotten are recalled from the store', async () => {
  const store = await SqliteStore.open(':memory:');
  const buffer = new WriteBuffer(store, { id: 'crawl', nextUrlId: 1 }, new SeenUrls({ plain: 3, others: 3 }));
  for (let urlId = 1; urlId <= 20; urlId++) {
    buffer.see({ id: `url ${urlId}`, urlId, asked: [] });
    await buffer.flush();
  }
  expect(buffer.seen('url 1')).toBeUndefined();
  await buffer.recall(['url 1', 'never seen']);
  expect([buffer.seen('url 1')?.urlId, buffer.seen('never seen')]).toEqual([1, undefined]);
  store.close();
});

test('each of many URLs keeps its own row, plain or not', () => {
  const seen = new SeenUrls();
  const sorts = [{ asked: [] }, { asked: ['visit'] }, { asked: ['sitemap'] }, { asked: ['visit'], lead: 'text' }];
  const rowOf = (n, turn) => ({ id: `https://a.test/${n}`, urlId: n + 1, ...sorts[(n + turn) % sorts.length] });
  for (const turn of [0, 1]) {
    const rows = Array.from({ length: 5000 }, (_, n) => rowOf(n, turn));
    for (const row of rows) seen.set(row);
    expect(rows.map(({ id }) => seen.get(id))).toEqual(rows);
  }
  expect(seen.get('https://a.test/5000')).toBeUndefined();
});
