// A game's book is named by its id, and an author may choose an id that a built-in book has, such as "war" or "table".
// So authors' games and built-in catalogues are both marked, and never meet. The marks are properties, because a page
// may hold several copies of this module.

export function asOwnGame<Game extends object>(game: Game): Game {
  return { ...game, isOwn: true };
}

/** The mark is an empty book, since a catalogue holds nothing else. */
export function asBuiltIn<Catalogue extends object>(catalogue: Catalogue): Catalogue {
  return { ...catalogue, builtIn: {} };
}

/** The name by which a language is asked for the book of `game`, whose id is `id`. */
export function bookOf(game: object, id: string): string {
  return "isOwn" in game ? `own:${id}` : id;
}

/** What a catalogue has under such a name. */
export function bookIn(catalogue: object, name: string): unknown {
  return Reflect.get(catalogue, "builtIn" in catalogue ? name : name.replace(/^own:/, ""));
}
