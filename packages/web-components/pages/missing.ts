import { html, render } from "lit";
import { LanguageSwitch, pageLanguage } from "../site/language-switch.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import { onlinePhrases } from "../src/online/phrases.ts";
import { lobbyPhrases } from "./phrases.ts";

// What a browser is shown at an address where the server has nothing.

const languages = new LanguageSwitch(["/parlour", "/pages"]);

function draw(): void {
  const language = pageLanguage();
  render(
    html`<div class="card">
      <p>${lobbyPhrases.in(language).noPage}</p>
      <p><a href="/">${onlinePhrases.in(language).lobby}</a></p>
    </div>`,
    document.querySelector("main") ?? document.body,
  );
}

void languages.ready.then(() => {
  draw();
  addEventListener(LANGUAGE_CHANGE, draw);
  document.querySelector("header")?.append(languages.element);
});
