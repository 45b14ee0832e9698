#pragma once

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"

namespace fb {

/// Gives `fall`, `fall_2`, `fall_3`... to things of one name.
class DistinctNames {
 public:
  std::string claim(std::string_view wanted, std::string_view ifEmpty) {
    const std::string base = validUtf8(wanted.empty() ? ifEmpty : wanted);
    std::string name = base;
    while (!lastNumber_.try_emplace(name, 1).second) name = fmt::format("{}_{}", base, ++lastNumber_[base]);
    return name;
  }

 private:
  std::map<std::string, int> lastNumber_;
};

}  // namespace fb
