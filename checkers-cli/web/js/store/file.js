// The file that is open, kept in IndexedDB so that it outlasts a reload. It is only a convenience.

/** @import { OpenFile } from "../types.js" */

const [DATABASE, STORE, KEY] = ["checkers", "files", "open"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {(store: IDBObjectStore) => IDBRequest} use */
async function withStore(use) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const request = use(database.transaction(STORE, "readwrite").objectStore(STORE));
  database.close();
  return resultOf(request);
}

/** @param {OpenFile} file */
export const saveFile = (file) => withStore((store) => store.put(file, KEY)).catch(() => {});

/** @returns {Promise<OpenFile | undefined>} */
export const loadFile = () => withStore((store) => store.get(KEY)).catch(() => {});
