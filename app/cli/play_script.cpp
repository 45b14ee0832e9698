#include "cli/play_script.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <istream>

#include "cli/script_runner.hpp"

namespace fb {

Result<> runPlayScript(const flipbook::Descriptor& descriptor, std::istream& script, std::ostream& out) {
  ScriptRunner runner(descriptor, out);
  std::string line;
  for (std::size_t number = 1; std::getline(script, line); ++number) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    const bool wide = line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF");
    if (Result<> done = wide ? fail("the script is UTF-16; save it as UTF-8")
                             : runner.runLine(nlohmann::json::parse(line, nullptr, false));
        !done) {
      done.error().place = fmt::format("line {}", number);
      return done;
    }
  }
  return {};
}

}  // namespace fb
