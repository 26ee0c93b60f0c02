/**
 * The item at an index that is known to exist. If it doesn't, that is a bug, and it stops here. Seeing every kind of list
 * makes this slow, so hot code looks for itself first, and calls it only to fail.
 */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`A list of ${items.length} has no item ${index}.`);
  return item;
}

/** 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}
