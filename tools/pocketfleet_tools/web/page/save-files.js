// Exporting and importing .nvm files, and bringing back a save that an import has replaced.

import { fromHex, toHex } from "./hex.js";
import { choiceButton, focusGame, notify } from "./messages.js";
import { NOT_KEPT, NVM_BYTES } from "./storage.js";

const MOST_REPLACED = 3;
const NO_ROOM = "Storage is full, so the save that it replaced has been downloaded.";

export function exportSave(flash, summarise) {
  if (summarise(flash.nvm).isBlank) {
    notify("Nothing is saved yet, so there is nothing to export.");
    return;
  }
  const href = URL.createObjectURL(new Blob([fromHex(flash.nvm)]));
  Object.assign(document.createElement("a"), { href, download: flash.name }).click();
}

async function readSave(file, summarise) {
  if (file.size !== NVM_BYTES) {
    throw new Error(`it has ${file.size} bytes, and a save has ${NVM_BYTES}`);
  }
  const nvm = toHex(new Uint8Array(await file.arrayBuffer()));
  const { fault } = summarise(nvm);
  if (fault) throw new Error(fault);
  return nvm;
}

export function offerSaveFiles(flash, summarise, restart) {
  const chooser = document.getElementById("chooser");

  /** The saves to hold on to if this one takes over, latest first. */
  function displacedBy(nvm) {
    const saves = new Set([flash.nvm, ...flash.replaced]);
    return [...saves].filter((each) => each !== nvm && !summarise(each).isBlank);
  }

  /** Returns a warning, if storage could not take it all. */
  function changeTo(nvm, setAside) {
    // First, so that the old save is never nowhere.
    const isStranded = !flash.setAside(setAside) && flash.kept && setAside.includes(flash.nvm);
    if (isStranded) exportSave(flash, summarise);
    flash.write(nvm);
    listReplaced();
    restart();
    if (!flash.kept) return NOT_KEPT;
    return isStranded ? NO_ROOM : "";
  }

  function bringBack(nvm, setAside = displacedBy(nvm)) {
    notify(`The earlier save is back. ${changeTo(nvm, setAside)}`);
  }

  function listReplaced() {
    const buttons = flash.replaced.map((nvm) =>
      choiceButton("Bring back an earlier save", summarise(nvm).contents, () => bringBack(nvm)),
    );
    document.getElementById("replaced").replaceChildren(...buttons);
  }

  function mayImport(name, nvm) {
    const [now, oldest] = [summarise(flash.nvm), displacedBy(nvm)[MOST_REPLACED]];
    const lines = [
      `Replace this handheld's save with ${name}? It can be undone.`,
      `Now: ${now.contents}.`,
      `In the file: ${summarise(nvm).contents}.`,
      oldest
        ? `The oldest replaced save will be gone for good: ${summarise(oldest).contents}.`
        : "",
    ];
    return now.isBlank || confirm(lines.join("\n\n").trim());
  }

  async function importSave(file) {
    const nvm = await readSave(file, summarise);
    if (!mayImport(file.name, nvm)) return;
    const { nvm: before, replaced } = flash;
    const warning = changeTo(nvm, displacedBy(nvm).slice(0, MOST_REPLACED));
    // Whatever has been played since the import is set aside in its turn.
    const undo = () => bringBack(before, flash.nvm === nvm ? replaced : displacedBy(before));
    notify(`${file.name} is imported. ${warning}`, "Undo", undo);
  }

  listReplaced();
  document.getElementById("export").onclick = () => {
    focusGame();
    exportSave(flash, summarise);
  };
  document.getElementById("import").onclick = () => {
    focusGame();
    chooser.click();
  };
  chooser.onchange = () => {
    const [file] = chooser.files;
    if (!file) return;
    chooser.value = ""; // so that the same file can be chosen again
    importSave(file).catch((error) =>
      notify(`${file.name} was not imported: ${error.message}. Nothing has changed.`),
    );
  };
}
