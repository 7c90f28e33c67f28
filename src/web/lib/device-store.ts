import { createStore, get, update, type UseStore } from 'idb-keyval';

const longestWait = 2000;
const open = () => createStore('keyval-store', 'keyval');
let store = open();

function within<T>(work: Promise<T>): Promise<T> {
  return Promise.race([
    work,
    new Promise<never>((_, reject) =>
      setTimeout(() => reject(new Error('IndexedDB is silent')), longestWait),
    ),
  ]);
}

/** Safari drops the connection of a page that was in the background, and then fails or never answers. */
async function reopening<T>(work: (store: UseStore) => Promise<T>): Promise<T> {
  try {
    return await within(work(store));
  } catch {
    store = open();
    return within(work(store));
  }
}

export const readStored = <T>(key: string) => reopening((opened) => get<T>(key, opened));

/** In one transaction, so that tabs never overwrite each other. `edit` may run twice. */
export const changeStored = <T>(key: string, edit: (stored: T | undefined) => T) =>
  reopening((opened) => update(key, edit, opened));

/** Otherwise a browser that is short of space may clear entries that have not been sent. */
export function askToPersist(): void {
  if (isSecureContext) navigator.storage.persist().catch(() => {});
}
