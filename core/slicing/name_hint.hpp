#pragma once

#include <string_view>

#include "base/geometry.hpp"

namespace fb {

/// What a file's name says about its cells. Zero where it says nothing.
struct NameHint {
  Size cell;
  Size count;  ///< Columns and rows.
};

/// Reads `hero_32x48` as a cell's size or else as columns and rows, and `run_strip8` as one row of eight.
NameHint hintInName(std::string_view fileName, Size image);

}  // namespace fb
