import { StandIn } from "./chance.ts";

// Every value begins with a tag for its kind, and a list or an object ends with one, so no two values give the same words.
const [NULL, UNDEFINED, FALSE, TRUE, INTEGER, NUMBER, TEXT, LIST, OBJECT, END, OPAQUE, CHANCE] = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, -10, 11, 12,
];

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/**
 * A 64-bit hash of a series of values, which tells positions apart without keeping them. Among a million, the chance
 * that any two share one is about 1 in 30 million.
 */
export class Fingerprint {
  #high = 0x243f6a88;
  #low = 0x13198a2e;

  /** Short text that stands for it in a map. */
  get key(): string {
    return String.fromCharCode(this.#high >>> 16, this.#high & 0xffff, this.#low >>> 16, this.#low & 0xffff);
  }

  clone(): Fingerprint {
    const copy = new Fingerprint();
    copy.#high = this.#high;
    copy.#low = this.#low;
    return copy;
  }

  /** For what a seat is shown. An object counts for its fields, as it would in JSON. */
  add(value: unknown): this {
    return this.#add(value, false);
  }

  /** For a context. An instance of a class may have private fields, so without `toJSON` it is equal only to itself. */
  addState(value: unknown): this {
    return this.#add(value, true);
  }

  #add(value: unknown, isState: boolean): this {
    if (typeof value === "string") this.#addText(value);
    else if (typeof value === "number" && (value | 0) === value) this.#mix(INTEGER).#mix(value);
    else if (value === null) this.#mix(NULL);
    else if (typeof value === "object") this.#addObject(value, isState);
    else if (typeof value === "boolean") this.#mix(value ? TRUE : FALSE);
    else if (value === undefined) this.#mix(UNDEFINED);
    else if (typeof value === "function") this.#addIdentity(isState ? value : Function);
    else this.#mix(NUMBER).#addText((value as number | bigint | symbol).toString());
    return this;
  }

  #addObject(value: object, isState: boolean): void {
    if (Array.isArray(value)) {
      this.#mix(LIST);
      for (const item of value) this.#add(item, isState);
      this.#mix(END);
      return;
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null) this.#addFields(value, isState);
    else if (value instanceof StandIn) this.#mix(CHANCE);
    else if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value))
      this.#add([...(value as Iterable<unknown>)], isState);
    else if ("toJSON" in value)
      this.#addText(value.constructor.name).#add((value.toJSON as () => unknown)(), isState);
    // A plain object from another realm, as in a test runner, has a prototype of its own.
    else if (!isState || Object.getPrototypeOf(prototype) === null) this.#addFields(value, isState);
    else this.#addIdentity(value);
  }

  #addFields(value: object, isState: boolean): void {
    this.#mix(OBJECT);
    for (const key in value) this.#addText(key).#add(value[key as keyof object], isState);
    this.#mix(END);
  }

  #addIdentity(value: object): void {
    if (!identities.has(value)) identities.set(value, ++lastIdentity);
    this.#mix(OPAQUE).#mix(identities.get(value) ?? 0);
  }

  #addText(text: string): this {
    const { length } = text;
    this.#mix(TEXT + 16 * length);
    let index = 0;
    for (; index + 1 < length; index += 2)
      this.#mix(text.charCodeAt(index) | (text.charCodeAt(index + 1) << 16));
    return index < length ? this.#mix(text.charCodeAt(index)) : this;
  }

  /** Each step can be undone, so two series that differ in one word never meet. */
  #mix(word: number): this {
    let high = Math.imul(this.#high ^ word, 0x85ebca6b);
    high ^= high >>> 15;
    let low = Math.imul(this.#low ^ high, 0xc2b2ae35);
    low ^= low >>> 13;
    this.#high = (high + low) | 0;
    this.#low = low;
    return this;
  }
}
