// Words for the player from outside the game's screen. They are only ever put on the page as text.

const MOST_BESIDE_BUTTONS = 80; // letters, on a phone
const notice = document.getElementById("notice");
const [words, action, dismiss] = notice.children;

/** For everybody, until it is dismissed. It may offer one thing to do. */
export function notify(text, label = "", act = null) {
  document.getElementById("help").close(); // which would cover it
  if (document.activeElement.closest("#help, #open-help")) focusGame();
  notice.hidden = false;
  words.textContent = text;
  notice.classList.toggle("long", text.length > MOST_BESIDE_BUTTONS);
  action.textContent = label;
  words.lang = action.lang = document.documentElement.lang; // which may change before it goes
  action.hidden = !act;
  action.onclick = () => {
    dismissNotice();
    act();
  };
}

export function dismissNotice() {
  if (notice.contains(document.activeElement)) focusGame();
  notice.hidden = true;
}

/** So that Enter is A again, and does not work the page's last button. */
export const focusGame = () => document.getElementById("handheld").focus();

export const isNotifying = () => !notice.hidden;

/** A button with a line of small print under its name. With nothing to do, it is disabled. */
export function choiceButton(name, smallPrint, act) {
  const button = Object.assign(document.createElement("button"), { onclick: act, disabled: !act });
  const small = Object.assign(document.createElement("small"), { textContent: smallPrint });
  button.append(name, small);
  return button;
}

dismiss.onclick = dismissNotice;
