import { isStyle, type Choices } from "./choices.ts";

/** A game's script, and then its language's, which English doesn't need. */
export function scriptsFor(tag: string, lang: string): string[] {
  return lang === "en" ? [`${tag}.js`] : [`${tag}.js`, `parlour-${lang}.js`];
}

/** What a reader pastes. The look goes in a file, since a strict content security policy refuses an inline style. */
export function snippetFor(tag: string, choices: Choices, lang: string): string {
  const link = styleSheetFor(tag, choices) && `<link rel="stylesheet" href="${tag}.css">\n`;
  const scripts = scriptsFor(tag, lang).map((script) => `<script src="${script}"></script>\n`);
  return (
    link + scripts.join("") + markupFor(tag, lang === "en" ? choices : new Map([["lang", lang], ...choices]))
  );
}

export function markupFor(tag: string, choices: Choices): string {
  const attributes = [...choices]
    .filter(([name]) => !isStyle(name))
    .map(([name, value]) => (value === "" ? ` ${name}` : ` ${name}="${escaped(value)}"`));
  return `<${tag}${attributes.join("")}></${tag}>`;
}

/** Empty if the look is the usual one. */
export function styleSheetFor(tag: string, choices: Choices): string {
  const lines = [...choices]
    .filter(([name]) => isStyle(name))
    .map(([name, value]) => `  ${name}: ${value};\n`);
  return lines.length > 0 ? `${tag} {\n${lines.join("")}}\n` : "";
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}
