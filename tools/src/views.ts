import { join } from "node:path";
import type { Game } from "@parlour/core";
import ts from "typescript";
import { ROOT } from "./checkout.ts";

const DECLARATIONS = join(ROOT, "packages/core/dist/index.d.ts");
const MOST_CHOICES_LISTED = 8;

let program: ts.Program | undefined;

/** A table of every field in one of the core's exported types, with its comment, however deep it lies. */
export function fieldsOf(typeName: string): string {
  program ??= ts.createProgram([DECLARATIONS], { strict: true, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(DECLARATIONS);
  const core = source && checker.getSymbolAtLocation(source);
  const exported = core && checker.tryGetMemberInModuleExports(typeName, core);
  if (!exported) throw new Error(`The core exports no type "${typeName}".`);
  const lister = new FieldLister(checker);
  lister.addWithin(checker.getDeclaredTypeOfSymbol(exported), "");
  return ["| Field | Type | Meaning |", "| --- | --- | --- |", ...lister.rows].join("\n");
}

/** Puts types in JSON's terms, for authors in any language. */
class FieldLister {
  readonly #checker: ts.TypeChecker;
  readonly #fields = new Map<string, { types: ts.Type[]; comment: string }>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** The fields of a union's members are listed together. */
  addWithin(type: ts.Type, path: string): void {
    const checker = this.#checker;
    const item = this.#itemOf(type);
    if (type.isUnion()) {
      for (const member of type.types) this.addWithin(member, path);
    } else if (item) {
      this.addWithin(item, `${path}[]`);
    } else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
      for (const { type: value } of checker.getIndexInfosOfType(type)) this.#add(`${path}.*`, value, "");
      for (const field of checker.getPropertiesOfType(type)) {
        const comment = ts.displayPartsToString(field.getDocumentationComment(checker)).replaceAll("\n", " ");
        this.#add(
          path === "" ? field.name : `${path}.${field.name}`,
          checker.getTypeOfSymbol(field),
          comment,
        );
      }
    }
  }

  get rows(): string[] {
    return [...this.#fields].map(
      ([name, { types, comment }]) =>
        `| \`${name}\` | ${this.#wordsForAnyOf(types)} | ${comment && `${comment} `}|`,
    );
  }

  #add(name: string, type: ts.Type, comment: string): void {
    const field = this.#fields.get(name) ?? { types: [], comment };
    this.#fields.set(name, field);
    field.types.push(...(type.isUnion() ? type.types : [type]));
    // Each game's own page has a table of its options.
    if (name === "options") field.comment = "The game's options, except any that would reveal a secret.";
    else this.addWithin(type, name);
  }

  #wordsFor(type: ts.Type): string {
    if (type.isUnion()) return this.#wordsForAnyOf(type.types);
    if (type.isLiteral()) return `\`${JSON.stringify(type.value)}\``;
    const item = this.#itemOf(type);
    if (item) {
      const words = this.#wordsFor(item);
      return `list of ${words.includes(" or ") ? `(${words})` : words}`;
    }
    if (type.flags & ts.TypeFlags.StringLike) return "string";
    if (type.flags & ts.TypeFlags.BooleanLike) return "boolean";
    if (type.flags & ts.TypeFlags.Undefined) return "absent";
    return type.flags & (ts.TypeFlags.Number | ts.TypeFlags.Null)
      ? this.#checker.typeToString(type)
      : "object";
  }

  #wordsForAnyOf(types: readonly ts.Type[]): string {
    const isNothing = ({ flags }: ts.Type): boolean =>
      (flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)) > 0;
    // TypeScript orders a union's members by when it first met each.
    const valueOf = (type: ts.Type): number => (type.isNumberLiteral() ? type.value : 0);
    const members = types
      .filter((type) => !isNothing(type))
      .sort((one, other) => valueOf(one) - valueOf(other));
    const something = [...new Set(members.map((type) => this.#wordsFor(type)))];
    const listed =
      something.length > MOST_CHOICES_LISTED ? [`string such as ${something[0] ?? ""}`] : something;
    return [...listed, ...types.filter(isNothing).map((type) => this.#wordsFor(type))].join(" or ");
  }

  #itemOf(type: ts.Type): ts.Type | undefined {
    return this.#checker.isArrayLikeType(type) ? type.getNumberIndexType() : undefined;
  }
}

/** What a bot is sent after these moves, or a spectator's view where there is nothing to decide. */
export function exampleTurn(game: Game, options: object, played: readonly string[]): object {
  const stepper = game.start({ options, seed: "manual" });
  for (const move of played) stepper.play(move);
  const { toMove, moves, amount, pick } = stepper;
  const view = stepper.view(toMove);
  return toMove === null ? { view } : { view, moves, ...(amount && { amount }), ...(pick && { pick }) };
}
