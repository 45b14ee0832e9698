#include "editor/file_actions/export_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/files/export_place.hpp"
#include "editor/files/moved_files.hpp"
#include "editor/words/path_words.hpp"
#include "export/export.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/file_names.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

void reportExports(Editor& editor, const std::vector<ExportTarget>& targets, const std::vector<std::string>& notes) {
  const std::string what = targets.size() == 1 ? briefPath(targets.front().file) : counted(targets.size(), "format");
  if (notes.empty())
    editor.showNotice("Exported " + what);
  else
    editor.showProblem(fmt::format("Exported {}, but {}", what, fmt::join(notes, "; ")));
}

/// Clips such as `Run` and `run`, or `a:b` and `a?b`, would otherwise be offered the same file.
std::string distinctNamePart(const Project& project, const Clip& clip) {
  std::set<std::string> taken;
  std::string part;
  for (const Shared<Clip>& each : project.clips) {
    const std::string wanted = part = fileNamePart(each->name);
    for (int number = 2; !taken.insert(foldedCase(part)).second; ++number) part = fmt::format("{}_{}", wanted, number);
    if (each->id == clip.id) break;
  }
  return part;
}

std::string wantedExportName(const Editor& editor, const ExportTarget& target) {
  const auto format = findExportFormat(target.format);
  const Clip* clip = format && format->movingPicture ? editor.project().findClip(target.clip) : nullptr;
  if (format && format->holdsImages) return editor.document().name();  // The name is also the page's title.
  // An imported atlas may have the descriptor's name.
  const auto isNamedAlike = [&](const Shared<Sheet>& sheet) {
    return lowerAscii(utf8(sheet->image.filename())) == lowerAscii(editor.document().name() + ".json");
  };
  if (target.format == ExportTarget().format && std::ranges::none_of(editor.project().sheets, isNamedAlike))
    return editor.document().name();
  return editor.document().name() + '_' + (clip ? distinctNamePart(editor.project(), *clip) : target.format);
}

/// Exports that are under way, while the user is asked about their places.
struct ExportRun {
  std::vector<ExportTarget> targets;
  Action then;
  std::set<Path> agreed;  ///< The files that the user wants written, whatever has happened to their places.
};

void startExportRun(Editor& editor, const ExportRun& run);

void askWhereFolderWent(Editor& editor, const Path& file, const Action& then) {
  const auto relocate = [file, then](Editor& e, const std::vector<Path>& folders) {
    if (e.edit("Locate export", [&](Project& project) { relocateExports(project, file, folders.front()); }))
      writeExports(e, e.project().exports, then);
  };
  editor.dialog = FileRequest{.title = fmt::format("Choose the game’s folder, or that of {}", utf8(file.filename())),
                              .verb = "Choose",
                              .folder = nearestFolderThatExists(file.parent_path()),
                              .extensions = {lowerExtension(file), ".godot", ".html"},
                              .then = relocate,
                              .choosesFolder = true};
}

Question questionAboutPlace(ExportRun run, const Path& file, ExportPlace place) {
  run.agreed.insert(file);
  const Action write = [run](Editor& e) { startExportRun(e, run); };
  std::erase_if(run.targets, [&](const ExportTarget& target) { return target.file == file; });
  const Action forget = [run, file](Editor& e) {
    forgetExport(e, file);
    if (!run.targets.empty())
      startExportRun(e, run);
    else if (run.then)
      run.then(e);
  };
  const std::string name = utf8(file.filename()), folder = briefPath(file.parent_path(), longestPathInDialog);
  if (place == ExportPlace::ForeignFile) {
    return {.title = fmt::format("Replace {}?", name),
            .text = fmt::format("The file of that name in {} is no longer one that Flipbook exported.", folder),
            .answers = {{"Cancel", {}}, {"Replace", write}, {"Stop exporting there", forget}},
            .isError = true};
  }
  return {.title = fmt::format("The folder of {} is gone", name),
          .text = fmt::format("It was {}. Has the game moved?", folder),
          .answers = {{"Locate…", [file, then = run.then](Editor& e) { askWhereFolderWent(e, file, then); }},
                      {"Make it again", write},
                      {"Stop exporting there", forget},
                      {"Cancel", {}}},
          .isError = true};
}

