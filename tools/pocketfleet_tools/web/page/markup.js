// The words in index.html: each element with `data-say`, and every label.

import { say } from "./say.js";

const ATTRIBUTES = { "[aria-label]": "aria-label", "meta[name=description]": "content" };
const TAGGED = /<\w+>(.*?)<\/\w+>/;

/** As `languages/markup.py` has it: "See <a>the licence</a>." */
function textOf(element) {
  const parts = Array.from(element.childNodes, ({ localName: tag, textContent: text }) =>
    tag ? `<${tag}>${text}</${tag}>` : text,
  );
  return parts.join("").replace(/\s+/g, " ").trim();
}

/** The elements inside stay the page's own, and only their words change. */
function forElement(element) {
  const [english, inside] = [textOf(element), [...element.children]];
  return () => {
    const parts = say(english).split(TAGGED);
    for (const [at, child] of inside.entries()) {
      child.textContent = parts[2 * at + 1];
      parts[2 * at + 1] = child;
    }
    element.replaceChildren(...parts);
  };
}

function forAttribute(element, name) {
  const english = element.getAttribute(name);
  return () => element.setAttribute(name, say(english));
}

const all = (selector) => [...document.querySelectorAll(selector)];
const rewriters = [
  ...all("[data-say]").map(forElement),
  ...Object.entries(ATTRIBUTES).flatMap(([selector, name]) =>
    all(selector).map((element) => forAttribute(element, name)),
  ),
];

export function translateMarkup() {
  for (const rewrite of rewriters) rewrite();
}
