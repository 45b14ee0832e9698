// node follow_guide.js ADDRESS: does what docs/guides/web.md says to its two pages, index.html and phaser.html. It fails
// unless the fox answers as the guide says.
import { withPage } from "./with_page.js";

const address = process.argv[2];

await withPage(
  () => "",
  "",
  async (page) => {
    const until = async (claim, expression) => {
      await page.waitForFunction(expression, null, { polling: 20, timeout: 60000 });
      console.log(claim);
    };

    const footstep = page.waitForEvent("console", { predicate: (line) => line.text() === "step", timeout: 60000 });
    await page.goto(address);
    await footstep;
    await page.evaluate(`globalThis.fox = document.querySelector("flipbook-player");
      fox.addEventListener("stateenter", (event) => (globalThis.attacked ||= event.detail.name === "attack"))`);
    await until("the element runs", `fox.character.playhead.clip.name === "run"`);
    await page.click("flipbook-player");
    await until("the element attacks", "globalThis.attacked");

    await page.goto(`${address}phaser.html`);
    await until("Phaser stands", `(globalThis.fox = game.scene.scenes[0]?.fox)?.stateName === "idle"`);
    await page.evaluate(`void fox.on("stateenter", (event) => (globalThis.attacked ||= event.name === "attack"))`);
    await page.keyboard.down("ArrowLeft");
    await until("Phaser runs left", `fox.stateName === "run" && fox.x < 160 && fox.pose.flipX`);
    await page.keyboard.down("Space");
    await until("Phaser attacks", "globalThis.attacked");
  },
);
