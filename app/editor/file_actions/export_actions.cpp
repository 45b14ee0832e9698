#include "editor/file_actions/export_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "export/export.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/file_names.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

void reportExports(Editor& editor, const std::vector<ExportTarget>& targets, const std::vector<std::string>& notes) {
  const std::string what = targets.size() == 1 ? utf8(targets.front().file) : counted(targets.size(), "format");
  if (notes.empty())
    editor.showNotice("Exported " + what);
  else
    editor.showProblem(fmt::format("Exported {}, but {}", what, fmt::join(notes, "; ")));
}

void reportCancelledExport(Editor& editor, std::span<const ExportTarget> written) {
  std::vector<std::string> names(written.size());
  std::ranges::transform(written, names.begin(), [](const ExportTarget& each) { return utf8(each.file.filename()); });
  if (names.empty())
    editor.showProblem("The export was cancelled, and changed no file.");
  else
    editor.showProblem(fmt::format("The export was cancelled after writing {}.", fmt::join(names, ", ")));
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

}  // namespace

void writeExports(Editor& editor, std::vector<ExportTarget> targets, const Action& then) {
  editor.session().endGesture();
  const auto write = [project = editor.project(), pixels = editor.document().pixels(), targets = std::move(targets),
                      then](const Progress& progress) -> Action {
    std::vector<std::string> notes;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      const auto report = exportProject(project, targets[i], pixels, progressOfItem(progress, i, targets.size()));
      if (!report && isCancelled(report.error()))
        return [=](Editor& e) { reportCancelledExport(e, std::span(targets).first(i)); };
      if (!report) return errorAction("Could not export", report.error());
      notes.insert(notes.end(), report->notes.begin(), report->notes.end());
    }
    return [=](Editor& e) {
      reportExports(e, targets, notes);
      if (then) then(e);
    };
  };
  editor.runJob("Exporting", write, JobKind::Writing);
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

void addExport(Editor& editor, const ExportTarget& target) {
  writeExports(editor, {target}, [target](Editor& e) { rememberExport(e, target); });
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
