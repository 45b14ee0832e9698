#pragma once

#include <functional>
#include <string>

namespace fb {

/// The text that programs pass to each other. Until the interface connects it to the system, it is always empty.
struct SystemClipboard {
  std::function<std::string()> read = [] { return std::string(); };
  std::function<void(const std::string&)> write = [](const std::string& /*text*/) {};
};

}  // namespace fb
