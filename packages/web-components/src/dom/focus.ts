/** Runs `redraw`. If that removes what had the focus, the first move on offer gets it, or else the frame. */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const focused = root.activeElement;
  redraw();
  if (!focused || focused.isConnected) return;
  const heir = root.querySelector<HTMLElement>("[part~=move]") ?? root.querySelector("[part=frame]");
  heir?.focus({ preventScroll: true });
}
