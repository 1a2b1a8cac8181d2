// Keeps the tutor's SQLite file in the browser. All of a site's tabs share it: each act runs inside
// an IndexedDB transaction, which one tab at a time may have, on the file as the last act left it.

const FORMAT = 1;
const SHELF = "store";

const asked = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Keeping {
  #database = null;
  #revision;
  #savedChanges;

  /** With no `name`, nothing is kept. `reopen` is called when the file has been replaced. */
  constructor(name, FS, path, reopen) {
    Object.assign(this, { name, FS, path, reopen });
    this.#savedChanges = this.#changes();
  }

  /** Whether this browser holds anyone's work. */
  get hasWork() {
    return Boolean(this.#revision);
  }

  /** Does `act`, whatever happens, and then says whether all work so far is kept. */
  async around(act) {
    let isDone = false;
    let fault;
    const once = () => {
      try {
        if (!isDone) act();
      } catch (error) {
        fault = error;
      }
      isDone = true;
    };
    const isKept = !this.name || (await this.#inTransaction(once).catch(() => (this.#database = null)));
    once();
    if (fault) throw fault;
    return Boolean(isKept);
  }

  async #inTransaction(act) {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(SHELF, "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const shelf = transaction.objectStore(SHELF);
    const stored = await asked(shelf.get("revision"));
    if (stored && stored !== this.#revision) {
      const file = await asked(shelf.get("file"));
      this.FS.writeFile(this.path, file);
      [this.#revision, this.#savedChanges] = [stored, this.#changes()];
      this.reopen();
    }
    act();
    const changes = this.#changes();
    if (changes === this.#savedChanges && stored === this.#revision) return true;
    const revision = `${Date.now()} ${Math.random()}`;
    shelf.put(this.FS.readFile(this.path), "file");
    shelf.put(revision, "revision");
    if (!(await ended)) return false;
    [this.#revision, this.#savedChanges] = [revision, changes];
    return true;
  }

  async #open() {
    const request = indexedDB.open(this.name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    const database = await asked(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** SQLite counts the changes to a file in its header. */
  #changes() {
    const [file, count] = [this.FS.open(this.path, "r"), new Uint8Array(4)];
    this.FS.read(file, count, 0, 4, 24);
    this.FS.close(file);
    return count.join();
  }
}
