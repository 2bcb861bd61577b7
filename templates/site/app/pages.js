// Finding a page in the packs that `packs.py` made.

import { fetchJson } from "./loading.js";
import { asOf, today } from "./dated.js";

export const contents = JSON.parse(document.querySelector("#contents").textContent);

const KEPT = 8;
const packs = new Map();

export async function pageAt(address) {
  const [, file] = contents.packs.findLast(([first]) => first <= address);
  const pack = await load(file);
  if (!Object.hasOwn(pack, address)) return pageAt("missing");
  const [title, tab, rules, html] = asOf(pack[address], today());
  return { title, tab, rules, html };
}

/** The packs that were used last stay in memory. */
async function load(file) {
  const pack = packs.get(file) ?? (await fetchJson(file));
  packs.delete(file);
  packs.set(file, pack);
  if (packs.size > KEPT) packs.delete(packs.keys().next().value);
  return pack;
}
