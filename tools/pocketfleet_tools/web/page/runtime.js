// MicroPython, with the game on its file system.

import { fetchDeflated } from "./deflated.js";
import { loadMicroPython } from "./micropython.js";

const NEWLINE = 10;

/** Each path with its bytes. A line of JSON has their lengths, and the bytes follow in a row. */
async function fetchFiles() {
  const packed = new Uint8Array(await (await fetchDeflated("game.bin")).arrayBuffer());
  let end = packed.indexOf(NEWLINE) + 1;
  const lengths = JSON.parse(new TextDecoder().decode(packed.subarray(0, end)));
  return Object.entries(lengths).map(([path, length]) => {
    end += length;
    return [path, packed.subarray(end - length, end)];
  });
}

/** Resolves to `backend/handheld.py`, whose `import page` gets this `page`. */
export async function loadGame(page, print) {
  const [python, files] = await Promise.all([loadMicroPython({ stdout: print }), fetchFiles()]);
  const folders = new Set(files.map(([path]) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, bytes] of files) python.FS.writeFile(`/${path}`, bytes);
  python.registerJsModule("page", page);
  return python.pyimport("pocketfleet_tools.web.backend.handheld");
}
