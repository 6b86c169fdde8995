const FOR_WORD = headings(`
  word words headword lemma wordform
  wort wörter mot mots palabra palabras palavra parola woord ord słowo slovo kelime слово`);

/** These head the words too, but may as well be the first word of a list. */
const OF_WORDS = headings("term token entry vocabulary phrase answer secret spelling");

const OF_OTHERS = headings(`
  id no nr number index rank count counts freq frequency occurrences total score weight length
  pos partofspeech tag tags type class category topic theme level difficulty grade language
  definition meaning translation hint clue description example note notes comment source date
  anzahl häufigkeit wortart bedeutung hinweis kategorie fréquence définition indice catégorie
  frecuencia definición pista categoría частота`);

export function meansWord(name: string): boolean {
  return FOR_WORD.has(keyOf(name));
}

/** Whether a table's column, or a JSON field, with this name holds the words. */
export function headsWords(name: string): boolean {
  return meansWord(name) || OF_WORDS.has(keyOf(name));
}

/** Whether this is a name that tables of words often give to a column. */
export function isHeading(name: string): boolean {
  return headsWords(name) || OF_OTHERS.has(keyOf(name));
}

function headings(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}

/** "Part of speech", "part_of_speech" and "Word (English)" are headings too. */
function keyOf(name: string): string {
  const [bare = ""] = name.split("(", 1);
  return bare.normalize("NFC").toLowerCase().replace(/\P{L}/gu, "");
}
