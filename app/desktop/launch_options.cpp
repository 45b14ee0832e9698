#include "desktop/launch_options.hpp"

#include <CLI/CLI.hpp>

namespace fb {

std::expected<std::vector<Path>, int> readLaunchOptions(int count, const char* const* arguments) {
  CLI::App parser("Turns sprite sheets into animations. For build scripts there is flipbook-cli.", "flipbook");
  std::vector<std::string> files;
  parser.add_option("FILE", files, "A project, or sheets to open")->type_name("");
  parser.set_version_flag("--version", "flipbook " FLIPBOOK_VERSION);
  parser.footer("The variable FLIPBOOK_SCALE, from 0.5 to 4, overrides the display's scale.");
  try {
    parser.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    constexpr int exitUsageError = 2;
    return std::unexpected(parser.exit(error) == 0 ? 0 : exitUsageError);
  }
  return std::vector<Path>(files.begin(), files.end());
}

}  // namespace fb
