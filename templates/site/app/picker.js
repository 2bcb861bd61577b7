// Picking a card by its name.

import { onDemand } from "./loading.js";
import { contents } from "./pages.js";
import { wordsOf } from "./words.js";

const SHOWN = 30;

const loadCards = onDemand(contents.cards);
const dialog = document.querySelector("#picker");
const [field, list] = [dialog.querySelector("input"), dialog.querySelector("ul")];

/** The card's name, or an empty one if none was picked. */
export function pickCard(game) {
  field.oninput = async () => {
    const cards = await cardsCalled(field.value, game);
    list.replaceChildren(...cards.slice(0, SHOWN).map(entry));
  };
  dialog.querySelector("form").onsubmit = () => (list.querySelector("button")?.click(), false);
  dialog.querySelector("form button").onclick = () => dialog.close();
  field.value = dialog.returnValue = "";
  field.oninput();
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** The cards with a word that begins as each of those typed does. First, names that begin so. */
async function cardsCalled(text, game) {
  const cards = (await loadCards()) ?? [];
  cards.spoken ??= cards.map(([, , shown]) => ` ${wordsOf(shown).join(" ")}`);
  const typed = wordsOf(text).map((word) => ` ${word}`);
  const found = [[], []];
  cards.forEach(([itsGame, name, shown], place) => {
    const spoken = cards.spoken[place];
    if ((!game || itsGame === game) && typed.every((word) => spoken.includes(word)))
      found[spoken.startsWith(typed.join("")) ? 0 : 1].push({ name, shown });
  });
  return found.flat();
}

function entry({ name, shown }) {
  const item = document.createElement("li");
  const onclick = () => dialog.close(name);
  item.append(Object.assign(document.createElement("button"), { textContent: shown, onclick }));
  return item;
}
