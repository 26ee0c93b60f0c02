/**
 * A field of the setup panel begins a new match when it loses the focus, and that can move a button from under a press
 * that has begun. So the field keeps the focus until the click, which then plays in the new match.
 */
export function keepPressOverSetup(event: Event): void {
  const target = (event.target as Element).closest<HTMLElement>("button, [role=gridcell], [part~=piece]");
  const field = (event.currentTarget as Element).querySelector<HTMLElement>("[part=setup] input:focus");
  if (!target || !field) return;
  if (event.type === "mousedown") event.preventDefault();
  if (event.type !== "click") return;
  field.blur();
  // A field that refuses its text takes the focus back, to say why.
  if (!field.matches(":focus")) target.focus({ preventScroll: true });
}
