import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, parse } from "../../src/index.js";
import { eventsOf, smallCharacter } from "./fixture.js";

const descriptor = parse(smallCharacter());

test("a clip takes over from the machine and hands back, and each span gets its end", () => {
  const character = new Character(descriptor);
  assert.deepEqual(eventsOf(character, 0.05), ["enter idle", "frame hum"]);
  character.play("run");
  assert.deepEqual(eventsOf(character, 0), ["spanEnd hum"]);
  assert.deepEqual([character.machineRuns, character.stateName], [false, ""]);
  character.runMachine();
  assert.deepEqual(eventsOf(character, 0), ["exit idle", "enter idle", "frame hum"]);
  character.play("run");
  assert.deepEqual(eventsOf(character, 0), ["spanEnd hum"]);
  character.play("idle");
  assert.deepEqual(eventsOf(character, 0), ["frame hum"]);
  character.runMachine("lunge");
  assert.deepEqual(eventsOf(character, 0), ["spanEnd hum", "exit idle", "enter lunge"]);
});

test("an unknown clip or state changes nothing", () => {
  const character = new Character(descriptor);
  assert.deepEqual([character.play("fly"), character.queue("fly"), character.machineRuns], [false, false, true]);
  character.play("run");
  assert.deepEqual([character.runMachine("fly"), character.machineRuns], [false, false]);
});

test("a clip queued under the machine waits for the cycle's end", () => {
  const character = new Character(descriptor);
  character.advance(0.15);
  character.queue("run");
  character.advance(0.04);
  assert.equal(character.playhead.clip?.name, "idle");
  character.advance(0.01);
  assert.equal(character.playhead.clip.name, "run");
});

test("a clip that takes over has the game's flip, without the state's mirror", () => {
  const character = new Character(descriptor);
  character.face(-1, 0);
  assert.deepEqual([character.pose.flipX, character.flipX], [true, false]);
  character.play("run");
  assert.equal(character.pose.flipX, false);
});

test("speed and pause apply to the machine and to a clip", () => {
  const character = new Character(descriptor);
  character.speed = 2;
  character.advance(0.06);
  assert.equal(character.machine.timeInState, 0.12);
  character.play("run");
  character.advance(0.1);
  character.paused = true;
  character.advance(0.1);
  assert.equal(character.playhead.time, 0.2);
});

test("after a reload, what is gone gives way to what the descriptor starts with", () => {
  const character = new Character(descriptor);
  const onlyClips = parse(smallCharacter({ machine: null, clips: [{ name: "sit", frames: [{ sprite: 0, ms: 9 }] }] }));
  assert.equal(character.rebind(onlyClips), false);
  assert.deepEqual([character.machineRuns, character.playhead.clip?.name], [false, "sit"]);
  character.rebind(descriptor);
  assert.equal(character.stateName, "idle");
  character.play("run");
  character.advance(0.15);
  assert.equal(character.rebind(parse(smallCharacter())), true);
  assert.deepEqual([character.machineRuns, character.playhead.time], [false, 0.15]);
});
