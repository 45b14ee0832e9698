#include "file_actions.hpp"

#include <fmt/format.h>

#include "clip_edits.hpp"
#include "export.hpp"
#include "image_file.hpp"
#include "project_file.hpp"
#include "system.hpp"
#include "text.hpp"

namespace fb {
namespace {

struct NewSheet {
  Sheet sheet;
  BitmapRef pixels;
};

std::vector<std::string> imageExtensions() { return {".png", ".bmp", ".tga", ".jpg", ".jpeg"}; }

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

Result<std::vector<NewSheet>> readSheets(const std::vector<Path>& images) {
  std::vector<NewSheet> sheets;
  for (const Path& image : images) {
    Sheet sheet{.image = absolutePath(image)};
    auto pixels = loadSheetPixels(sheet);
    if (!pixels) return std::unexpected(pixels.error());
    sheet.size = (*pixels)->size();
    sheet.grid = Grid{.cell = sheet.size};
    sheets.push_back({std::move(sheet), *pixels});
  }
  return sheets;
}

void showNewSheet(Editor& editor, SheetId sheet) {
  editor.selection.sheet = sheet;
  editor.selection.focus = Selection::Focus::Sheet;
}

void startProject(Editor& editor, const std::vector<NewSheet>& sheets) {
  Project project;
  for (const NewSheet& added : sheets) addSheet(project, added.sheet);
  Document document(project, {});
  for (std::size_t i = 0; i < sheets.size(); ++i) document.setPixels(project.sheets[i]->id, sheets[i].pixels);
  editor.replaceDocument(std::move(document));
  showNewSheet(editor, project.sheets.front()->id);
  noteRecent(editor, sheets.front().sheet.image);
}

void showProject(Editor& editor, const Project& project, const Path& file) {
  // A sample opens untitled, so that saving never changes it.
  Document document(project, isSample(editor, file) ? Path() : file);
  std::optional<Error> unread;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (auto pixels = loadSheetPixels(*sheet))
      document.setPixels(sheet->id, *pixels);
    else
      unread = pixels.error();
  }
  editor.replaceDocument(std::move(document));
  noteRecent(editor, file);
  if (unread) editor.showError("The project is open, but an image is not", *unread);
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
  } else if (const auto sheets = readSheets(files)) {
    onceWorkIsSafe(editor, [sheets](Editor& e) { startProject(e, *sheets); });
  } else {
    editor.showError("Could not open the file", sheets.error());
  }
}

void dropFiles(Editor& editor, const std::vector<Path>& files) {
  const bool untouchedSample = isSample(editor, editor.document.folder()) && !editor.document.unsaved();
  if (!editor.hasProject() || untouchedSample || !std::ranges::all_of(files, isImageFile)) {
    openFiles(editor, files);
    return;
  }
  const std::string what = files.size() == 1 ? utf8(files.front().filename()) : counted(files.size(), "image");
  editor.dialog = Question{.title = fmt::format("Add {} to this project?", what),
                           .text = "A project can hold several sheets, such as one strip for each action.",
                           .answers = {{"Add", [files](Editor& e) { addSheets(e, files); }},
                                       {"Start a new project", [files](Editor& e) { openFiles(e, files); }},
                                       {"Cancel", {}}}};
}

void addSheets(Editor& editor, const std::vector<Path>& images) {
  const auto sheets = readSheets(images);
  if (!sheets) {
    editor.showError("Could not add the sheet", sheets.error());
    return;
  }
  std::vector<SheetId> ids;
  editor.edit("Add sheet", [&](Project& project) {
    for (const NewSheet& added : *sheets) ids.push_back(addSheet(project, added.sheet));
  });
  for (std::size_t i = 0; i < ids.size(); ++i) editor.document.setPixels(ids[i], (*sheets)[i].pixels);
  if (!ids.empty()) showNewSheet(editor, ids.front());
}

void askToOpen(Editor& editor) {
  std::vector<std::string> extensions = imageExtensions();
  extensions.emplace_back(projectExtension);
  editor.dialog = FileRequest{"Open a sheet or a project", "Open", startFolder(editor), extensions, "", openFiles};
}

void askToAddSheet(Editor& editor) {
  editor.dialog =
      FileRequest{"Add a sheet to the project", "Add", startFolder(editor), imageExtensions(), "", addSheets};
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
