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

/** Every database of the extension, as plain data. */
export const dumpDatabases = (page) =>
  page
    .evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const dump = {};
      for (const { name, version } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        dump[name] = { version, tables: {} };
        for (const table of database.objectStoreNames) {
          const store = database.transaction(table).objectStore(table);
          const { keyPath, autoIncrement } = store;
          const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
          const [keys, rows] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
          dump[name].tables[table] = { keyPath, autoIncrement, indexes, keys, rows };
        }
        database.close();
      }
      return JSON.stringify(dump);
    })
    .then(JSON.parse);

/** Replaces the extension's databases with those of a dump, without Dexie. */
export const restoreDatabases = (page, dump) =>
  page.evaluate(async (json) => {
    for (const [name, { version, tables }] of Object.entries(JSON.parse(json))) {
      // Both are asked for at once, so that the background cannot make the database anew in between.
      indexedDB.deleteDatabase(name);
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [table, { keyPath, autoIncrement, indexes, keys, rows }] of Object.entries(tables)) {
          const store = request.result.createObjectStore(table, { keyPath, autoIncrement });
          for (const index of indexes) store.createIndex(...index);
          for (const [place, row] of rows.entries()) store.put(row, keyPath ? undefined : keys[place]);
        }
      };
      await new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: resolve, onerror: () => reject(request.error) }),
      );
      request.result.close();
    }
  }, JSON.stringify(dump));
