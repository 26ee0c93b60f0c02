/**
 * Runs in the page. It gives whatever a player of this element can't read or reach: text that is clipped, covered or
 * tiny, and a table, a move's button or the start of the latest message that is off the screen.
 */
export function misfitsOf(game) {
  const SMALLEST_TEXT = 8;
  /** A showdown among ten can have more to tell than a phone holds. The rest is then a scroll away. */
  const LINES_OF_MESSAGE = 3;
  const root = game.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const found = new Set();
  const nameOf = (element) => {
    const named = element.closest("[part], [class]");
    return named.getAttribute("part") ?? named.getAttribute("class");
  };
  const report = (element, fault) => found.add(`${nameOf(element)} ${fault}`);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const sticksOut = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > 1;
  const overlap = (one, other) => {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return right - left > 1 && bottom - top > 1 ? { left, top, right, bottom } : null;
  };
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  /** The boxes of a text's lines, without the space above and below its letters. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  /** What is left of a line inside all that holds it. A name may end in an ellipsis, and a large board may scroll. */
  function unclipped(line, parent) {
    for (let holder = parent; holder && line; holder = holder.parentElement) {
      const { overflow, textOverflow } = getComputedStyle(holder);
      if (overflow === "visible" && !holder.matches("button, .plate:not(:has(.label)), .band, [part=frame]"))
        continue;
      const box = holder.getBoundingClientRect();
      if (!sticksOut(line, box)) continue;
      const isName =
        textOverflow === "ellipsis" && holder.closest("[part=name]") && box.width > 20 && box.height > 8;
      if (!isName && !(overflow === "auto" && holder.querySelector("[role=grid]")))
        report(parent, `doesn't fit in ${nameOf(holder)}`);
      line = overlap(line, box);
    }
    return line;
  }

  function checkCover({ left, right, top, bottom }, parent) {
    for (const x of [left + 2, (left + right) / 2, right - 2]) {
      const stack = root.elementsFromPoint(x, (top + bottom) / 2);
      const above = stack.slice(
        0,
        Math.max(
          0,
          stack.findIndex((each) => each.contains(parent)),
        ),
      );
      const cover = above.find(
        (each) =>
          !parent.contains(each) &&
          (each.matches("playing-card, game-die") ||
            getComputedStyle(each).backgroundColor !== "rgba(0, 0, 0, 0)"),
      );
      if (cover) report(parent, `is covered by ${nameOf(cover)}`);
      // Only a label, which has a background of its own, can be read on a card.
      if (!parent.closest(".label, [part=curtain]") && stack.some((each) => each.matches("playing-card")))
        report(parent, "lies on a card");
    }
  }

  // Behind a curtain, the table is covered on purpose.
  const behindCurtain = root.querySelector("[part=curtain]") ? ", [part=table] > :not([part=curtain])" : "";
  const seen = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !parent || parent.closest(`.spoken, option${behindCurtain}`))
      continue;
    if (!isShown(parent)) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < SMALLEST_TEXT) report(parent, "is too small to read");
    for (const whole of linesOf(walker.currentNode)) {
      const line = unclipped(whole, parent);
      if (!line) continue;
      // A board's edges stay in view over it as it scrolls.
      if (parent.closest(".window")) continue;
      checkCover(line, parent);
      const other = seen.find((each) => each.parent !== parent && overlap(each.line, line));
      if (other) report(parent, `runs into ${nameOf(other.parent)}`);
      seen.push({ line, parent });
    }
  }
  for (const field of all("input[type=text], input:not([type])"))
    if (isShown(field) && field.scrollWidth > field.clientWidth + 1)
      report(field, "has a field that is too narrow");

  for (const card of all(":is(.own, .near) playing-card[card]")) {
    const { left, top, width, height } = card.getBoundingClientRect();
    const [over] = root.elementsFromPoint(left + width / 6, top + height / 6);
    // A card may lie under another, as in a fan or a war.
    if (over && !behindCurtain && over.closest(".plate, .deed, .middle"))
      report(card, `is covered by ${nameOf(over)}`);
  }
  // The viewer's own cards are on the table, and so are the moves of a game that is played on its board.
  for (const piece of all("[part=table], [part=moves] :is(button, input)"))
    if (isShown(piece) && sticksOut(piece.getBoundingClientRect(), screen))
      report(piece, "is off the screen");
  const [status] = all("[part=status]");
  const lines = seen.filter(({ parent }) => status.contains(parent)).map(({ line }) => line);
  const end =
    status.getBoundingClientRect().top + LINES_OF_MESSAGE * parseFloat(getComputedStyle(status).lineHeight);
  if (lines.some((line) => line.top < end && sticksOut(line, screen))) report(status, "is off the screen");
  if (document.documentElement.scrollWidth > screen.right) found.add("the page scrolls sideways");
  return [...found];
}
