// The page for recording floor rulings and handing them over.

import { today } from "./dated.js";
import { callInto, engine, say } from "./engine.js";
import * as store from "./floor-store.js";
import { pickCard } from "./picker.js";

const NOT_KEPT = "This browser will not store the ruling, so it is NOT recorded. Write it down.";
const AT_RISK =
  "A browser may clear a site's data, and Safari does so after seven days without use.";
const SAME_ALL_DAY = ["event", "by", "game"];

const byId = (id) => document.getElementById(id);

export function showFloor() {
  if (!byId("handing")) return;
  showKept();
  byId("handing").querySelector("button").onclick = handOver;
  const form = byId("record");
  if (!form) return;

  // What is typed outlasts a look at another page, and an update.
  const fields = () => Object.fromEntries(new FormData(form));
  for (const [name, value] of Object.entries(JSON.parse(store.kept("draft") || "{}")))
    form.elements[name].value = value;
  form.oninput = () => store.keep("draft", JSON.stringify(fields()));
  form.querySelector("[type=button]").onclick = async () => {
    const { cards, game } = form.elements;
    cards.value = [cards.value, await pickCard(game.value)].filter(Boolean).join("; ");
    form.oninput();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    form.inert = true;
    if (await change({ add: fields() })) {
      for (const name of Object.keys(fields()))
        if (!SAME_ALL_DAY.includes(name)) form.elements[name].value = "";
      form.oninput();
    }
    form.inert = false;
  };
  byId("recorded").onclick = ({ target }) => {
    const { withdraw } = target.dataset;
    if (withdraw && confirm("Withdraw this ruling?")) change({ withdraw });
  };
  if (store.floorText()) callInto(byId("recorded"), "floor", { floor: store.floorText() });
}

async function change(what) {
  const [trouble, recorded, floor] = [byId("trouble"), byId("recorded"), store.floorText()];
  say(trouble, "Recording…", "evidence");
  const reply = await engine.call("floor", { floor, ...what });
  // Another tab may have recorded one meanwhile.
  if (floor !== store.floorText()) return change(what);
  if (reply.error) return say(trouble, reply.error);
  try {
    store.keepFloor(reply.floor);
  } catch {
    return say(trouble, NOT_KEPT);
  }
  say(trouble, what.add ? "Recorded." : "Withdrawn.", "evidence");
  recorded.innerHTML = reply.html;
  showKept();
  return true;
}

function showKept() {
  if (!byId("handing")) return;
  const count = store.countUnsent();
  byId("handing").hidden = !store.floorText();
  byId("kept").className = count ? "caution" : "";
  byId("kept").textContent = count
    ? `${count} not yet handed over. ${AT_RISK}`
    : "Every ruling here has been handed over.";
}

/** Browsers will not share a file of JSON, but they will one of text, which judge reads as well. */
async function handOver() {
  const text = store.floorText();
  const name = `floor-rulings-${today()}-${Math.random().toString(36).slice(2, 6)}`;
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  if (navigator.canShare?.({ files })) {
    const failure = await navigator.share({ files }).catch((error) => error);
    if (failure?.name === "AbortError") return;
    if (failure) download(text, name);
  } else {
    download(text, name);
  }
  store.noteHandedOver(text);
  showKept();
}

function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
}
