/** The words of a text, as the word index and the names of cards have them. */
export function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFKD");
  const bare = plain.replace(/['’]s\b|['’\u0300-\u036f]/g, "");
  return bare.match(/\d+(?:\.(?:\d+|[a-z]\b))+|[\p{L}\d]+/gu) ?? [];
}
