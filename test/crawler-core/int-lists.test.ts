import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idListsFor } from '../../crawler-core/util/int-lists.ts';

test.each([1000, 2_000_000])('among %i ids, each list comes back as it was set', (count) => {
  const anyId = fc.integer({ min: 0, max: count - 1 });
  const property = fc.property(fc.array(fc.tuple(anyId, fc.array(anyId))), anyId, (entries, other) => {
    const lists = idListsFor(count);
    for (const [id, ids] of entries) lists.set(id, ids);
    const expected = new Map([[other, []], ...entries]);
    for (const [id, ids] of expected) expect([...lists.of(id)]).toEqual(ids);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
