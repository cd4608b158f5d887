/** Lends one resource to any number of users: opened for the first, closed after the last, never two at once. */
export function refCounted<Resource>(
  open: () => Resource | Promise<Resource>,
  close: (resource: Resource) => Promise<unknown>,
): <Result>(work: (resource: Resource) => Promise<Result>) => Promise<Result> {
  let users = 0;
  let opened: Promise<Resource>;
  let closed: Promise<unknown> = Promise.resolve();
  return async (work) => {
    if (users++ === 0) opened = closed.then(open);
    try {
      return await work(await opened);
    } finally {
      if (--users === 0) {
        closed = opened.then(close).catch(() => {});
        await closed;
      }
    }
  };
}
