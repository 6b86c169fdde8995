/** A console that types the given lines, and keeps all that is shown as `screen`. */
export function scripted(lines) {
  const typed = lines[Symbol.iterator]();
  const console = {
    screen: "",
    write(text) {
      console.screen += text;
    },
    async readLine(prompt) {
      const line = typed.next().value;
      console.screen += `${prompt}${line ?? ""}\n`;
      return line;
    },
  };
  return console;
}
