#include "names.hpp"

#include <nlohmann/json.hpp>

namespace driver {
namespace {

constexpr std::string_view zeroInJson{"\0", 1}, zeroInC = "\xC0\x80";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (auto at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size()))
    result.replace(at, from.size(), to);
  return result;
}

}  // namespace

std::string spelledForC(std::string_view name) { return replaced(name, zeroInJson, zeroInC); }

std::string jsonText(std::string_view name) {
  return nlohmann::json(replaced(name, zeroInC, zeroInJson))
      .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace driver
