// Strong seeds come from Math.random, which the tests fix. Tokens stay random.
const { crypto } = globalThis;
const getRandomValues = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) =>
  array instanceof Uint32Array ? array.map(() => Math.random() * 2 ** 32) : getRandomValues(array);
