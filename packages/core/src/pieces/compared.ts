/**
 * The key under which a piece keeps what tells it from another. `toEqual` and `isDeepStrictEqual` can't see a `#private`
 * field, and would find any two pieces equal. They do see this one, which the package doesn't export.
 */
export const STATE: unique symbol = Symbol("state");
