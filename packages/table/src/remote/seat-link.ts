// A link that moves a seat has its token in the fragment, which a browser sends to no server.

const FRAGMENT = /#seat=([\w-]{32,200})(?![\w-])/;

/** `page` is the address of a page that shows the table. Any fragment that it has is replaced. */
export function seatLink(page: string, token: string): string {
  return `${page.replace(/#.*/s, "")}#seat=${token}`;
}

/** The token in a link, or in its fragment alone. Null if it has none. */
export function tokenInLink(link: string): string | null {
  return FRAGMENT.exec(link)?.[1] ?? null;
}

/**
 * The table's id in a link's path, even if the link has passed through a chat or a mail: with a full stop or a bracket
 * after it, in capitals, or broken by a space. Null if it has none.
 */
export function tableIdIn(path: string): string | null {
  const unbroken = path.toLowerCase().replace(/%(20|09|0a|0d|c2%a0|c2%ad|e2%80%8b)/g, "");
  return /^\/+t\/+(?:%[\da-f]{2}|[^%\da-z])*([\da-f]{32})(?![\da-f])/.exec(unbroken)?.[1] ?? null;
}
