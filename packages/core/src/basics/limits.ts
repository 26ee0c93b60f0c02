/** Input past one of these is refused. */
export const LIMITS = /* @__PURE__ */ Object.freeze({
  /** Bytes in one record, or in one line of any file. */
  recordBytes: 16 * 1024 * 1024,
  moves: 1_000_000,
  seedCharacters: 200,
  nameCharacters: 40,
} as const);

export const SIZE_LIMIT = `${LIMITS.recordBytes / 2 ** 20} MB`;
