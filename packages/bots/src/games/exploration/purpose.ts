/** What `careful` means to do at the end of its walk. */
export type Purpose =
  | { readonly aim: "exit" }
  | { readonly aim: "stones" | "scout"; readonly count: number }
  | { readonly aim: "chip"; readonly square: string }
  | { readonly aim: "gamble"; readonly square: string; readonly risk: number };
