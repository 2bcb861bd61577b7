export async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

export async function fetchJson(address) {
  return (await fetched(address)).json();
}

/** A function that fetches a file once. It gives null if it cannot, and then tries again. */
export function onDemand(address) {
  let loading = null;
  return () => (loading ??= fetchJson(address).catch(() => (loading = null)));
}
