// The files of the data folder, kept in IndexedDB. Each has a revision, so that tabs cannot
// overwrite each other, and a change is reported only once the browser has committed it.

const settled = (request, event) => new Promise((resolve, reject) => {
  request[event] = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error ?? new Error("aborted"));
});

/** A connection is not kept, since a browser may drop one while the page is in the background. */
async function inTransaction(mode, work) {
  const opening = indexedDB.open("wordsieve", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await settled(opening, "onsuccess");
  try {
    const transaction = database.transaction("files", mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction.objectStore("files")), settled(transaction, "oncomplete")]);
    return result;
  } finally {
    database.close();
  }
}

const read = async (files, name) => (await settled(files.get(name), "onsuccess")) ?? { revision: 0, bytes: null };

/** A file's `bytes`, or null if there is none; and its `revision`. */
export const load = (name) => inTransaction("readonly", (files) => read(files, name));

/** Returns false, and stores nothing, if the file is no longer at that revision. */
export const save = (name, bytes, revision) => inTransaction("readwrite", async (files) => {
  if ((await read(files, name)).revision !== revision) return false;
  files.put({ revision: revision + 1, bytes }, name);
  return true;
});
