// What `dated.py` wrote: versions of one thing, each with the day from which it applies.

/** The device's own date, as 2026-03-30. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function asOf(versions, day) {
  return versions.findLast(([since]) => since <= day)[1];
}
