import assert from "node:assert/strict";
import { test } from "node:test";
import { imageUrl, load } from "../../src/loading/load.js";

test("an image's URL escapes only what would end or change its path", () => {
  const urlOf = (file: string) => imageUrl("art/hero.json?v=1", { file, size: { w: 1, h: 1 } });
  assert.equal(urlOf("a b/#1?%é.png"), "art/a%20b/%231%3F%25%C3%A9.png");
  assert.equal(urlOf("hero@2x+a&b,c.png"), "art/hero@2x+a&b,c.png");
  assert.equal(imageUrl("hero.json", { file: "a:b.png", size: { w: 1, h: 1 } }), "a%3Ab.png");
});

test("a server that answers a missing file with its page is not taken to have sent the file", async () => {
  await assert.rejects(load("data:text/html,<!doctype html>"), /cannot be read: the server sent a web page/);
  await assert.rejects(load("data:application/json,<"), /not valid JSON/);
});
