import { html, nothing } from "lit/html.js";
import { copyButton, type PanelContext } from "./panel-context.ts";

/** What everyone has bought, holds and has won, where a game keeps such accounts. */
export function standings(context: PanelContext): unknown {
  const { words, say } = context;
  const rows = words.standings;
  if (rows.length === 0) return nothing;
  return html`<table part="standings">
      <caption>
        ${words.say.standings}
      </caption>
      <tr>
        ${words.say.columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${rows.map(
        ([name, ...amounts]) =>
          html`<tr>
            <th scope="row"><bdi>${name}</bdi></th>
            ${amounts.map((amount) => html`<td>${amount}</td>`)}
          </tr>`,
      )}
    </table>
    <div class="tools">
      ${copyButton(context, say.copyStandings, words.standingsAsText.join("\n"), false)}
    </div>`;
}
