// Joins the panels of the page, and runs its clock.
import { SharpCanvas } from "../src/element/sharp-canvas.js";
import type { Clip } from "../src/index.js";
import { part, setPressed, setText, toggleButton } from "./dom.js";
import type { Look } from "./look.js";
import { ClipList } from "./panels/clip-list.js";
import { ClipView } from "./panels/clip-view.js";
import { EventList } from "./panels/event-list.js";
import { showOutfit } from "./panels/outfit-panel.js";
import { PlayView } from "./panels/play-view.js";
import type { View } from "./panels/view.js";
import type { Settings } from "./settings.js";

/** Time beyond this, as while the tab was hidden, is dropped. */
const longestStepSeconds = 0.25;

/** Whether the key belongs to the control that has the focus. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.type !== "checkbox") return true;
  if (target instanceof HTMLSelectElement) return true;
  return (key === " " || key === "Enter") && target instanceof Element && target.matches("button, input");
}

const hasMarks = ({ frames }: Clip): boolean => frames.some(({ boxes, points }) => boxes.length + points.length > 0);

export class Viewer {
  private readonly page = part("#page", HTMLElement);
  private readonly caption = part("#caption", HTMLElement);
  private readonly stage = new SharpCanvas(part("#stage", HTMLCanvasElement), () => this.draw());
  private readonly events = new EventList();
  private readonly clipList: ClipList;
  private readonly clipView: ClipView;
  private readonly playView: PlayView | null;
  private view: View;
  private paused = false;
  private speed = 1;
  private lastTime: number | undefined;

  constructor(look: Look, settings: Settings, firstClip: Clip) {
    const hasMachine = look.descriptor.machine.states.length > 0;
    this.clipList = new ClipList(look, (clip) => this.showClip(clip));
    this.view = this.clipView = new ClipView(look, firstClip, this.events.add, () => {
      this.setPaused(true);
      this.events.clear();
    });
    this.playView = hasMachine ? new PlayView(look, settings, this.events.add, () => this.setPaused(false)) : null;
    showOutfit(look);
    toggleButton("#boxes", (on) => (look.showsMarks = on));
    part("#boxes", HTMLElement).hidden = !look.descriptor.clips.some(hasMarks);
    this.connectButtons();
    this.connectDevices();
    part("#modes", HTMLElement).hidden = !hasMachine;
    this.page.hidden = false;
    if (this.playView) this.show(this.playView);
    else this.showClip(firstClip);
    this.stage.start();
    requestAnimationFrame(this.tick);
  }

  private connectButtons(): void {
    const onClick = (selector: string, act: () => void): void => {
      part(selector, HTMLElement).onclick = act;
    };
    onClick("#show-play", () => this.show(this.playView ?? this.clipView));
    onClick("#show-clips", () => this.showClip(this.clipView.clip));
    onClick("#pause", () => this.setPaused(!this.paused));
    onClick("#restart", () => {
      this.view.restart();
      this.show(this.view);
    });
    onClick("#show-options", () => {
      const isOpen = this.page.classList.toggle("with-options");
      part("#show-options", HTMLElement).setAttribute("aria-expanded", String(isOpen));
    });
    const speed = part("#speed", HTMLSelectElement);
    speed.onchange = () => (this.speed = Number(speed.value));
    const backdrop = part("#backdrop", HTMLSelectElement);
    backdrop.onchange = () => (this.page.dataset.backdrop = backdrop.value);
  }

  private connectDevices(): void {
    let isPointing = false;
    this.page.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", () => (isPointing = true));
    // Once the tap is over, so that nothing moves under the finger.
    addEventListener("touchend", () => setTimeout(() => this.page.classList.add("touch")));
    addEventListener("keydown", (event) => {
      // A menu that was clicked and has closed unchanged still has the focus, and would take the keys.
      const { target } = event;
      const leavesMenu = isPointing && target instanceof HTMLSelectElement && event.key !== "Tab";
      if (leavesMenu) target.blur();
      isPointing = false;
      if (event.ctrlKey || event.altKey || event.metaKey || (isForControl(event) && !leavesMenu)) return;
      if (this.view.keyDown(event) || this.takeShortcut(event.key)) event.preventDefault();
    });
    // A control that was clicked lets go of the focus, or Space would press it again and not jump.
    const letGo = (selector: string) => (): void => {
      const focused = document.activeElement;
      if (isPointing && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
    };
    addEventListener("click", letGo("button, [type=checkbox]"));
    addEventListener("change", letGo("select"));
  }

  private takeShortcut(key: string): boolean {
    const showsClip = this.view === this.clipView;
    if (key.toLowerCase() === "p" || (key === " " && showsClip)) this.setPaused(!this.paused);
    else if (showsClip && key === "ArrowUp") this.clipList.moveSelection(-1);
    else if (showsClip && key === "ArrowDown") this.clipList.moveSelection(1);
    else return false;
    return true;
  }

  private showClip(clip: Clip): void {
    this.clipView.show(clip);
    this.show(this.clipView);
  }

  private show(view: View): void {
    const showsClip = view === this.clipView;
    this.view = view;
    this.page.dataset.mode = showsClip ? "clips" : "play";
    setPressed(part("#show-play", HTMLElement), !showsClip);
    setPressed(part("#show-clips", HTMLElement), showsClip);
    this.clipList.select(showsClip ? this.clipView.clip : null);
    this.events.clear();
    this.setPaused(false);
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    setPressed(part("#pause", HTMLElement), paused);
  }

  private readonly tick = (time: number): void => {
    requestAnimationFrame(this.tick);
    const passed = Math.min((time - (this.lastTime ?? time)) / 1000, longestStepSeconds);
    this.lastTime = time;
    const seconds = this.paused ? 0 : passed * this.speed;
    if (!this.paused) this.view.advance(seconds);
    this.events.advance(seconds);
    this.clipList.advance(seconds);
    this.stage.followPixelRatio();
    this.draw();
  };

  private draw(): void {
    this.view.draw(this.stage.context);
    setText(this.caption, this.view.caption);
    this.clipList.markPlaying(this.view.character.playhead.clip);
  }
}
