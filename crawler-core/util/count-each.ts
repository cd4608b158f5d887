/** Returns how often each item occurs, in the order of first occurrence. */
export function countEach<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Returns how many of the holders have each item. */
export function countHolders<Holder, Item>(
  holders: Holder[],
  itemsOf: (holder: Holder) => Iterable<Item>,
): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const holder of holders) {
    const items = itemsOf(holder);
    for (const item of items instanceof Set ? items : new Set(items)) counts.set(item, (counts.get(item) ?? 0) + 1);
  }
  return counts;
}
