// Picking a card by its name.

import { cardsCalled } from "./quick.js";

const SHOWN = 30;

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

function entry({ name, shown }) {
  const item = document.createElement("li");
  const onclick = () => dialog.close(name);
  item.append(Object.assign(document.createElement("button"), { textContent: shown, onclick }));
  return item;
}
