// Reads images, sprites, skins and layers.
import { type Field, Names } from "./field.js";
import { limits } from "./limits.js";
import { entryAt, type Image, type Layer, type Point, type Size, type Skin, type Sprite } from "./types.js";

export const origin: Point = { x: 0, y: 0 };

function fitsIn(corner: Point, size: Size, room: Size): boolean {
  return corner.x >= 0 && corner.y >= 0 && corner.x + size.w <= room.w && corner.y + size.h <= room.h;
}

export function readImage(field: Field): Image {
  const image = { file: field.get("file").text().replaceAll("\\", "/"), size: field.get("size").size() };
  if (image.file === "") field.get("file").fail("must not be empty");
  return image;
}

export function readSprite(field: Field, index: number, images: readonly Image[]): Sprite {
  const rect = field.get("rect").rect("integer");
  const trim = field.optional("trim")?.point("integer") ?? origin;
  const size = field.optional("size")?.size() ?? { w: rect.w, h: rect.h };
  const isBlank = rect.w === 0 || rect.h === 0;
  if (isBlank && images.length === 0) return { index, image: 0, rect, trim, size };

  const image = field.get("image").indexInto(images, "images");
  if (!isBlank && !fitsIn(rect, rect, image.size)) field.get("rect").fail("reaches outside its image");
  if (!isBlank && !fitsIn(trim, rect, size)) field.optional("size")?.fail("does not hold the rect at its trim");
  return { index, image: field.get("image").integer(0), rect, trim, size };
}

export function readSkins(list: Field, images: readonly Image[]): readonly Skin[] {
  const names = new Names("skin");
  const readReplacement = (entry: Field, original: number): number => {
    if (!fitsIn(origin, entryAt(images, original).size, entry.indexInto(images, "images").size)) {
      entry.fail("is smaller than the image that it replaces");
    }
    return entry.integer(0);
  };
  const readSkin = (field: Field, index: number): Skin => ({
    name: names.addNotEmpty(field.get("name")),
    index,
    images: field.get("images").list(readReplacement, images.length),
  });
  return list.list(readSkin, limits.skins);
}

export function readLayers(list: Field, sprites: readonly Sprite[]): readonly Layer[] {
  const names = new Names("layer");
  const readOwnSprite = (entry: Field): Sprite | null =>
    entry.integer(-1) < 0 ? null : entry.indexInto(sprites, "sprites");
  return list.list((field, index) => {
    const name = names.addNotEmpty(field.get("name"));
    const partNames = new Names("part");
    const parts = field.get("parts").list(
      (part, place) => ({
        name: partNames.addNotEmpty(part.get("name")),
        index: place,
        sprites: part.get("sprites").list(readOwnSprite, sprites.length),
      }),
      limits.parts,
    );
    const worn = field.optional("worn");
    return { name, index, parts, worn: worn && partNames.find(worn, parts) };
  }, limits.layers);
}

export function readLayerOrder(field: Field, layers: readonly Layer[]): readonly Layer[] {
  const order = field.list((entry) => entry.indexInto(layers, "layers"));
  if (order.length !== layers.length || new Set(order).size !== layers.length) field.fail("must list every layer once");
  return order;
}
