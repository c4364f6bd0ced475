// Compiling Python is most of a start. The first one keeps what it compiled, for the later ones.

import { pack } from "./pack.js";

const HOME = new URL(".", import.meta.url);
const CACHE = `companion-bytecode ${HOME}`;

export class Bytecode {
  // Named after the sources, so that bytecode of another version is never run.
  constructor(digest) {
    this.key = new URL(`bytecode-${digest}`, HOME).href;
  }

  async read() {
    try {
      return await (await caches.match(this.key, { cacheName: CACHE }))?.arrayBuffer();
    } catch (error) {
      console.warn(error);
    }
  }

  async keep(FS) {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) if (request.url !== this.key) await cache.delete(request);
    await cache.put(this.key, new Response(pack(FS, compiledFiles(FS))));
  }
}

export function compiledFiles(FS, folder = "/lib") {
  return FS.readdir(folder).filter((name) => !name.startsWith(".")).flatMap((name) => {
    const path = `${folder}/${name}`;
    if (name.endsWith(".pyc")) return [path];
    return !name.endsWith(".py") && FS.isDir(FS.stat(path).mode) ? compiledFiles(FS, path) : [];
  });
}
