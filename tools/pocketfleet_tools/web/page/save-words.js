// What a save holds, in the page's language, from the facts that `store/summary.py` finds.

import { phrase, say, sayName } from "./say.js";

export const FAULTS = [
  // Translators: Why a file was not imported. This and the next three follow a colon.
  phrase("it is blank"),
  phrase("it is not a Pocket Fleet save"),
  phrase("a newer Pocket Fleet saved it"),
  phrase("part of it is damaged"),
];

function player([english, count]) {
  const name = sayName(english);
  // Translators: In a list of a save's players, with how many matches each has played.
  return count ? say("{name} ({count} played)", { name, count }) : name;
}

// Translators: Who is in a saved match. With more than two seats, it is used again.
const versus = (one, other) => say("{one} vs {other}", { one, other });

/** Such as "Anna (3 played); Anna vs Cadet to continue". */
export function contentsOf({ players, inMatch, fault, isBlank }) {
  const parts = players.length ? [players.map(player).join(", ")] : [];
  if (inMatch.length) {
    const seats = inMatch.map(sayName).reduce(versus);
    // Translators: What a save holds. The field is such as "Anna vs Cadet".
    parts.push(say("{seats} to continue", { seats }));
  }
  if (fault && !isBlank) parts.push(say(fault));
  // Translators: What a save holds. It follows a colon.
  return parts.join("; ") || say("nothing played yet");
}
