// All that the page tells a player passes through here. `pocketfleet words` finds these calls, so
// each text is a plain literal. What comes back is text, and never markup.

const ENGLISH = { texts: {}, names: {}, forms: "" };
let words = ENGLISH;

/** Take up a table that `languages/for_page.py` has made, or with none English. */
export function useWords(table = ENGLISH) {
  words = table;
}

const lookUp = (table, text) => (Object.hasOwn(table, text) ? table[text] : undefined);
const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

/** A whole phrase, with any named `{fields}` filled in. */
export const say = (text, fields = {}) => fill(lookUp(words.texts, text)?.[0] ?? text, fields);

/** A phrase whose form depends on its field `count`. */
export function sayCount(one, many, count, fields = {}) {
  const form = words.forms[count < 100 ? count : 100 + (count % 100)];
  return fill(lookUp(words.texts, one)?.[form] ?? (count === 1 ? one : many), { count, ...fields });
}

/** A person's name as it is, and that of a computer player or of "Player" translated. */
export const sayName = (name) => name.replace(/^\D+/, (stem) => lookUp(words.names, stem) ?? stem);

/** Mark a text for the translators. It is for `say` to translate when it is shown. */
export const phrase = (text) => text;
