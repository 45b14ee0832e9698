#include "editor/file_actions/open_actions.hpp"

#include <fmt/format.h>

#include "editor/actions/clip_actions.hpp"

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/skin_actions.hpp"
#include "editor/file_actions/layers_question.hpp"
#include "editor/file_actions/like_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "import/import.hpp"
#include "platform/system.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

bool isProjectPath(const Path& file) { return lowerExtension(file) == projectExtension; }

/// Shows the first imported sheet, with its detected slicings and its first clip.
void showImported(Editor& editor, const Imported& imported, const std::map<SheetId, SheetId>& ids) {
  for (const auto& [sheet, detection] : imported.detections) editor.session().detections[ids.at(sheet)] = detection;
  showSheet(editor, ids.at(imported.project.sheets.front()->id));
  if (!imported.project.clips.empty()) {
    selectClip(editor, editor.project().clips[editor.project().clips.size() - imported.project.clips.size()]->id);
  }
  if (!imported.notes.empty()) editor.showProblem(fmt::format("{}", fmt::join(imported.notes, " ")));
}

void startProject(Editor& editor, const Imported& imported, const Path& first) {
  std::map<SheetId, SheetId> ids;
  for (const Shared<Sheet>& sheet : imported.project.sheets) ids[sheet->id] = sheet->id;
  editor.openSession(Document(imported.project, {}, imported.pixels));
  showImported(editor, imported, ids);
  addRecentFile(editor, absolutePath(first));
}

void showProject(Editor& editor, const StoredProject& stored) {
  loadArtThen(editor, stored.project, [stored](Editor& e, const SheetPixels& pixels) {
    // A sample opens untitled, so that saving never changes it.
    e.openSession(Document(stored.project, isSample(e, stored.file.path) ? StoredFile() : stored.file, pixels));
    addRecentFile(e, stored.file.path);
  });
}

void openProject(Editor& editor, const Path& file) {
  readProjectThen(editor, file, "Could not open the project", [](Editor& e, const StoredProject& stored) {
    confirmUnsavedChanges(e, [stored](Editor& confirmed) {
      // The user may just have saved over this very file.
      if (stored.file.hasChanged())
        readProjectThen(confirmed, stored.file.path, "Could not open the project", showProject);
      else
        showProject(confirmed, stored);
    });
  });
}

std::string describeFiles(const std::vector<Path>& files) {
  return files.size() == 1 ? utf8(files.front().filename()) : counted(files.size(), "file");
}

void importThen(Editor& editor, const std::vector<Path>& files, const char* failure,
                const std::function<void(Editor&, const Imported&)>& then) {
  editor.runJob("Reading " + describeFiles(files), [=](const Progress& progress) -> Action {
    auto imported = importFiles(files, {}, progress);
    if (!imported) return errorAction(failure, imported.error());
    return askingAboutLayers(std::move(*imported), then);
  });
}

/// `sheet` is a sheet with the same layout as the new image, if there is one.
void askHowToAdd(Editor& editor, const std::vector<Path>& files, std::optional<SheetId> sheet) {
  editor.dialog = Question{.title = fmt::format("Add {} to this project?", describeFiles(files)),
                           .text = "A project can hold several sheets, such as one strip for each clip.",
                           .answers = {{"Add", [files](Editor& e) { addSheets(e, files); }},
                                       {"Start a new project", [files](Editor& e) { openFiles(e, files); }},
                                       {"Cancel", {}}}};
  if (sheet) {
    auto& question = std::get<Question>(editor.dialog);
    question.text = fmt::format("It has the layout of {}, so it can be a skin: another look for the same clips.",
                                sheetName(*editor.project().findSheet(*sheet)));
    question.answers.front().label = "Add as a sheet";
    question.answers.insert(question.answers.begin(),
                            {"Add as a skin", [sheet, files](Editor& e) { addImageSkin(e, *sheet, files.front()); }});
  }
  offerCharacterLikeThis(editor, std::get<Question>(editor.dialog), files);
}

}  // namespace

void readProjectThen(Editor& editor, const Path& file, const char* failure,
                     const std::function<void(Editor&, const StoredProject&)>& then) {
  editor.runJob("Reading " + utf8(file.filename()), [=](const Progress& progress) -> Action {
    auto stored = runCancellable(progress, [&] { return readStoredProject(file); });
    if (!stored) return errorAction(failure, stored.error());
    return [then, stored = std::move(*stored)](Editor& e) { then(e, stored); };
  });
}

bool isSample(const Editor& editor, const Path& file) {
  return isSameFile(file.parent_path(), editor.paths().samples) ||
         isSameFile(file.parent_path().parent_path(), editor.paths().samples);
}

Path startFolder(const Editor& editor) {
  Path folder = editor.document().folder();
  if (!folder.empty() && !isSample(editor, folder)) return folder;
  const std::vector<Path>& recent = editor.settings().recent;
  return recent.empty() ? homeFolder() : recent.front().parent_path();
}

void addRecentFile(Editor& editor, const Path& file) {
  if (isSample(editor, file)) return;
  editor.settings().addRecentFile(file);
  editor.saveSettings();
}

void openFiles(Editor& editor, const std::vector<Path>& files) {
  if (files.empty()) return;
  if (const auto found = std::ranges::find_if(files, isProjectPath); found != files.end()) {
    openProject(editor, absolutePath(*found));
    return;
  }
  importThen(editor, files, "Could not open the file", [first = files.front()](Editor& e, const Imported& imported) {
    confirmUnsavedChanges(e, [imported, first](Editor& confirmed) { startProject(confirmed, imported, first); });
  });
}

void dropFiles(Editor& editor, const std::vector<Path>& files) {
  const bool untouchedSample = isSample(editor, editor.document().folder()) && !editor.document().unsaved();
  if (!editor.hasProject() || untouchedSample || std::ranges::any_of(files, isProjectPath)) {
    openFiles(editor, files);
    return;
  }

  if (files.size() != 1) return askHowToAdd(editor, files, std::nullopt);
  editor.runJob(
      "Reading " + describeFiles(files),
      [files, project = editor.project(), pixels = editor.document().pixels()](const Progress& progress) -> Action {
        const auto sameLayout = sheetWithLayoutOf(files.front(), project, pixels, progress);
        return [files, sameLayout](Editor& e) { askHowToAdd(e, files, sameLayout); };
      });
}

void addSheets(Editor& editor, const std::vector<Path>& images) {
  importThen(editor, images, "Could not add the sheet", [](Editor& e, const Imported& imported) {
    Project merged = e.project();
    const std::map<SheetId, SheetId> ids = mergeImported(merged, imported.project);
    SheetPixels pixels;
    for (const auto& [sheet, bitmap] : imported.pixels) pixels[ids.at(sheet)] = bitmap;
    if (e.edit("Add sheet", [&](Project& project) { project = merged; }, pixels)) showImported(e, imported, ids);
  });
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

}  // namespace fb
