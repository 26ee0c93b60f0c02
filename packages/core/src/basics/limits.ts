/** Input past one of these is refused. */
export const LIMITS = /* @__PURE__ */ Object.freeze({
  /** Bytes in one record, or in one line of any file. */
  recordBytes: 16 * 1024 * 1024,
  moves: 1_000_000,
  seedCharacters: 200,
  nameCharacters: 40,
} as const);

export const SIZE_LIMIT = `${LIMITS.recordBytes / 2 ** 20} MB`;

/** Characters in a move, or in an option given as text. Both get split into parts, so megabytes would be costly to refuse. */
export const LONGEST_TEXT = 200_000;
