import { MemoryStore } from '../../crawler-core/model/memory-store.ts';
import { storeContract } from '../contracts/store.ts';

storeContract(
  () => {
    const store = new MemoryStore();
    return Object.assign(store, { reopen: () => store });
  },
  { id: 1, url: Symbol('no data') },
);
