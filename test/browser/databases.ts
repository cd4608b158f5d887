/** The rows of one of the extension's tables, read from one of its pages. */
export const rowsOf = (page, database, table) =>
  page.evaluate(
    async ([database, table]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      // Opening a database that the extension has yet to make would make an empty one.
      if (!(await indexedDB.databases()).some(({ name }) => name === database)) return [];
      const opened = await done(indexedDB.open(database));
      return done(opened.transaction(table).objectStore(table).getAll()).finally(() => opened.close());
    },
    [database, table],
  );

export const putRow = (page, database, table, row) =>
  page.evaluate(
    async ([database, table, row]) => {
      const opened = await new Promise(
        (resolve) => (indexedDB.open(database).onsuccess = ({ target }) => resolve(target.result)),
      );
      const transaction = opened.transaction(table, 'readwrite');
      transaction.objectStore(table).put(row);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opened.close();
    },
    [database, table, row],
  );
