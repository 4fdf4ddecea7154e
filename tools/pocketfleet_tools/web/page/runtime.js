// MicroPython, with the game on its file system.

import { loadMicroPython } from "./micropython.js";

async function fetchFiles() {
  const response = await fetch("game.bin");
  if (!response.ok) throw new Error(`game.bin is missing (${response.status}).`);
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Resolves to `backend/handheld.py`, whose `import page` gets this `page`. */
export async function loadGame(page, print) {
  const [python, files] = await Promise.all([loadMicroPython({ stdout: print }), fetchFiles()]);
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, text] of Object.entries(files)) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    python.FS.writeFile(`/${path}`, bytes);
  }
  python.registerJsModule("page", page);
  return python.pyimport("pocketfleet_tools.web.backend.handheld");
}
