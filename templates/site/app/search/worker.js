// Holds the index, and answers the page's questions one at a time.

import { start } from "./starting.js";

let loading = null;

addEventListener("message", async ({ data: { files, question } }) => {
  if (files) loading ??= start(files);
  try {
    const search = await loading;
    if (question) postMessage(search(question));
  } catch (error) {
    // The next question fetches the index again.
    loading = null;
    console.error(error);
    if (question) postMessage({ failed: true });
  }
});
