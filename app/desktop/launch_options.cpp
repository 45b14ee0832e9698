#include "desktop/launch_options.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <sstream>

#include "desktop/system/messages.hpp"

namespace fb {

std::expected<std::vector<Path>, int> readLaunchOptions(std::vector<std::string> arguments) {
  CLI::App parser("Turns sprite sheets into animations. For build scripts there is flipbook-cli.", "flipbook");
  std::vector<std::string> files;
  parser.allow_windows_style_options(false);  // It would take `//server/art` for an option.
  parser.add_option("FILE", files, "A project, or sheets to open")->type_name("");
  parser.set_version_flag("--version", "flipbook " FLIPBOOK_VERSION);
  parser.footer("The variable FLIPBOOK_SCALE, from 0.5 to 4, overrides the display's scale.");
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    parser.parse(arguments);
  } catch (const CLI::ParseError& error) {
    constexpr int exitUsageError = 2;
    std::ostringstream text;
    const bool isError = parser.exit(error, text, text) != 0;
    printForUser(text.str(), isError);
    return std::unexpected(isError ? exitUsageError : 0);
  }
  std::vector<Path> paths(files.size());
  std::ranges::transform(files, paths.begin(), pathFromUtf8);
  return paths;
}

}  // namespace fb
