// Finds the mistakes in a project that would otherwise first show in the game.
#pragma once

#include "base/progress.hpp"
#include "check/rule_parts/warning.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// Leaves out what was dismissed. A sheet without `pixels` counts as lost. If `progress` cancels, it returns what it
/// has found so far.
std::vector<Warning> check(const Project& stored, const SheetPixels& pixels, const Progress& progress = {});

}  // namespace fb
