/** Union-find over numbers. It holds only those that were joined. */
export class Clusters {
  readonly #parents = new Map<number, number>();

  rootOf(item: number): number {
    let root = item;
    for (let parent = this.#parents.get(root); parent !== undefined; parent = this.#parents.get(root)) {
      const next = this.#parents.get(parent) ?? parent;
      this.#parents.set(root, next);
      root = next;
    }
    return root;
  }

  together(a: number, b: number): boolean {
    return this.rootOf(a) === this.rootOf(b);
  }

  /** Says whether they were apart. */
  join(a: number, b: number): boolean {
    if (this.together(a, b)) return false;
    this.#parents.set(this.rootOf(b), this.rootOf(a));
    return true;
  }

  /** Those of two or more. */
  list(): number[][] {
    const byRoot = new Map<number, number[]>();
    for (const item of this.#parents.keys()) {
      const root = this.rootOf(item);
      const members = byRoot.get(root) ?? [root];
      byRoot.set(root, members);
      members.push(item);
    }
    return [...byRoot.values()];
  }
}
