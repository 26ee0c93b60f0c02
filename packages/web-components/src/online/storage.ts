/** Gives nothing where the browser blocks its storage. What would have been stored then lasts as long as the page. */
export function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A yes or no that outlasts a reload, where the browser allows. */
export class StoredChoice {
  readonly #storage: "localStorage" | "sessionStorage";
  readonly #key: string;
  #isOn: boolean;

  constructor(storage: "localStorage" | "sessionStorage", key: string) {
    this.#storage = storage;
    this.#key = `parlour-${key}`;
    this.#isOn = ifAllowed(() => window[storage].getItem(this.#key)) === "yes";
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  set isOn(isOn: boolean) {
    this.#isOn = isOn;
    ifAllowed(() => {
      if (isOn) window[this.#storage].setItem(this.#key, "yes");
      else window[this.#storage].removeItem(this.#key);
    });
  }
}

/** Whether something as big as a seat can be stored. */
export function hasStorage(): boolean {
  const key = "parlour-trial";
  const stored = ifAllowed(() => {
    localStorage.setItem(key, " ".repeat(200));
    localStorage.removeItem(key);
    return true;
  });
  return stored === true;
}
