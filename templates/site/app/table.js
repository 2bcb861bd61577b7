// The table. Its whole position is in the address, so a link or a QR code carries it.

import { callInto, engine, say } from "./engine.js";
import { pickCard } from "./picker.js";

const OPENINGS = ["position", "ruling", "scenario", "game"];

export async function showTable({ parameters }) {
  const table = document.querySelector("#table");
  if (!table) return;
  let [position, game] = [null, null];

  const note = (reply) => {
    ({ position, game } = reply);
    if (table.isConnected)
      history.replaceState(history.state, "", `#/table?${new URLSearchParams({ position })}`);
  };
  /** A tap is for the position that is shown, so none is taken until the last has been. */
  const change = async (what) => {
    if (table.ariaBusy === "true") return;
    table.ariaBusy = "true";
    const reply = await engine.call("table", { position, ...what });
    table.ariaBusy = "false";
    if (reply.error) say(table.querySelector("#outcome"), reply.error);
    else note(redraw(table, reply));
    const outcome = table.querySelector("#outcome");
    if (what.line || outcome.querySelector(".caution"))
      outcome.scrollIntoView({ block: "nearest" });
  };

  table.onclick = ({ target }) => {
    const { line, edit, action } = target.closest("button")?.dataset ?? {};
    if (line) change({ line });
    if (edit) change({ edit: JSON.parse(edit) });
    if (action === "code") showCode();
    if (target.closest(".tile")) unfoldPiece(table, target.closest(".tile"));
  };
  table.onsubmit = async (event) => {
    event.preventDefault();
    const { line, zone } = Object.fromEntries(new FormData(event.target));
    if (line) return change({ line });
    const card = await pickCard(game);
    if (card) change({ edit: { zone, card } });
  };

  const opening = [...parameters].filter(([name]) => OPENINGS.includes(name));
  const reply = await callInto(table, "table", Object.fromEntries(opening));
  if (!reply.error) note(reply);
}

/** What was unfolded or chosen stays so, and what was tapped stays under the thumb. */
function redraw(table, reply) {
  const keyed = () => [...table.querySelectorAll("[data-key]")];
  const states = new Map(keyed().map((one) => [one.dataset.key, one.open ?? one.value]));
  const held = document.activeElement.closest("[data-key]");
  const top = held?.getBoundingClientRect().top;
  table.innerHTML = reply.html;
  for (const one of keyed().filter((one) => states.has(one.dataset.key)))
    one["open" in one ? "open" : "value"] = states.get(one.dataset.key);
  const again = keyed().find((one) => one.dataset.key === held?.dataset.key);
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
  return reply;
}

/** A tile does not say which of several namesakes it is, so all of them are unfolded. */
function unfoldPiece(table, tile) {
  const pieces = [...table.querySelectorAll(".piece")];
  for (const piece of pieces)
    piece.open = piece.dataset.name === tile.querySelector("b").textContent;
  (pieces.find((one) => one.open) ?? table.querySelector("#setup")).scrollIntoView();
}

function showCode() {
  const dialog = document.querySelector("#code");
  dialog.firstElementChild.replaceChildren();
  dialog.showModal();
  callInto(dialog.firstElementChild, "code", { link: location.href });
}
