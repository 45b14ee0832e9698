#include "editor/file_actions/new_art_actions.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "import/new_files.hpp"
#include "revision/new_drawings.hpp"

namespace fb {
namespace {

void showTakenArt(Editor& editor, const std::vector<ClipId>& clips) {
  editor.session().watch.setNewFiles({});
  if (clips.empty()) return;
  selectClip(editor, clips.front());
  editor.showNotice(clips.size() == 1
                        ? fmt::format("Added to the clip \"{}\".", editor.project().findClip(clips[0])->name)
                        : fmt::format("Added to {}.", counted(clips.size(), "clip")));
}

}  // namespace

bool hasNewArt(const Editor& editor) {
  return !editor.session().watch.newFiles().empty() || countNewDrawings(editor.project()) > 0;
}

void noticeNewFiles(Editor& editor) {
  if (editor.isModalOpen() || !editor.session().watch.pollFolders(editor.project())) return;
  editor.runJob("Looking for new files", [project = editor.project()](const Progress& progress) -> Action {
    std::vector<Path> files = runCancellable(progress, [&] { return findNewFiles(project); }, {});
    return [files = std::move(files)](Editor& e) { e.session().watch.setNewFiles(files); };
  });
}

void takeNewArt(Editor& editor) {
  editor.runJob("Reading the new art",
                [project = editor.project(), pixels = editor.document().pixels(),
                 files = editor.session().watch.newFiles()](const Progress& progress) -> Action {
                  Project edited = project;
                  auto taken = runCancellable(progress, [&]() -> Result<TakenFiles> {
                    std::vector<ClipId> clips;
                    for (const auto& [sheet, bitmap] : pixels) {
                      if (bitmap && project.findSheet(sheet) != nullptr)
                        std::ranges::copy(takeNewDrawings(edited, sheet, *bitmap), std::back_inserter(clips));
                    }
                    auto ofFiles = takeNewFiles(edited, files);
                    if (ofFiles) ofFiles->clips.insert(ofFiles->clips.begin(), clips.begin(), clips.end());
                    return ofFiles;
                  });
                  if (!taken) return errorAction("Could not take the new files", taken.error());
                  return [edited, taken = std::move(*taken)](Editor& e) {
                    if (e.edit("Take new art", [&](Project& target) { target = edited; }, taken.pixels))
                      showTakenArt(e, taken.clips);
                  };
                });
}

void declineNewArt(Editor& editor) {
  const auto decline = [&](Project& project) {
    for (const Shared<Sheet>& sheet : editor.project().sheets) declineNewDrawings(project, sheet->id);
    passOverFiles(project, editor.session().watch.newFiles());
  };
  if (editor.edit("Leave out new art", decline)) editor.session().watch.setNewFiles({});
}

}  // namespace fb
