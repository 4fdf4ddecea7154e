// Exporting and importing .nvm files, and bringing back a save that an import has replaced.

import { fromHex, toHex } from "./hex.js";
import { onLanguage } from "./language.js";
import { choiceButton, focusGame, notify } from "./messages.js";
import { contentsOf } from "./save-words.js";
import { say, sayCount } from "./say.js";
import { NOT_KEPT, NVM_BYTES } from "./storage.js";

const MOST_REPLACED = 3;

export function exportSave(flash, summarise) {
  if (summarise(flash.nvm).isBlank) {
    notify(say("Nothing is saved yet, so there is nothing to export."));
    return;
  }
  const href = URL.createObjectURL(new Blob([fromHex(flash.nvm)]));
  Object.assign(document.createElement("a"), { href, download: flash.name }).click();
}

async function readSave(file, summarise) {
  if (file.size !== NVM_BYTES) {
    // Translators: Why a file was not imported. It follows a colon.
    const fault = sayCount(
      "it has {count} byte, and a save has {size}",
      "it has {count} bytes, and a save has {size}",
      file.size,
      { size: NVM_BYTES },
    );
    throw new Error(fault);
  }
  const nvm = toHex(new Uint8Array(await file.arrayBuffer()));
  const { fault } = summarise(nvm);
  if (fault) throw new Error(say(fault));
  return nvm;
}

export function offerSaveFiles(flash, summarise, restart) {
  const chooser = document.getElementById("chooser");
  const describe = (nvm) => contentsOf(summarise(nvm));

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
    if (!flash.kept) return say(NOT_KEPT);
    return isStranded
      ? say("Storage is full, so the save that it replaced has been downloaded.")
      : "";
  }

  function bringBack(nvm, setAside = displacedBy(nvm)) {
    notify([say("The earlier save is back."), changeTo(nvm, setAside)].join(" "));
  }

  function listReplaced() {
    const buttons = flash.replaced.map((nvm) =>
      choiceButton(say("Bring back an earlier save"), describe(nvm), () => bringBack(nvm)),
    );
    document.getElementById("replaced").replaceChildren(...buttons);
  }

  function mayImport(file, nvm) {
    const oldest = displacedBy(nvm)[MOST_REPLACED];
    const lines = [
      say("Replace this handheld's save with {file}? It can be undone.", { file }),
      // Translators: The contents are such as "Anna (3 played)" or "nothing played yet".
      say("Now: {contents}.", { contents: describe(flash.nvm) }),
      say("In the file: {contents}.", { contents: describe(nvm) }),
    ];
    if (oldest) {
      const contents = describe(oldest);
      lines.push(say("The oldest replaced save will be gone for good: {contents}.", { contents }));
    }
    return summarise(flash.nvm).isBlank || confirm(lines.join("\n\n"));
  }

  async function importSave(file) {
    const nvm = await readSave(file, summarise);
    if (!mayImport(file.name, nvm)) return;
    const { nvm: before, replaced } = flash;
    const warning = changeTo(nvm, displacedBy(nvm).slice(0, MOST_REPLACED));
    // Whatever has been played since the import is set aside in its turn.
    const undo = () => bringBack(before, flash.nvm === nvm ? replaced : displacedBy(before));
    const done = say("{file} is imported.", { file: file.name });
    notify(`${done} ${warning}`, say("Undo"), undo);
  }

  listReplaced();
  onLanguage(listReplaced);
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
    importSave(file).catch((error) => {
      const fields = { file: file.name, reason: error.message };
      // Translators: The reason is such as "it is blank".
      notify(say("{file} was not imported: {reason}. Nothing has changed.", fields));
    });
  };
}
