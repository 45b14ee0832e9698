#include "ports/port_cases.hpp"

#include "cli/play_line.hpp"
#include "cli/script_runner.hpp"
#include "support/test_exports.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ports {
namespace {

struct TooManyEvents : std::exception {};

bool handles(const Json& handler, const flipbook::Event& event) {
  return handler.at("kind") == fb::eventKindNames.at(static_cast<std::size_t>(event.kind)) &&
         (!handler.contains("name") || handler["name"] == std::string(event.name));
}

Json referenceLines(const Json& input, int eventsLeft) {
  const Json& file = input.at("descriptor");
  const flipbook::Loaded loaded = flipbook::parse(file.is_string() ? file.get<std::string>() : file.dump());
  if (!loaded) return Json::array({{{"error", loaded.error}}});

  std::stringstream output;
  fb::ScriptRunner runner(*loaded, output);
  const Json handlers = input.value("handlers", Json::array());
  runner.onEvent = [&](const flipbook::Event& event) {
    if (--eventsLeft < 0) throw TooManyEvents();
    for (const Json& handler : handlers) {
      if (handles(handler, event)) std::ignore = runner.runLine(handler.at("do"));
    }
  };
  for (int number = 1; const Json& line : input.at("script")) {
    if (const fb::Result<> done = runner.runLine(line); !done) {
      output << Json{{"error", fmt::format("line {}: {}", number, done.error().cause)}} << '\n';
      break;
    }
    ++number;
  }
  Json lines = Json::array();
  for (std::string line; std::getline(output, line);) lines.push_back(Json::parse(line));
  return lines;
}

std::string shortened(const std::string& text) { return text.size() > 600 ? text.substr(0, 600) + "..." : text; }

}  // namespace

std::optional<Case> playInReference(std::string name, Json input, int mostEvents) {
  try {
    Json expected = referenceLines(input, mostEvents);
    return Case{std::move(name), std::move(input), std::move(expected)};
  } catch (const TooManyEvents&) {
    return std::nullopt;
  }
}

std::vector<Json> playInPort(const std::string& runtime, const std::vector<Case>& cases) {
  const support::TempFolder folder;
  std::string input;
  for (const Case& each : cases) input += each.input.dump() + '\n';
  support::writeText(folder / "cases", input);
  const char* const chosen = std::getenv("FLIPBOOK_PLAY_IN");
  const std::string program = chosen != nullptr ? chosen : support::sourceFile("scripts/play-in").string();
  const bool ran = support::runProgram(
      {"sh", "-c", R"(timeout 1200 "$0" "$1" <"$2" >"$3")", program, runtime, folder / "cases", folder / "lines"},
      folder / "log");
  std::vector<Json> lists;
  std::ifstream output(folder / "lines");
  for (std::string line; std::getline(output, line);) lists.push_back(Json::parse(line, nullptr, false));
  if (ran && lists.size() == cases.size()) return lists;
  throw std::runtime_error(fmt::format("{} printed {} lines for {} cases, and said:\n{}", runtime, lists.size(),
                                       cases.size(), support::readText(folder / "log").substr(0, 4000)));
}

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as a line does.
std::string firstDifference(const Json& expected, const Json& actual) {
  if (expected.is_number() && actual.is_number() && expected.get<double>() == actual.get<double>()) return "";
  if (!expected.is_structured() && expected == actual) return "";
  if (expected.is_array() && actual.is_array()) {
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
      if (const std::string inner = firstDifference(expected[i], actual[i]); !inner.empty())
        return fmt::format("[{}]{}", i, inner);
    }
    if (expected.size() == actual.size()) return "";
  }
  if (expected.is_object() && actual.is_object()) {
    for (const auto& [key, value] : expected.items()) {
      if (!actual.contains(key)) return fmt::format(".{} is missing from {}", key, shortened(actual.dump()));
      if (const std::string inner = firstDifference(value, actual[key]); !inner.empty())
        return fmt::format(".{}{}", key, inner);
    }
    if (expected.size() == actual.size()) return "";
  }
  return fmt::format(" is {}, and should be {}", actual.is_discarded() ? "not JSON" : shortened(actual.dump()),
                     shortened(expected.dump()));
}

}  // namespace ports
