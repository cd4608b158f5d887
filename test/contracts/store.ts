// What every Store must do. Run against SQLite, and against Dexie in each browser.
import { expect, test } from 'vitest';
import { byId, scan } from '../../crawler-core/model/tables.ts';

const numbered = (...ids) => byId(ids.map((id) => ({ id, url: `http://a.test/${id}` })));
const idsOf = (rows) => rows.map(({ id }) => id);

/** `open()` gives an empty store, and `store.reopen()` the same one as a new process would find it. */
export function storeContract(open, unstorable = { id: { not: 'a key' } }) {
  test('gives back the rows that exist, whole', async () => {
    const store = await open();
    const row = { id: 1, url: "http://a.test/'; DROP TABLE links; --", links: [[2, '', '长城 "𝄞"\n\u0000', 3, 'a']] };
    await store.write({ links: byId([row]) });
    expect(await store.get('links', [7, 1])).toEqual([row]);
    expect(await store.get('visits', [1])).toEqual([]);
    expect(await store.get('links', [])).toEqual([]);
  });

  test('replaces and deletes rows of several tables in one write', async () => {
    const store = await open();
    await store.write({ tasks: numbered(1, 2), visits: numbered(1) });
    await store.write({
      tasks: new Map([
        [1, undefined],
        [9, undefined],
      ]),
      visits: byId([{ id: 1, url: 'new' }]),
    });
    expect(idsOf(await store.list('tasks', 10))).toEqual([2]);
    expect(await store.list('visits', 10)).toEqual([{ id: 1, url: 'new' }]);
  });

  test('keeps nothing of a write that fails', async () => {
    const store = await open();
    await expect(store.write({ tasks: numbered(1), visits: byId([unstorable]) })).rejects.toThrow();
    expect(await store.list('tasks', 10)).toEqual([]);
  });

  test('lists numbers in numeric order, from zero or from past a key', async () => {
    const store = await open();
    await store.write({ links: numbered(10, 0, 9, 100) });
    expect(idsOf(await store.list('links', 3))).toEqual([0, 9, 10]);
    expect(idsOf(await store.list('links', 3, 0))).toEqual([9, 10, 100]);
    expect(await store.list('links', 3, 100)).toEqual([]);
  });

  test('lists texts by code unit, and keeps apart keys that look like numbers', async () => {
    const store = await open();
    await store.write({ seen: byId(['b', 'B', '10', '9', '1e1', 'é'].map((id) => ({ id }))) });
    expect(idsOf(await store.list('seen', 10))).toEqual(['10', '1e1', '9', 'B', 'b', 'é']);
  });

  test('scans a table of several batches', async () => {
    const store = await open();
    const ids = Array.from({ length: 1234 }, (_, index) => index);
    await store.write({ visits: numbered(...ids.toReversed()) });
    const scanned = [];
    for await (const rows of scan(store, 'visits')) scanned.push(...idsOf(rows));
    expect(scanned).toEqual(ids);
  });

  test('gives the settings as they were last written, and none once they are cleared', async () => {
    const store = await open();
    const read = async () => (await store.get('settings', ['crawl'])).map(({ options }) => options.delayMs);
    for (const delayMs of [1, 2]) {
      await store.write({ settings: byId([{ id: 'crawl', options: { delayMs } }]) });
      expect(await read()).toEqual([delayMs]);
    }
    const failing = { settings: byId([{ id: 'crawl', options: { delayMs: 3 } }]), visits: byId([unstorable]) };
    await expect(store.write(failing)).rejects.toThrow();
    expect(await read()).toEqual([2]);
    await store.clear('settings');
    expect(await read()).toEqual([]);
  });

  test('clears one table, and keeps the rest when opened again', async () => {
    const store = await open();
    await store.write({ tasks: numbered(1), visits: numbered(2) });
    await store.clear('tasks');
    const reopened = await store.reopen();
    expect(await reopened.list('tasks', 10)).toEqual([]);
    expect(idsOf(await reopened.list('visits', 10))).toEqual([2]);
  });
}
