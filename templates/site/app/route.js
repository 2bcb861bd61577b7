// A link is "#/ADDRESS?PARAMETERS". All of it follows the "#", so any static host can serve it.

export function currentRoute() {
  const [, address, parameters] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { address: canonical(address), parameters: new URLSearchParams(parameters) };
}

/** Chat programs and browsers escape links in their own ways. This is how `addresses.py` does it. */
function canonical(address) {
  const escape = (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  const part = (text) => encodeURIComponent(decodeURIComponent(text)).replace(/[!'()*]/g, escape);
  try {
    return address.replace(/\/$/, "").split("/").map(part).join("/");
  } catch {
    return address;
  }
}
