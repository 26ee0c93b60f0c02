/** Runs `redraw`. If that removes what had the focus, the first move on offer gets it. */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const focused = root.activeElement;
  redraw();
  if (focused && !focused.isConnected) focusFirstMove(root);
}

/** A board's own square or playable piece, or else the first button for a move, or else the frame. */
export function focusFirstMove(root: ParentNode): void {
  const candidates = [
    "[role=gridcell][tabindex='0']",
    ".offered[tabindex='0']",
    "[part~=move]",
    "[part~=piece][tabindex='0']",
    "[part=frame]",
  ];
  candidates
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}
