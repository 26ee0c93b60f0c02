const STEPS: Record<string, readonly [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * The `keydown` listener for a `role="grid"` of rows of cells. Arrows, Home and End move the focus, and Enter or
 * Space clicks the cell that has it.
 */
export function gridKeys(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = [...(event.currentTarget as Element).querySelectorAll("[role=row]")].map((row) => [
    ...row.querySelectorAll<HTMLElement>("[role=gridcell]"),
  ]);
  const cell = event.target as HTMLElement;
  const row = rows.findIndex((cells) => cells.includes(cell));
  const step = STEPS[event.key];
  if (step) {
    const cells = within(rows, row + step[0]) ?? [];
    within(cells, (rows[row] ?? []).indexOf(cell) + step[1])?.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    cell.click();
  } else {
    return;
  }
  event.preventDefault();
}

function within<Item>(items: readonly Item[], index: number): Item | undefined {
  return items[Math.max(0, Math.min(index, items.length - 1))];
}
