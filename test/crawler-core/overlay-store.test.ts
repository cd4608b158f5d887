import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../crawler-core/model/memory-store.ts';
import { OverlayStore } from '../../crawler-core/model/overlay-store.ts';
import { scan } from '../../crawler-core/model/tables.ts';
import { collect } from '../../crawler-core/report/read.ts';

const KEYS = Array.from({ length: 20 }, (_, id) => id);
const changes = fc.array(fc.tuple(fc.constantFrom(...KEYS), fc.option(fc.string())), { maxLength: 20 });
const apply = (store, step) =>
  step
    ? store.write({
        mentions: new Map(step.map(([id, details]) => [id, details === null ? undefined : { id, details }])),
      })
    : store.clear('mentions');
const contentsOf = async (store) => [
  await collect(scan(store, 'mentions', 3)),
  (await store.get('mentions', KEYS)).sort((a, b) => a.id - b.id),
];

test('an overlay reads like a changed copy, and leaves its base as it was', () =>
  fc.assert(
    fc.asyncProperty(changes, fc.array(fc.option(changes), { maxLength: 4 }), async (first, steps) => {
      const [base, copy] = [new MemoryStore(), new MemoryStore()];
      for (const store of [base, copy]) await apply(store, first);
      const [before, overlay] = [await contentsOf(base), new OverlayStore(base)];
      for (const step of steps) for (const store of [overlay, copy]) await apply(store, step);
      expect(await contentsOf(overlay)).toEqual(await contentsOf(copy));
      expect(await contentsOf(base)).toEqual(before);
    }),
    { seed: 1 },
  ));
