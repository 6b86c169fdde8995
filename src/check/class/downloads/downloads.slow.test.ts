import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder } from "../../../../test/support/cli.js";
import { inFolder, packed } from "../../../../test/support/marking/course.js";
import { lacksPython } from "../../../../test/support/python.js";
import { textEntry } from "../../../programs/archives/entries.js";
import { Unsafe } from "../../../programs/archives/unpack.js";
import { pathsMatching, submissionsAt } from "./find.js";
import { place } from "./place.js";

/** Each submission as it is put in its folder, or why it is refused. */
async function read(pattern, { words = [], included = [], onWarning = expect.unreachable } = {}) {
  const rows = [];
  for (const submission of await submissionsAt(pathsMatching(pattern), onWarning)) {
    const [scratch, doubts] = [join(folder({ "work/.keep": "" }), "work"), []];
    const refusal = await place(submission, scratch, {
      words,
      included,
      trustsLinks: false,
      onDoubt: (doubt) => doubts.push(doubt),
    }).catch((thrown) => {
      if (!(thrown instanceof Unsafe)) throw thrown;
      return thrown.message;
    });
    expect(readdirSync(join(scratch, ".."))).toEqual(["work"]);
    const names = readdirSync(scratch, { recursive: true }).filter(
      (name) => name !== ".keep" && statSync(join(scratch, name)).isFile(),
    );
    const files = Object.fromEntries(
      names.map((name) => [name, readFileSync(join(scratch, name), "utf8")]),
    );
    rows.push({
      ...submission.student,
      ...(refusal ? { refusal } : { files }),
      ...(doubts.length > 0 && { doubts }),
    });
  }
  return rows;
}

const inZip = (files, settings) =>
  read(join(folder({ "a.zip": packed(files) }), "a.zip"), settings);
const canvas = (files, settings) =>
  inZip(
    Object.fromEntries(
      Object.entries(files).map(([name, file], index) => [
        `ada_700_${10_000 + index}_${name}`,
        file,
      ]),
    ),
    settings,
  );

const DOWNLOADS = {
  Canvas: [
    {
      "lovelaceada_340934_208490284_Hangman-1.java": "a",
      "lovelaceada_340934_208490285_Word List.txt": "b",
      "oneildíazzoë_LATE_12_99_01_game.py": "c",
      "group_2a_late_13_text.html": "d",
      "LATE_anon_aB3x9_77_x.c": "e",
      "doe-smithjo15_question_4_78_x.c": "f",
    },
    [
      { name: "anon_aB3x9", isLate: true, files: { "x.c": "e" } },
      { name: "doe-smithjo", id: "15", files: { "x.c": "f" } },
      { name: "group_2a", id: "13", isLate: true, files: { "text.html": "d" } },
      { name: "lovelaceada", id: "340934", files: { "Hangman.java": "a", "Word List.txt": "b" } },
      { name: "oneildíazzoë", id: "12", isLate: true, files: { "01_game.py": "c" } },
    ],
  ],
  Moodle: [
    {
      "Ada Lovelace_12_assignsubmission_file/src/a.c": "a",
      "Ada Lovelace_12_assignsubmission_onlinetext/onlinetext.html": "b",
      "Bo Li_13_assignsubmission_file_/a.c": "c",
      "Cy_14_assignsubmission_file_my_game-1.py": "d",
      "Cy_14_assignsubmission_file___init__.py": "e",
      "Default group_assignsubmission_file/a.c": "f",
      "stray.py": "g",
    },
    [
      { name: "Ada Lovelace", id: "12", files: { "src/a.c": "a", "onlinetext.html": "b" } },
      { name: "Bo Li", id: "13", files: { "a.c": "c" } },
      { name: "Cy", id: "14", files: { "my_game-1.py": "d", "__init__.py": "e" } },
      { name: "Default group", files: { "a.c": "f" } },
      { files: { "stray.py": "g" } },
    ],
  ],
  Gradescope: [
    {
      "submission_metadata.yml": [
        "---\nsubmission_9:\n  :submitters:\n  - :name: Ada Lovelace\n    :sid: 0012\n  :created_at: 2023-12-02 02:52:07.000000000 Z",
        "  :history:\n  - :submitters: []\n    :id: 8\n...",
        "submission_10:\n  :submitters:\n  - :name: Bo\n    :sid: '1'\n  - :name: Cy\n    :sid:\n",
      ].join("\n"),
      "submission_9/a.py": "a",
      "submission_10/a.py": "b",
    },
    [
      { name: "Ada Lovelace", id: "0012", files: { "a.py": "a" } },
      { name: "Bo, Cy", id: "1", files: { "a.py": "b" } },
    ],
  ],
  "GitHub Classroom": [
    {
      "hw-1-ada-l/.git/HEAD": "",
      "hw-1-ada-l/a.py": "a",
      "hw-1-ada-m/.git/HEAD": "",
      "hw-1-ada-m/a.py": "b",
    },
    [
      { id: "ada-l", files: { "a.py": "a" } },
      { id: "ada-m", files: { "a.py": "b" } },
    ],
  ],
};

