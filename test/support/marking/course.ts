// A class of Mastermind programs in ten languages, as each platform would hand it over. The benchmark uses it too.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { PYTHON } from "../python.js";

const FIXTURES = join(import.meta.dirname, "../../fixtures");

export const DIALOGUE = join(FIXTURES, "dialogues/digits.yaml");
const LANGUAGES = readdirSync(join(FIXTURES, "languages"));
/** Eleven in all. */
export const POINTS = "basics=4,last-attempt=2,repeated-pegs=0,all=1";

// Python writes the archives, so that they do not come from the library that reads them.
const PACK = `
import base64, io, json, sys, tarfile, zipfile
out = io.BytesIO()
is_zip = sys.argv[1] == "zip"
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) if is_zip else tarfile.open(fileobj=out, mode="w:gz") as archive:
    for name, data, link in json.load(sys.stdin):
        data = bytes(data) if isinstance(data, int) else base64.b64decode(data)
        if is_zip:
            info = zipfile.ZipInfo(name)
            info.external_attr = (0o120777 if link else 0o100644) << 16
            archive.writestr(info, link or data, zipfile.ZIP_DEFLATED)
        else:
            info = tarfile.TarInfo(name)
            info.size, info.linkname, info.type = len(data), link or "", tarfile.SYMTYPE if link else tarfile.REGTYPE
            archive.addfile(info, io.BytesIO(data))
sys.stdout.buffer.write(out.getvalue())`;

/** An archive. A file is text or bytes, `{ link }`, or `{ zeros }` for that many of them. */
export function packed(files, format = "zip") {
  const entries = Object.entries(files).map(([name, file]) => [
    name,
    file.zeros ?? Buffer.from(typeof file.link === "string" ? "" : file).toString("base64"),
    typeof file.link === "string" ? file.link : null,
  ]);
  const input = JSON.stringify(entries);
  return execFileSync(PYTHON, ["-S", "-c", PACK, format], { input, maxBuffer: 2 ** 28 });
}

const renamed = (files, nameOf) =>
  Object.fromEntries(
    Object.entries(files).map(([name, file], index) => [nameOf(name, index), file]),
  );

export const inFolder = (folder, files) => renamed(files, (name) => `${folder}/${name}`);

/** A right program's files, with each [old, new] edit made in the one that has it. */
export function programIn(language, ...edits) {
  const root = join(FIXTURES, "languages", language);
  const names = readdirSync(root, { recursive: true }).filter((name) =>
    statSync(join(root, name)).isFile(),
  );
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(join(root, name), "utf8")]),
  );
  for (const [right, wrong] of edits) {
    const name = names.find((each) => files[each].search(right) !== -1);
    if (name === undefined) throw new Error(`The ${language} program has no ${right}`);
    files[name] = files[name].replace(right, wrong);
  }
  return files;
}

export const ONE_SHORT = [/used < 10/, "used < 9"];
const right = (language) => ({ files: programIn(language), status: "pass", score: 11 });
const KINDS = [
  right,
  (language) => ({ files: programIn(language, ONE_SHORT), status: "fail", score: 9 }),
  right,
  (language) => ({
    files: programIn(language, [/It was /, "It was 1234, not "]),
    status: "fail",
    score: 10,
  }),
  right,
];
const BROKEN = [
  {
    files: programIn("c", [/int main\(void\) \{/, "int main(void) { oops"]),
    status: "did-not-build",
    score: 0,
  },
  { files: programIn("python", [/import random/, "import"]), status: "fail", score: 0 },
  { files: { "essay.docx": "My game is on my other laptop." }, status: "no-runner" },
  { files: { "work.zip": packed({ "../main.py": "" }) }, status: "refused" },
];

/**
 * Students whose languages, faults and ways of handing in all vary. The work of the last `broken` cannot
 * be played at all. One with no `score` gets no mark.
 */
export function studentsOf(size, broken = BROKEN.length) {
  return Array.from({ length: size }, (_, index) => {
    const turn = Math.floor(index / LANGUAGES.length);
    const language = LANGUAGES[index % LANGUAGES.length];
    const work =
      index >= size - broken
        ? BROKEN[(size - 1 - index) % BROKEN.length]
        : KINDS[(index + turn) % KINDS.length](language);
    return { ...work, id: String(1000 + index), habit: (index + turn) % 4 };
  });
}

/** Files as they are, or in one of three archives. */
function uploadsOf({ files, habit }) {
  const litter = { "__MACOSX/my game/._main.c": "\0\x05\x16\x07", "my game/.DS_Store": "\0" };
  return [
    () => renamed(files, (name) => basename(name)),
    () => ({ "work.zip": packed({ ...inFolder("my game", files), ...litter }) }),
    () => ({ "work.tar.gz": packed(inFolder(".", files), "tar") }),
    () => ({ "all.zip": packed({ "all/code.zip": packed(files), "all/report.pdf": "%PDF" }) }),
  ][habit]();
}

export function canvasZip(students) {
  const files = students.flatMap((student, number) => {
    const late = number % 7 === 0 ? "LATE_" : "";
    const again = (name) => (number % 3 === 0 ? name.replace(/(\.tar)?\.\w+$/, `-1$&`) : name);
    const uploads = renamed(
      uploadsOf(student),
      (name, index) =>
        `student${number}_${late}${student.id}_${208490284 + 10 * number + index}_${again(name)}`,
    );
    return Object.entries(uploads);
  });
  return packed(Object.fromEntries(files));
}

export function moodleZip(students) {
  const files = students.flatMap((student, number) =>
    Object.entries(
      inFolder(`Zoë Student ${number}_${student.id}_assignsubmission_file`, uploadsOf(student)),
    ),
  );
  return packed(Object.fromEntries(files));
}
