// The driver of `scripts/play-in c`: one case a line in, one list a line out. See runtimes/conformance/README.md.
#include <nlohmann/json.hpp>

#include <iostream>

#include "names.hpp"
#include "script_runner.hpp"

namespace driver {
namespace {

void runScript(const Json& played, const ScriptRunner::Print& print) {
  if (!played.is_object() || !played.contains("descriptor") || !played.value("script", Json()).is_array())
    throw Refusal(R"(a case is a JSON object with a "descriptor" and a "script", which is a list)");
  if (!played.value("handlers", Json()).empty()) throw Refusal("C polls its events, so it has no handlers");
  const Json& descriptor = played["descriptor"];
  ScriptRunner runner(descriptor.is_string() ? descriptor.get<std::string>() : descriptor.dump(), print);
  for (int number = 1; const Json& line : played["script"]) {
    try {
      runner.runLine(line);
    } catch (const Refusal& refusal) {
      throw Refusal("line " + std::to_string(number) + ": " + refusal.what());
    }
    ++number;
  }
}

void playCase(const std::string& text) {
  const char* separator = "";
  const auto print = [&](std::string_view line) { std::cout << std::exchange(separator, ", ") << line; };
  std::cout << '[';
  try {
    runScript(Json::parse(text, nullptr, false), print);
  } catch (const Refusal& refusal) {
    print(R"({"error": )" + jsonText(refusal.what()) + "}");
  }
  std::cout << "]\n" << std::flush;
}

}  // namespace
}  // namespace driver

int main() try {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (line.find_first_not_of(" \t\r") != std::string::npos) driver::playCase(line);
  }
  return std::cout ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