void startExportRun(Editor& editor, const ExportRun& run) {
  editor.session().endGesture();
  const auto write = [project = editor.project(), pixels = editor.document().pixels(),
                      run](const Progress& progress) -> Action {
    const std::vector<ExportTarget>& targets = run.targets;
    for (const ExportTarget& target : targets) {
      const bool isRemembered = std::ranges::count(project.exports, target.file, &ExportTarget::file) > 0;
      if (!isRemembered || run.agreed.contains(target.file)) continue;
      if (const ExportPlace place = examineExportPlace(project, target); place != ExportPlace::Ready)
        return [question = questionAboutPlace(run, target.file, place)](Editor& e) { e.dialog = question; };
    }
    std::vector<std::string> notes;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      const auto report = exportProject(project, targets[i], pixels, progressOfItem(progress, i, targets.size()));
      if (!report && isCancelled(report.error()))
        return [targets, i](Editor& e) { reportCancelledExport(e, std::span(targets).first(i)); };
      if (!report) return fileErrorAction("Could not export", report.error());
      notes.insert(notes.end(), report->notes.begin(), report->notes.end());
    }
    return [run, notes](Editor& e) {
      reportExports(e, run.targets, notes);
      if (run.then) run.then(e);
    };
  };
  editor.runJob("Exporting", write, JobKind::Writing);
}

}  // namespace

void writeExports(Editor& editor, std::vector<ExportTarget> targets, const Action& then) {
  startExportRun(editor, {std::move(targets), then});
}

void reportCancelledExport(Editor& editor, std::span<const ExportTarget> written) {
  std::vector<std::string> names(written.size());
  std::ranges::transform(written, names.begin(), [](const ExportTarget& each) { return utf8(each.file.filename()); });
  if (names.empty())
    editor.showProblem("The export was cancelled, and changed no file.");
  else
    editor.showProblem(fmt::format("The export was cancelled after writing {}.", fmt::join(names, ", ")));
}

void exportAll(Editor& editor) {
  if (editor.project().exports.empty())
    askToExport(editor);
  else
    writeExports(editor, editor.project().exports);
}

void askToExport(Editor& editor) {
  editor.session().endGesture();
  editor.dialog = ExportRequest{};
}

void rememberExport(Editor& editor, const ExportTarget& target) {
  editor.edit("Choose an export", [&](Project& project) {
    const auto same = std::ranges::find_if(project.exports, [&](const ExportTarget& other) {
      return foldedCase(utf8(other.file)) == foldedCase(utf8(target.file)) && isSameFile(other.file, target.file);
    });
    if (same == project.exports.end())
      project.exports.push_back(target);
    else
      *same = target;
  });
}

void forgetExport(Editor& editor, const Path& file) {
  editor.edit("Forget an export", [&](Project& project) {
    std::erase_if(project.exports, [&](const ExportTarget& target) { return target.file == file; });
  });
}

void addExport(Editor& editor, const ExportTarget& target) {
  const bool isRemembered = std::ranges::count(editor.project().exports, target.file, &ExportTarget::file) > 0;
  // Its options are taken first, as the user may yet send a remembered export elsewhere, or stop it.
  if (isRemembered) rememberExport(editor, target);
  writeExports(editor, {target}, isRemembered ? Action() : [target](Editor& e) { rememberExport(e, target); });
}

void askWhereToExport(Editor& editor, const ExportTarget& target) {
  const auto exportTo = [target](Editor& e, const std::vector<Path>& files) {
    ExportTarget placed = target;
    placed.file = files.front();
    addExport(e, placed);
  };
  editor.dialog = FileRequest{
      "Export to", "Export", target.file.parent_path(), {lowerExtension(target.file)}, utf8(target.file.filename()),
      exportTo};
}

std::string defaultExportName(const Editor& editor, const ExportTarget& target) {
  constexpr std::size_t roomForExtension = 8;
  return storableName(wantedExportName(editor, target), longestFileName - roomForExtension);
}

}  // namespace fb
