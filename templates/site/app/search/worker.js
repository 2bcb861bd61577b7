// Holds the index, and answers the page's questions one at a time.

import { fetchJson } from "../loading.js";
import { search } from "./hits.js";
import { Index } from "./shelves.js";

let loading = null;

addEventListener("message", async ({ data: { files, question } }) => {
  if (files) loading ??= Promise.all(files.map(fetchJson)).then((parts) => new Index(parts));
  try {
    const index = await loading;
    if (question) postMessage(search(index, question));
  } catch (error) {
    // The next question fetches the index again.
    loading = null;
    console.error(error);
    if (question) postMessage({ failed: true });
  }
});
