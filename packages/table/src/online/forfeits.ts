// Why a person forfeits, as a record has it in every language.
export const OUT_OF_TIME = "Their time ran out.";
export const LEFT = "They left the table.";
