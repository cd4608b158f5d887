/** Shares one resource among concurrent users. It is opened for the first, and closed after the last. */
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
