import { execaSync } from "execa";
import { quote } from "shlex";

/** Windows may have only the last two, or a `python3` that does nothing but advertise its store. */
const NAMES = ["python3", "python", "py"] as const;

let python: string | undefined;

/** The command that runs a file with whichever Python 3 there is. With none, it fails under the usual name. */
export function pythonCommand(path: string): string {
  python ??= NAMES.find(isPython3) ?? NAMES[0];
  return `${python} ${quote(path)}`;
}

function isPython3(name: string): boolean {
  const { failed, stdout } = execaSync(name, ["--version"], { reject: false, stdin: "ignore" });
  return !failed && stdout.startsWith("Python 3");
}
