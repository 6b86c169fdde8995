import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";

const modules = new Map();

/** A .d.ts file's own declarations by name, what it takes from other files, and what it exports. */
function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const text = readFileSync(file, "utf8");
  const module = { declared: new Map(), borrowed: new Map(), exported: [] };
  modules.set(file, module);

  for (const statement of parseSync(file, text).program.body) {
    const { type, source, specifiers = [] } = statement;
    if (source?.value.startsWith(".")) {
      const from = join(dirname(file), source.value.replace(/\.js$/, ".d.ts"));
      const names =
        type === "ExportAllDeclaration"
          ? moduleAt(from).exported.map((name) => [name, name])
          : specifiers.map(({ imported, local, exported }) => [
              (exported ?? local).name,
              (imported ?? local).name,
            ]);
      for (const [name, original] of names) module.borrowed.set(name, [from, original]);
      if (type !== "ImportDeclaration") module.exported.push(...names.map(([name]) => name));
    }
    const node = statement.declaration ?? statement;
    const name = (node.id ?? node.declarations?.[0].id)?.name;
    if (name === undefined) continue;
    const known = module.declared.get(name) ?? { file, name, text: "", hasDoc: false };
    const code = text.slice(node.start, node.end).replace(/^\s*\/\*\*.*?\*\/\n/gms, "");
    const hasDoc = text.slice(0, statement.start).trimEnd().endsWith("*/");
    module.declared.set(name, {
      ...known,
      text: `${known.text}${code}\n`,
      hasDoc: known.hasDoc || hasDoc,
    });
    if (statement.declaration) module.exported.push(name);
  }
  return module;
}

function declarationOf(file, name) {
  const { declared, borrowed } = moduleAt(file);
  return (
    declared.get(name) ?? (borrowed.has(name) ? declarationOf(...borrowed.get(name)) : undefined)
  );
}

/** What a .d.ts file exports, each as `{ name, text, hasDoc }`. */
export function exportsOf(file) {
  return [...new Set(moduleAt(file).exported)].toSorted().map((name) => declarationOf(file, name));
}

/** These declarations, and all that they are made of. */
export function withTheirParts(declarations) {
  const all = new Set(declarations);
  for (const { file, text } of all) {
    // A word before a colon or a bracket names a member or a parameter.
    for (const [word] of text.matchAll(/\b\w+\b(?!\??[:(])/g)) {
      const part = declarationOf(file, word);
      if (part !== undefined) all.add(part);
    }
  }
  return [...all];
}
