// Puts the files of a pack into Pyodide's file system. tutor/site/packing.py writes packs.

export const OWN = "/olympus";
export const LIBRARIES = "/libraries";

export function unpack(FS, buffer) {
  const bytes = new Uint8Array(buffer);
  const folders = new Set();
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(parent)) FS.mkdirTree(parent);
    folders.add(parent);
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}
