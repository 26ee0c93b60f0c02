import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../src/checkout.ts";

const CALLS = {
  "playGame(ticTacToe, { seats: [scripted(['a1']), random] })": true,
  "simulate(ticTacToe, { seats: [perfect, mcts], options: { occupied: 'forfeit' } })": true,
  "arena(exploration, { bots: [careful, random, scripted(['walk up'])] })": true,
  "simulate(ticTacToe, { seats: [{ name: 'own', choose: ({ view }) => view.board[4] ? 'a1' : 'b2' }, random] })": true,
  "playGame(ticTacToe, { seats: [careful, random] })": false,
  "arena(exploration, { bots: [perfect] })": false,
  "playGame(ticTacToe, { seats: [scripted(['z9']), random] })": false,
  "simulate(ticTacToe, { seats: [{ name: 'own', choose: () => 'flip' }, random] })": false,
  "simulate(ticTacToe, { seats: [random, random], options: { counter: 3 } })": false,
};

/** Whether each line compiles. */
function compiling(imports, calls) {
  const path = join(ROOT, "tools/sample.ts");
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    skipLibCheck: true,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? [imports, ...Object.keys(calls)].join(";\n") : readFile(name));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  const badLines = faults.map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line);
  return Object.fromEntries(Object.keys(calls).map((call, index) => [call, !badLines.includes(index + 1)]));
}

test("a strategy type-checks in its own game, and in no other", () => {
  const imports =
    'import { exploration, ticTacToe } from "@parlour/core"; import { arena, careful, mcts, perfect, playGame, random, scripted, simulate } from "@parlour/bots";';
  expect(compiling(imports, CALLS)).toEqual(CALLS);
});

const PHRASES = {
  "addPhrases({ lang: 'en', frame: { undo: 'Oops', wins: (name) => name.toUpperCase() } })": true,
  "addPhrases({ lang: 'en', war: { tell: (it) => (it.type === 'won' ? it.card : undefined) } })": true,
  "addPhrases({ lang: 'fr', 'connect-four': { title: 'Puissance 4' } })": true,
  "addPhrases({ lang: 'en', frame: { undoo: 'Oops' } })": false,
  "addPhrases({ frame: { undo: 'Oops' } })": false,
  "({ ...whole, frame: { ...whole.frame } }) satisfies Catalogue;": true,
  "({ ...whole, frame: whole.frame as Omit<Catalogue['frame'], 'undo'> }) satisfies Catalogue;": false,
  "({ ...whole, war: whole.war as Omit<Catalogue['war'], 'question'> }) satisfies Catalogue;": false,
};

test("a catalogue that lacks a phrase doesn't compile, and nor does a misspelt one", () => {
  const imports =
    'import { addPhrases, type Catalogue } from "@parlour/web-components/languages"; declare const whole: Catalogue;';
  expect(compiling(imports, PHRASES)).toEqual(PHRASES);
});

const TERMINAL_PHRASES = {
  "({ lang: 'de', prompts: { playAgain: (yes) => yes.toUpperCase() } }) satisfies Phrases;": true,
  "({ lang: 'de', answers: { yess: 'ja' } }) satisfies Phrases;": false,
  "({ ...whole, menu: { ...whole.menu } }) satisfies Catalogue;": true,
  "({ ...whole, menu: whole.menu as Omit<Catalogue['menu'], 'whichGame'> }) satisfies Catalogue;": false,
};

test("nor does such a catalogue for the terminal", () => {
  const imports =
    'import type { Catalogue, Phrases } from "@parlour/cli/languages"; declare const whole: Catalogue;';
  expect(compiling(imports, TERMINAL_PHRASES)).toEqual(TERMINAL_PHRASES);
});
