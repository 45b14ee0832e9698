#include "file_actions.hpp"

#include <fmt/format.h>

#include "clip_actions.hpp"
#include "export.hpp"
#include "import.hpp"
#include "project_file.hpp"
#include "revision_actions.hpp"
#include "sheet_actions.hpp"
#include "skin_actions.hpp"
#include "system.hpp"
#include "text.hpp"

namespace fb {
namespace {

bool namesAProject(const Path& file) { return lowerExtension(file) == projectExtension; }

bool isSample(const Editor& editor, const Path& file) {
  return isSameFile(file.parent_path(), editor.places().samples) ||
         isSameFile(file.parent_path().parent_path(), editor.places().samples);
}

Path startFolder(const Editor& editor) {
  const Path folder = editor.document.folder();
  if (!folder.empty() && !isSample(editor, folder)) return folder;
  const std::vector<Path>& recent = editor.settings().recent;
  return recent.empty() ? homeFolder() : recent.front().parent_path();
}

void noteRecent(Editor& editor, const Path& file) {
  if (isSample(editor, file)) return;
  editor.settings().noteRecent(file);
  editor.saveSettings();
}

void onceWorkIsSafe(Editor& editor, const Action& then) {
  editor.document.endGesture();
  if (!editor.document.unsaved()) {
    then(editor);
    return;
  }
  editor.dialog =
      Question{.title = fmt::format("Save “{}” first?", editor.document.name()),
               .text = "It has changes that would otherwise be lost.",
               .answers = {{"Save", [then](Editor& e) { save(e, then); }}, {"Don’t save", then}, {"Cancel", {}}}};
}

/// Shows the first of the new sheets, with what was found in it.
void showImported(Editor& editor, const Imported& imported, const std::map<SheetId, SheetId>& ids) {
  for (const auto& [sheet, detection] : imported.detections) editor.detections[ids.at(sheet)] = detection;
  showSheet(editor, ids.at(imported.project.sheets.front()->id));
  if (!imported.project.clips.empty()) {
    selectClip(editor, editor.project().clips[editor.project().clips.size() - imported.project.clips.size()]->id);
  }
  if (!imported.notes.empty()) editor.warn(fmt::format("{}", fmt::join(imported.notes, " ")));
}

std::map<SheetId, SheetId> mergeWithPixels(Project& project, const Imported& imported, Document& document) {
  auto ids = mergeImported(project, imported.project);
  for (const auto& [sheet, pixels] : imported.pixels) document.offerPixels(*project.findSheet(ids.at(sheet)), pixels);
  return ids;
}

void startProject(Editor& editor, const Imported& imported, const Path& first) {
  std::map<SheetId, SheetId> ids;
  for (const Shared<Sheet>& sheet : imported.project.sheets) ids[sheet->id] = sheet->id;
  editor.replaceDocument(Document(imported.project, {}, imported.pixels));
  showImported(editor, imported, ids);
  noteRecent(editor, absolutePath(first));
}

void showProject(Editor& editor, const Project& project, const Path& file) {
  // A sample opens untitled, so that saving never changes it.
  editor.replaceDocument(Document(project, isSample(editor, file) ? Path() : file));
  noteRecent(editor, file);
  followArtOnOpening(editor);
}

void writeProject(Editor& editor, const Path& file, const Action& then) {
  if (auto saved = editor.document.saveAs(file); !saved) {
    editor.showError("Could not save", saved.error());
    return;
  }
  noteRecent(editor, file);
  editor.tell("Saved " + utf8(file.filename()));
  if (then) then(editor);
}

bool writeExport(Editor& editor, const ExportTarget& target) {
  const auto report = exportProject(editor.project(), target, editor.document.pixels());
  if (!report)
    editor.showError("Could not export", report.error());
  else if (report->notes.empty())
    editor.tell("Exported " + utf8(target.file));
  else
    editor.warn(fmt::format("Exported {}. {}", utf8(target.file.filename()), fmt::join(report->notes, " ")));
  return report.has_value();
}

}  // namespace

void openFiles(Editor& editor, const std::vector<Path>& files) {
  if (files.empty()) return;
  if (const auto found = std::ranges::find_if(files, namesAProject); found != files.end()) {
    const Path file = absolutePath(*found);
    // Read again after the question, whose Save may have written this very file.
    const auto read = [file](Editor& e) {
      auto project = loadProject(file);
      if (!project) e.showError("Could not open the project", project.error());
      return project;
    };
    if (!read(editor)) return;
    onceWorkIsSafe(editor, [read, file](Editor& e) {
      if (const auto project = read(e)) showProject(e, *project, file);
    });
  } else if (const auto imported = importFiles(files)) {
    onceWorkIsSafe(editor, [imported, first = files.front()](Editor& e) { startProject(e, *imported, first); });
  } else {
    editor.showError("Could not open the file", imported.error());
  }
}

void dropFiles(Editor& editor, const std::vector<Path>& files) {
  const bool untouchedSample = isSample(editor, editor.document.folder()) && !editor.document.unsaved();
  if (!editor.hasProject() || untouchedSample || std::ranges::any_of(files, namesAProject)) {
    openFiles(editor, files);
    return;
  }
  const std::string what = files.size() == 1 ? utf8(files.front().filename()) : counted(files.size(), "file");
  editor.dialog = Question{.title = fmt::format("Add {} to this project?", what),
                           .text = "A project can hold several sheets, such as one strip for each action.",
                           .answers = {{"Add", [files](Editor& e) { addSheets(e, files); }},
                                       {"Start a new project", [files](Editor& e) { openFiles(e, files); }},
                                       {"Cancel", {}}}};
  if (const auto sheet = files.size() == 1 ? sheetWithLayoutOf(editor, files.front()) : std::nullopt) {
    auto& question = std::get<Question>(editor.dialog);
    question.text = fmt::format("It has the layout of {}, so it can be a skin: another look for the same clips.",
                                sheetName(*editor.project().findSheet(*sheet)));
    question.answers.front().label = "Add as a sheet";
    question.answers.insert(question.answers.begin(),
                            {"Add as a skin", [sheet, files](Editor& e) { addImageSkin(e, *sheet, files.front()); }});
  }
}

void addSheets(Editor& editor, const std::vector<Path>& images) {
  const auto imported = importFiles(images);
  if (!imported) {
    editor.showError("Could not add the sheet", imported.error());
    return;
  }
  std::map<SheetId, SheetId> ids;
  if (editor.edit("Add sheet", [&](Project& project) { ids = mergeWithPixels(project, *imported, editor.document); })) {
    showImported(editor, *imported, ids);
  }
}

void askToOpen(Editor& editor) {
  std::vector<std::string> extensions = importExtensions();
  extensions.emplace_back(projectExtension);
  editor.dialog =
      FileRequest{"Open a sheet or a project", "Open", startFolder(editor), extensions, "", openFiles, true};
}

void askToAddSheet(Editor& editor) {
  editor.dialog =
      FileRequest{"Add a sheet to the project", "Add", startFolder(editor), importExtensions(), "", addSheets, true};
}

void closeProject(Editor& editor) {
  onceWorkIsSafe(editor, [](Editor& e) { e.replaceDocument({}); });
}

void askToQuit(Editor& editor) { onceWorkIsSafe(editor, &Editor::quit); }

void save(Editor& editor, const Action& then) {
  if (editor.document.file().empty())
    askToSaveAs(editor, then);
  else
    writeProject(editor, Path(editor.document.file()), then);
}

void askToSaveAs(Editor& editor, const Action& then) {
  const std::string extension(projectExtension);
  editor.dialog =
      FileRequest{"Save the project",
                  "Save",
                  startFolder(editor),
                  {extension},
                  editor.document.name() + extension,
                  [then](Editor& e, const std::vector<Path>& files) { writeProject(e, files.front(), then); }};
}

void exportAll(Editor& editor) {
  editor.document.endGesture();
  if (editor.project().exports.empty()) askToExport(editor);
  for (const ExportTarget& target : editor.project().exports) {
    if (!writeExport(editor, target)) return;
  }
}

void askToExport(Editor& editor) {
  const auto exportTo = [](Editor& e, const std::vector<Path>& files) {
    const ExportTarget target{.file = files.front()};
    if (writeExport(e, target)) e.edit("Choose where to export", [&](Project& project) { project.exports = {target}; });
  };
  editor.dialog = FileRequest{
      "Export for the game", "Export", startFolder(editor), {".json"}, editor.document.name() + ".json", exportTo};
}

}  // namespace fb
