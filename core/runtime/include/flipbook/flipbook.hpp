// Plays exported clips and state machines. Nothing here throws, and nothing allocates while playing.
//
//   const flipbook::Loaded hero = flipbook::load("hero.json");
//   if (!hero) return complain(hero.error);
//   flipbook::Machine machine(*hero);  // Or, to choose the clips yourself: flipbook::Player player(*hero, "run");
//
//   machine.set("speed", speed);  // Each tick.
//   machine.face(vx, 0);
//   machine.advance(seconds);
//   const flipbook::Pose pose = machine.pose();  // What to draw.
#pragma once

#include <flipbook/descriptor.hpp>
#include <flipbook/machine.hpp>
#include <flipbook/outfit.hpp>
#include <flipbook/player.hpp>
#include <flipbook/saved_bytes.hpp>
#include <flipbook/transition_rules.hpp>
