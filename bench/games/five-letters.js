// Five Letters over the system's word list.
import { readFileSync } from "node:fs";
import { fiveLettersWith } from "turnwise/five-letters";

const words = readFileSync("/usr/share/dict/american-english", "utf8").match(/^[a-z]{5}$/gm);

export default fiveLettersWith(words);
