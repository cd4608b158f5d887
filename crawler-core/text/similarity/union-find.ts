/** Disjoint sets of numbers. A number takes memory only once it has been joined to another. */
export class UnionFind {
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

  /** Returns false if the two were already in one set. */
  join(a: number, b: number): boolean {
    if (this.together(a, b)) return false;
    this.#parents.set(this.rootOf(b), this.rootOf(a));
    return true;
  }
}
