// Many files as one: the index's length in four bytes, the index as JSON ([path, size] each), the contents.

// Python trusts bytecode only if its source has the time that it had when it was compiled.
const WRITTEN = Date.UTC(2020, 0);

// Returns the number of files.
export function unpack(FS, buffer) {
  let at = 4 + new DataView(buffer).getUint32(0, true);
  const folders = new Set();
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, at - 4)));
  for (const [path, size] of index) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    const file = FS.open(path, "w");
    FS.write(file, new Uint8Array(buffer, at, size), 0, size, 0, true); // true: keep the bytes, no copy
    FS.close(file);
    FS.utime(path, WRITTEN, WRITTEN);
    at += size;
  }
  return index.length;
}

export function pack(FS, paths) {
  const contents = paths.map((path) => FS.readFile(path));
  const index = new TextEncoder().encode(JSON.stringify(paths.map((path, at) => [path, contents[at].length])));
  return new Blob([Uint32Array.of(index.length), index, ...contents]);
}
