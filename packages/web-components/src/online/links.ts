import { tokenInLink, type ServerApi } from "@parlour/table/internal";

// A table that is shown in an author's page is linked to by that page, since a browser keeps seats site by site.

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const parameterFor = (game: string): string => `${game}-table`;

/** Whether this is the page that the server itself has for a table. */
export function isServersPage({ origin }: ServerApi): boolean {
  return origin === location.origin && location.pathname.startsWith("/t/");
}

/** The link to send to friends: this page's, unless they couldn't reach it. */
export function linkToShare(server: ServerApi, game: string, table: string): string {
  const isOutOfReach =
    !/^https?:$/.test(location.protocol) ||
    (LOOPBACK.test(location.hostname) && !LOOPBACK.test(new URL(server.origin).hostname));
  if (isOutOfReach || isServersPage(server)) return server.linkTo(table);
  const link = new URL(withoutToken(location.href));
  link.searchParams.set(parameterFor(game), table);
  return link.href;
}

/** The table that this page's address names for a game. */
export function linkedTable(game: string): string | null {
  return new URLSearchParams(location.search).get(parameterFor(game));
}

/** So that a reload doesn't lead back to a table that has been left. */
export function unlinkTable(game: string): void {
  const address = new URL(location.href);
  address.searchParams.delete(parameterFor(game));
  if (linkedTable(game) !== null) history.replaceState(history.state, "", address);
}

/** The seat's token in this page's address, if it is for that table. */
export function linkedToken(server: ServerApi, game: string, table: string): string | null {
  return isServersPage(server) || linkedTable(game) === table ? tokenInLink(location.hash) : null;
}

export function unlinkToken(): void {
  history.replaceState(history.state, "", withoutToken(location.href));
}

function withoutToken(address: string): string {
  return tokenInLink(address) === null ? address : address.replace(/#.*/s, "");
}
