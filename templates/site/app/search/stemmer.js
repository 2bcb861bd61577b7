// The Porter2 stemmer for English, with the same results as the one that made the index.

const SPECIAL = new Map(
  `skis>ski skies>sky dying>die lying>lie tying>tie idly>idl gently>gentl ugly>ugli early>earli only>onli
  singly>singl sky>sky news>news howe>howe atlas>atlas cosmos>cosmos bias>bias andes>andes`
    .split(/\s+/)
    .map((pair) => pair.split(">")),
);
const NOT_PARTICIPLES = /^(inning|outing|canning|herring|earring|proceed|exceed|succeed)$/;
const SHORT_SYLLABLE = /^[aeiouy][^aeiouy]$|[^aeiouy][aeiouy][^aeiouywxY]$/;

// In each table only the first ending that fits counts, and only if it lies in the region named.
const DERIVED = [
  [/ization$/, "ize"],
  [/ational$/, "ate"],
  [/fulness$/, "ful"],
  [/ousness$/, "ous"],
  [/iveness$/, "ive"],
  [/tional$/, "tion"],
  [/biliti$/, "ble"],
  [/lessli$/, "less"],
  [/entli$/, "ent"],
  [/ation$/, "ate"],
  [/al(ism|iti)$/, "al"],
  [/ousli$/, "ous"],
  [/iviti$/, "ive"],
  [/fulli$/, "ful"],
  [/enci$/, "ence"],
  [/anci$/, "ance"],
  [/abli$/, "able"],
  [/izer$/, "ize"],
  [/ator$/, "ate"],
  [/alli$/, "al"],
  [/bli$/, "ble"],
  [/(?<=l)ogi$/, "og"],
  [/(?<=[cdeghkmnrt])li$/, ""],
];
const ADJECTIVAL = [
  [/ational$/, "ate"],
  [/tional$/, "tion"],
  [/alize$/, "al"],
  [/ic(ate|iti|al)$/, "ic"],
  [/(ness|ful)$/, ""],
];
const RESIDUAL = [
  [/(al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|ism|ate|iti|ous|ive|ize|(?<=[st])ion)$/, ""],
];

export function stem(word) {
  if (word.length <= 2) return word;
  if (SPECIAL.has(word)) return SPECIAL.get(word);
  // A capital marks a y that is a consonant.
  word = word.replace(/^y/, "Y").replace(/([aeiouy])y/g, "$1Y");
  const first = firstRegion(word);
  const second = region(word, first);

  word = singular(word);
  if (NOT_PARTICIPLES.test(word)) return word;
  word = uninflected(word, first).replace(/(?<=.[^aeiouy])[yY]$/, "i");
  word = shortened(word, DERIVED, first);
  word = word.endsWith("ative")
    ? shortened(word, [[/ative$/, ""]], second)
    : shortened(word, ADJECTIVAL, first);
  word = shortened(word, RESIDUAL, second);

  const rest = word.slice(0, -1);
  const isSilent = word.endsWith("e") && rest.length >= first && !SHORT_SYLLABLE.test(rest);
  return (isSilent || (/(e|ll)$/.test(word) && rest.length >= second) ? rest : word).replaceAll(
    "Y",
    "y",
  );
}

/** Where the part begins that follows the next vowel and consonant. */
function region(word, start) {
  const found = word.slice(start).search(/[aeiouy][^aeiouy]/);
  return found < 0 ? word.length : start + found + 2;
}

function firstRegion(word) {
  return word.match(/^(gener|arsen|commun)/)?.[0].length ?? region(word, 0);
}

function singular(word) {
  if (word.endsWith("sses")) return word.slice(0, -2);
  if (/ie[ds]$/.test(word)) return word.slice(0, word.length > 4 ? -2 : -1);
  return /[aeiouy].+s$/.test(word) && !/[us]s$/.test(word) ? word.slice(0, -1) : word;
}

function uninflected(word, first) {
  if (/eed(ly)?$/.test(word)) return shortened(word, [[/eed(ly)?$/, "ee"]], first);
  const base = word.replace(/(ed|ing)(ly)?$/, "");
  if (base === word || !/[aeiouy]/.test(base)) return word;
  if (/(at|bl|iz)$/.test(base)) return `${base}e`;
  if (/([bdfgmnprt])\1$/.test(base)) return base.slice(0, -1);
  return SHORT_SYLLABLE.test(base) && firstRegion(base) === base.length ? `${base}e` : base;
}

function shortened(word, endings, start) {
  for (const [ending, replacement] of endings) {
    const place = word.search(ending);
    if (place >= 0) return place >= start ? word.slice(0, place) + replacement : word;
  }
  return word;
}
