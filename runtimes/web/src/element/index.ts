// Importing this defines `<flipbook-player>`.
import { FlipbookPlayer } from "./player-element.js";

export * from "../index.js";
export type { FlipbookPlayerEvents } from "./events.js";
export { FlipbookPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "flipbook-player": FlipbookPlayer;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("flipbook-player")) {
  customElements.define("flipbook-player", FlipbookPlayer);
}