describe.skipIf(lacksPython)("a download", () => {
  describe.each(Object.entries(DOWNLOADS))("from %s", (platform, [files, rows]) => {
    const wrapped = inFolder("hw-1-submissions", files);
    test.each([
      ["a folder", () => wrapped, "hw-1-submissions"],
      ["a wrapping folder", () => wrapped, "."],
      [
        "a zip from a Mac",
        () => ({
          "a.zip": packed({ ...wrapped, "__MACOSX/hw-1-submissions/._x": "", ".DS_Store": "" }),
        }),
        "a.zip",
      ],
      [
        "a zip in a tar file",
        () => ({ "a.tgz": packed({ "b.ZIP": packed(wrapped) }, "tar") }),
        "a.tgz",
      ],
    ])("reads the same as %s", async (_, contents, name) => {
      expect(await read(join(folder(contents()), name))).toEqual(rows);
    });

    test("reads the same through a pattern, where a clone is an ordinary folder", async () => {
      const expected =
        platform === "GitHub Classroom" ? rows.map((row) => ({ files: row.files })) : rows;
      expect(await read(join(folder(files), "*"))).toEqual(expected);
    });
  });

  test("from Moodle may have one student", async () => {
    expect(await inZip({ "Ada_1_assignsubmission_file/a.c": "a" })).toEqual([
      { name: "Ada", id: "1", files: { "a.c": "a" } },
    ]);
  });

  test("from no platform is a class if it has only folders and archives, and otherwise one student's", async () => {
    expect(await inZip({ "class/ada/a.c": "a", "class/bo.zip": packed({ "b.c": "b" }) })).toEqual([
      { files: { "a.c": "a" } },
      { files: { "b.c": "b" } },
    ]);
    expect(await inZip({ "game\\a.c": "a", "game\\lib\\b.c": "b" })).toEqual([
      { files: { "a.c": "a", "lib/b.c": "b" } },
    ]);
  });

  test.each([
    ["folders", { "hw_3_1001_ada/a.py": "", "hw_3_1002_bo/a.py": "" }],
    ["files", { "hw_3_1001_ada.py": "", "hw_3_1002_bo.py": "" }],
    ["dated files", { "ada_2024_10_hw.py": "", "bo_2024_10_hw.py": "" }],
  ])("is not seen in %s whose names only look like Canvas's", async (_, files) => {
    expect((await read(join(folder(files), "*"))).map(Object.keys)).toEqual([["files"], ["files"]]);
  });

  test("that is one folder of students' folders is one submission, with a warning", async () => {
    const [path, warnings] = [
      folder({ "ada/a.py": "", "bo/a.zip": packed({}), "notes.txt": "" }),
      [],
    ];
    expect(await read(path, { onWarning: (text) => warnings.push(text) })).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining(`'${path}/*'`)]);
  });

  test.skipIf(process.platform !== "linux")(
    "keeps a student with a name that is not UTF-8, or only clutter",
    async () => {
      const path = folder({
        "A_1_assignsubmission_file/._a.py": "",
        "B_2_assignsubmission_file/a.py": "",
      });
      writeFileSync(Buffer.from(`${path}/B_2_assignsubmission_file/\xe9`, "latin1"), "é");
      expect((await read(path)).map(({ files }) => files)).toEqual([
        {},
        { "a.py": "", "\ufffd": "é" },
      ]);
    },
  );

  test("that is cut short is an error that names it", async () => {
    const path = join(folder({ "a.zip": packed({ a: "a" }).subarray(0, 40) }), "a.zip");
    await expect(read(path)).rejects.toThrow(`Cannot read ${path}: `);
  });
});

