#include "cli/cli_commands.hpp"
#include "cli/play_script.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {

Result<> runPlay(const Path& descriptor, const Console& console) {
  const auto text = readFile(descriptor, flipbook::limits::fileBytes);
  if (!text) return std::unexpected(text.error());
  const flipbook::Loaded loaded = flipbook::parse(*text);
  if (loaded) return runPlayScript(*loaded, console.in, console.out);
  if (isProjectFile(descriptor))
    return fail(descriptor, "is a project, not a descriptor: export it, and play the export");
  return fail(descriptor, loaded.error);
}

}  // namespace fb
