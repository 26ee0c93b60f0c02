import { LitElement, type CSSResult, type PropertyValues } from "lit";
import { LANGUAGE_CHANGE } from "./language.ts";

/** An element that stands up to what a page may do to it: move it, change its language, or translate it. */
export class GuestElement extends LitElement {
  readonly #redraw = (): void => {
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(LANGUAGE_CHANGE, this.#redraw);
    this.#redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener(LANGUAGE_CHANGE, this.#redraw);
  }

  /** A style sheet serves only the document that made it, so each new home has to make its own. */
  protected adoptedCallback(): void {
    const { elementStyles, shadowRootOptions } = this.constructor as typeof LitElement;
    // Left to Lit, a root that has yet to be made would be given the first document's sheets, and throw.
    const root = ((this as unknown as { renderRoot?: ShadowRoot }).renderRoot ??=
      this.attachShadow(shadowRootOptions));
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    root.adoptedStyleSheets = elementStyles.map((style) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync((style as CSSResult).cssText);
      return sheet;
    });
  }

  /**
   * A translator puts an element in the place of each text node, and Lit then writes new text to that element's
   * `data`, where nobody sees it. Those become text again, and the rest stay translated.
   */
  protected override update(properties: PropertyValues): void {
    super.update(properties);
    for (const standIn of this.renderRoot.querySelectorAll("font, span")) {
      if ("data" in standIn) standIn.replaceWith(standIn.data as string);
    }
  }
}
