// A link that moves a seat has its token in the fragment, which a browser sends to no server.

const FRAGMENT = /#seat=([\w-]{32,200})$/;

/** `page` is the address of a page that shows the table. Any fragment that it has is replaced. */
export function seatLink(page: string, token: string): string {
  return `${page.replace(/#.*/s, "")}#seat=${token}`;
}

/** The token in a link, or in its fragment alone. Null if it has none. */
export function tokenInLink(link: string): string | null {
  return FRAGMENT.exec(link)?.[1] ?? null;
}