describe.skipIf(lacksPython)("a student's files", () => {
  test("lose Canvas's suffix, unless the program asks for it", async () => {
    const uuid = "0b0e7d0e-1111-4222-8333-444455556666";
    const [{ files }] = await canvas({
      "main-2.py": "words-5.txt",
      "words-5.txt": "",
      [`util-${uuid}.py`]: "",
      "a-1.test.js": "",
      "Makefile-1": "",
    });
    expect(Object.keys(files).toSorted()).toEqual([
      "Makefile",
      "a.test.js",
      "main.py",
      "util.py",
      "words-5.txt",
    ]);
  });

  test("are the later of two uploads, and the teacher is told", async () => {
    expect(await canvas({ "A.java": "old", "A-1.java": "new" })).toMatchObject([
      { files: { "A.java": "new" }, doubts: [expect.stringContaining("earlier upload")] },
    ]);
    const [row] = await canvas({
      "v1.zip": packed({ "a.c": "old" }),
      "v2.zip": packed({ "a.c": "new" }),
    });
    expect(row).toMatchObject({
      files: { "a.c": "new" },
      doubts: [expect.stringContaining("twice")],
    });
  });

  test("keep a lone folder that the command names", async () => {
    const files = { "a.zip": packed({ "game/src/a.py": "" }) };
    expect((await canvas(files))[0].files).toEqual({ "a.py": "" });
    expect((await canvas(files, { words: ["src/a.py"] }))[0].files).toEqual({ "src/a.py": "" });
  });

  test("in an ordinary folder stay as they are, unless the command's file is one folder down", async () => {
    const path = folder({ "game/a.py": "", "game/old.zip": "no zip" });
    expect((await read(path))[0].files).toEqual({ "game/a.py": "", "game/old.zip": "no zip" });
    expect((await read(path, { words: ["a.py"] }))[0].files).toEqual({
      "a.py": "",
      "old.zip": "no zip",
    });
  });

  test("give way to the teacher's, and cannot lead them outside", async () => {
    const [outside, path] = [folder(), folder({ "Main.hs": "mine", "a.hs": "a" })];
    symlinkSync(outside, join(path, "lib"));
    const included = [textEntry("Main.hs", "teacher's"), textEntry("lib/x", "x")];
    expect((await read(path, { included }))[0].files).toEqual({
      "Main.hs": "teacher's",
      "a.hs": "a",
      "lib/x": "x",
    });
    expect(existsSync(join(outside, "x"))).toBe(false);
  });

  test("stay packed for a runner that names archives, or beside a program in another language", async () => {
    expect(
      (await read(join(folder({ "a.zip": "z", "b.zip": "z" }), "*"), { words: ["*.zip"] }))[0]
        .files,
    ).toEqual({ "a.zip": "z" });
    expect((await read(folder({ "run.sh": "", "a.zip": "z" })))[0].files).toEqual({
      "run.sh": "",
      "a.zip": "z",
    });
    expect((await read(folder({ "school/A.java": "" }), { words: ["."] }))[0].files).toEqual({
      "school/A.java": "",
    });
  });

  test("in an ordinary folder lose a venv, and a link that leads outside", async () => {
    const path = folder({ "a.py": "a", "env/pyvenv.cfg": "" });
    symlinkSync(folder({ "exam.py": "" }), join(path, "lib"));
    symlinkSync("a.py", join(path, "b.py"));
    expect(await read(path)).toEqual([
      {
        files: { "a.py": "a", "b.py": "a" },
        doubts: ['The link "lib" leads outside it, and was left out.'],
      },
    ]);
  });

  test("are not refused for a damaged archive beside the program", async () => {
    expect(await canvas({ "a.py": "", "pictures.zip": "" })).toMatchObject([
      { files: { "a.py": "" }, doubts: [expect.stringContaining("pictures.zip")] },
    ]);
  });

  test("may have links that stay inside, and a venv", async () => {
    const files = {
      "a.py": "a",
      "lib/b.py": { link: "../a.py" },
      "env/pyvenv.cfg": "",
      "env/bin/python": { link: "/usr/bin/python3" },
    };
    for (const upload of [{ "a.zip": packed(files) }, { "a.tar.gz": packed(files, "tar") }])
      expect((await canvas(upload))[0].files).toEqual({ "a.py": "a", "lib/b.py": "a" });
  });

  /** A zip whose one file says that it has a single byte. */
  function understated() {
    const zip = packed({ "a.py": { zeros: 2 ** 20 } });
    zip.writeUInt32LE(1, 22);
    zip.writeUInt32LE(1, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  }
  const nested = (depth) =>
    depth === 0 ? "" : packed({ [depth === 1 ? "a.py" : "a.zip"]: nested(depth - 1) });

  test.each([
    ["a path that climbs", "a.zip", () => packed({ "a/../../x": "" }), "leads outside"],
    [
      "a path that climbs with backslashes",
      "a.zip",
      () => packed({ "..\\x": "" }),
      "leads outside",
    ],
    ["an absolute path", "a.tgz", () => packed({ "/tmp/x": "" }, "tar"), "leads outside"],
    ["a name that climbs", "a/../../x", () => "", "leads outside"],
    [
      "a link to a file outside",
      "a.zip",
      () => packed({ a: { link: "/etc/passwd" } }),
      "leads outside",
    ],
    [
      "a link to write through",
      "a.tgz",
      () => packed({ "d/a": { link: "../.." }, "d/a/x": "" }, "tar"),
      "leads outside",
    ],
    [
      "too much in a zip",
      "a.zip",
      () => packed({ a: { zeros: 120 << 20 }, b: { zeros: 120 << 20 } }),
      "more than 200 MiB",
    ],
    [
      "too much in a tar file",
      "a.tgz",
      () => packed({ a: { zeros: 210 << 20 } }, "tar"),
      "more than 200 MiB",
    ],
    [
      "too much through links",
      "a.zip",
      () => packed({ a: { zeros: 80 << 20 }, b: { link: "a" }, c: { link: "a" } }),
      "more than 200 MiB",
    ],
    ["an understated size", "a.zip", understated, "cannot be unpacked"],
    [
      "too many files",
      "a.zip",
      () => packed(Object.fromEntries(Array.from({ length: 20_001 }, (_, name) => [name, ""]))),
      "more than 20,000 files",
    ],
    ["too long a name", "a.zip", () => packed({ ["é".repeat(200)]: "" }), "is too long"],
    ["archives too deep", "a.zip", () => nested(6), "more than 4 deep"],
    ["no archive at all", "a.zip", () => "text", '"a.zip" cannot be unpacked'],
  ])("are refused for %s, and another's are not", async (_, name, contents, cause) => {
    expect(await inZip({ [`ada_1_1_${name}`]: contents(), "bo_200_20000_a.py": "b" })).toEqual([
      { name: "ada", id: "1", refusal: expect.stringContaining(cause) },
      { name: "bo", id: "200", files: { "a.py": "b" } },
    ]);
  });
});
