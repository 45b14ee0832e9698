#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/like_options.hpp"
#include "cli/requested_content.hpp"
#include "edits/art_facing.hpp"
#include "edits/drawings.hpp"
#include "edits/source_layers.hpp"
#include "import/like/like.hpp"
#include "model/new_ids.hpp"
#include "storage/project_file.hpp"

namespace fb {

Result<> runNew(const NewArguments& arguments, const Console& console) {
  const RepeatableIds repeatable;
  std::optional<Project> model;
  auto imported = importContent(arguments, model);
  if (!imported) return std::unexpected(imported.error());
  Project& project = imported->project;
  dropUnwantedClips(project, arguments);
  if (auto added = addRequestedParts(project, sheetIdsOf(project), *imported, arguments); !added) return added;
  if (auto added = addRequestedClips(project, project.sheets, imported->pixels, arguments, imported->notes); !added)
    return added;
  if (model) takeLayerOrders(project, *model);
  orderNewFramesAsSource(project, {});
  if (!model && arguments.facesLeft) setFacesLeft(project, *arguments.facesLeft);
  if (auto followed = followAsAsked(project, arguments, imported->notes); !followed) return followed;
  if (const auto valid = validate(project); !valid) return fail(arguments.project, valid.error());
  if (auto saved = saveProject(withDrawings(project, imported->pixels), arguments.project); !saved) return saved;
  noticeImported(*imported, arguments.project, console);
  if (lowerExtension(arguments.project) != projectExtension) {
    console.notice(arguments.project,
                   fmt::format("the editor opens a project only if its name ends in {}", projectExtension));
  }
  console.out << fmt::format("{}: {}, {}{}\n", utf8(arguments.project), counted(project.sheets.size(), "sheet"),
                             counted(project.clips.size(), "clip"), layersAddedText({}, project));
  return {};
}

}  // namespace fb
