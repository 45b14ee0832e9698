// An asset pack: a strip for each animation, of a figure that stands well above the bottom of its cell.
#pragma once

#include "support/test_layouts.hpp"
#include "support/test_sheets.hpp"

namespace support {

inline fb::Path writeStripPack(const fb::Path& folder) {
  for (const auto& [name, frames] : {std::pair("Idle.png", 4),
                                     {"Run.png", 6},
                                     {"Jump.png", 2},
                                     {"Fall.png", 2},
                                     {"Attack.png", 5},
                                     {"Death.png", 3}})
    writeSheet(folder / name, walkerSheet({48, 48}, "r", frames));
  return folder;
}

}  // namespace support
