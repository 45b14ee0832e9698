// Draws a sprite by letting Phaser draw it as an image once for each item of its draw list.
import * as Phaser from "phaser";
import type { DrawItem } from "../outfit/draw-list.js";
import type { FlipbookSprite } from "./sprite.js";

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** The third argument is a camera, except in Phaser 4's WebGL renderer, where it is a drawing context. */
type Render = (this: unknown, renderer: unknown, sprite: FlipbookSprite, view: object, parent?: Matrix) => void;

/** Phaser's types leave these out. */
interface Rendering {
  renderWebGL: Render;
  renderCanvas: Render;
}

const turned = new Phaser.GameObjects.Components.TransformMatrix();

/** A held clip turns about its point. So the sprite's transform becomes the parent's for a moment, with that turn added. */
function renderHeld(
  render: Render,
  renderer: unknown,
  sprite: FlipbookSprite,
  view: object,
  parent: Matrix | undefined,
  item: DrawItem,
): void {
  const { x, y, rotation, scaleX, scaleY } = sprite;
  if (parent) turned.copyFrom(parent);
  else turned.loadIdentity();
  // With this setting, a renderer that is given a camera rounds the other items' position down.
  const rounds = "roundPixels" in view && view.roundPixels === true;
  turned
    .translate(rounds ? Math.floor(x) : x, rounds ? Math.floor(y) : y)
    .rotate(rotation)
    .scale(scaleX, scaleY);
  turned.translate(item.centre.x, item.centre.y).rotate(Phaser.Math.DegToRad(item.angle));
  sprite.setPosition(0, 0, sprite.z, sprite.w).setRotation(0).setScale(1, 1);
  render.call(sprite, renderer, sprite, view, turned);
  sprite.setPosition(x, y, sprite.z, sprite.w).setRotation(rotation).setScale(scaleX, scaleY);
}

function renderList(render: Render, renderer: unknown, sprite: FlipbookSprite, view: object, parent?: Matrix): void {
  for (const item of sprite.character.drawList()) {
    sprite.itemBeingDrawn = item;
    sprite.useFrame(sprite.asset.textures.of(item));
    if (item.isHeld) renderHeld(render, renderer, sprite, view, parent, item);
    else render.call(sprite, renderer, sprite, view, parent);
  }
}

function forEachItem(render: Render): Render {
  // Phaser 4 calls this without a `this`.
  return (renderer, sprite, view, parent) => {
    sprite.itemBeingDrawn = sprite.syncDrawing().onlyItem;
    if (sprite.itemBeingDrawn) render.call(sprite, renderer, sprite, view, parent);
    else renderList(render, renderer, sprite, view, parent);
    sprite.itemBeingDrawn = null;
  };
}

export function addRendering(prototype: FlipbookSprite): void {
  const image = Phaser.GameObjects.Image.prototype as unknown as Rendering;
  const rendering = { renderWebGL: forEachItem(image.renderWebGL), renderCanvas: forEachItem(image.renderCanvas) };
  Object.assign(prototype, rendering);
}
