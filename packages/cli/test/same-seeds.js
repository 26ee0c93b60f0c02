// Loaded before the command, so that a call without `--seed` plays the same game in every run. Tokens stay random.
let state = 2026;
// Park and Miller's generator.
Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

const { crypto } = globalThis;
const getRandomValues = crypto.getRandomValues.bind(crypto);
// Strong seeds are drawn as 32-bit words.
crypto.getRandomValues = (array) =>
  array instanceof Uint32Array ? array.map(() => Math.random() * 2 ** 32) : getRandomValues(array);
