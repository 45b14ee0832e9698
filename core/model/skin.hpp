#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/sheet.hpp"

namespace fb {

/// Another look for every clip: other images of the same layout, other colours, or both.
struct Skin {
  struct Swap {
    Rgba from, to;  ///< Each pixel keeps its own alpha.
    bool operator==(const Swap&) const = default;
  };
  std::string name;  ///< Unique and not empty.
  std::map<SheetId, Path> images;
  std::vector<Swap> swaps;
  bool operator==(const Skin&) const = default;
};

}  // namespace fb
