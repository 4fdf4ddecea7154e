// Which handheld this tab is. Where that could be somebody else's, it asks.

import { choiceButton } from "./messages.js";
import { canTakeOver, claim, isOpenElsewhere, reclaim, takeOver } from "./number.js";
import { contentsOf } from "./save-words.js";
import { say, sayName } from "./say.js";
import { storedNumbers, storedNvm, storedReplaced } from "./storage.js";

const dialog = document.getElementById("choice");

/** Resolves to the number that this tab has claimed. */
export async function chooseHandheld(summarise) {
  let number = await reclaim();
  // Another tab may get in first, and then the question is a different one.
  while (!number) {
    const handhelds = await survey(summarise);
    const inUse = handhelds.filter((each) => each.isOpen || each.isWorthKeeping);
    if (inUse.length > 1 || inUse[0]?.isOpen) {
      number = await ask(inUse, summarise);
    } else {
      const only = (inUse[0] ?? handhelds[0]).number;
      if (await claim(only)) number = only;
    }
  }
  dialog.onclose = null;
  dialog.close();
  return number;
}

export function sayMoved(number) {
  const reload = () => location.reload();
  // Translators: PF-1, PF-2 and so on are the handhelds, one to a tab.
  const reason = say("PF-{number} is being played there now. Nothing is lost.", { number });
  show(say("Moved to another tab"), reason, [
    choiceButton(say("Play here"), say("Bring it back, or be another handheld"), reload),
  ]);
}

function saveOf(number, summarise) {
  const summary = summarise(storedNvm(number));
  summary.isWorthKeeping ||= storedReplaced(number).length > 0;
  return summary;
}

/** The first is always among them, since a tab with no storage has it and stores nothing. */
function survey(summarise) {
  const look = async (number) => {
    const isOpen = await isOpenElsewhere(number);
    return { number, isOpen, ...saveOf(number, summarise) };
  };
  return Promise.all([...new Set([1, ...storedNumbers()])].map(look));
}

async function claimUnused(summarise) {
  let number = 1;
  while (saveOf(number, summarise).isWorthKeeping || !(await claim(number))) number++;
  return number;
}

/** Resolves to the number claimed, or to null if the one chosen has just been taken. */
function ask(handhelds, summarise) {
  return new Promise((resolve) => {
    const choose = (claimIt) => () => {
      for (const button of dialog.querySelectorAll("button")) button.disabled = true;
      resolve(claimIt());
    };
    const buttons = handhelds.map((handheld) => {
      const { number, owner, isOpen } = handheld;
      const name = owner
        ? say("Carry on as {name}", { name: sayName(owner) })
        : say("Carry on with PF-{number}", { number });
      const carryOn = async () => ((await (isOpen ? takeOver : claim)(number)) ? number : null);
      const about = `PF-${number}: ${contentsOf(handheld)}.`;
      if (!isOpen) return choiceButton(name, about, choose(carryOn));
      if (!canTakeOver(number))
        return choiceButton(name, [about, say("Close its tab, and reload.")].join(" "));
      return choiceButton(
        name,
        [about, say("It moves here from its tab.")].join(" "),
        choose(carryOn),
      );
    });
    const another = choose(() => claimUnused(summarise));
    buttons.push(
      choiceButton(say("Be another handheld"), say("It starts with a save of its own."), another),
    );
    const reason = handhelds.some((each) => each.isOpen)
      ? say("The game is open in another tab.")
      : say("This browser has several saves.");
    show(say("Who is playing?"), reason, buttons);
  });
}

function show(question, reason, buttons) {
  document.getElementById("question").textContent = question;
  document.getElementById("reason").textContent = reason;
  document.getElementById("handhelds").replaceChildren(...buttons);
  document.getElementById("help").close();
  // There is no game behind it, so Escape leads nowhere.
  dialog.onclose = open;
  open();
}

function open() {
  if (!dialog.open) dialog.showModal();
  // Not on a button, where an Enter that was meant for the game would take somebody's seat.
  document.getElementById("question").focus();
}
