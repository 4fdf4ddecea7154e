// Exporting and importing the simulator's .nvm files.

import { fromHex, toHex } from "./hex.js";
import { notify } from "./messages.js";
import { NOT_KEPT, NVM_BYTES } from "./storage.js";

async function readSave(file, faultIn) {
  if (file.size !== NVM_BYTES) {
    throw new Error(`it has ${file.size} bytes, and a save has ${NVM_BYTES}`);
  }
  const nvm = toHex(new Uint8Array(await file.arrayBuffer()));
  const fault = faultIn(nvm);
  if (fault) throw new Error(fault);
  return nvm;
}

export function offerSaveFiles(flash, faultIn, restart) {
  const chooser = document.getElementById("chooser");
  document.getElementById("export").onclick = () => {
    const href = URL.createObjectURL(new Blob([fromHex(flash.nvm)]));
    Object.assign(document.createElement("a"), { href, download: flash.name }).click();
  };
  document.getElementById("import").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (!file) return;
    chooser.value = ""; // so that the same file can be chosen again
    try {
      const nvm = await readSave(file, faultIn);
      const question = `Replace this handheld's match, records and settings with ${file.name}?`;
      if (!(flash.isBlank() || confirm(question))) return;
      flash.write(nvm);
      notify(`${file.name} is imported. ${flash.kept ? "" : NOT_KEPT}`);
      restart();
    } catch (error) {
      notify(`${file.name} was not imported: ${error.message}. Nothing has changed.`);
    }
  };
}
