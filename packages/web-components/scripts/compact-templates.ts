import { readFile } from "node:fs/promises";
import { transformSync, type Plugin } from "esbuild";
import ts from "typescript";

// An escape that CSS allows may be one that a template literal doesn't, so characters stay as they are.
const CSS = { loader: "css", minify: true, charset: "utf8" } as const;

/** Minifiers leave template literals alone, and ours are full of indented CSS and markup. */
export const compactTemplates: Plugin = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: compacted(await readFile(path, "utf8")),
      loader: "ts",
    }));
  },
};

function compacted(source: string): string {
  let result = "";
  let copiedTo = 0;
  const visit = (node: ts.Node): void => {
    const tag = tagOf(node);
    if (tag === undefined) {
      ts.forEachChild(node, visit);
      return;
    }
    const text = node.getText();
    result += source.slice(copiedTo, node.getStart());
    result +=
      tag === "css" ? `\`${transformSync(text.slice(1, -1), CSS).code.trim()}\`` : compactMarkup(text);
    copiedTo = node.end;
  };
  visit(ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest, true));
  return result + source.slice(copiedTo);
}

/** A line break before a tag's closing bracket means nothing, and any other means a space. */
function compactMarkup(text: string): string {
  return text.replace(/\n\s*(>?)/g, (_, bracket: string) => bracket || " ");
}

/** For a stretch of text in a tagged template, the template's tag. */
function tagOf(node: ts.Node): string | undefined {
  if (!ts.isTemplateLiteralToken(node)) return undefined;
  const template = ts.findAncestor(node, ts.isTemplateLiteral);
  return template && ts.isTaggedTemplateExpression(template.parent)
    ? template.parent.tag.getText()
    : undefined;
}
