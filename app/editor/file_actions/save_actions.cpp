#include "editor/file_actions/save_actions.hpp"

#include <fmt/format.h>

#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "model/part_art.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// A sample's images go when the program is upgraded or removed, so a project saved from it gets its own copies.
Result<> copySampleImages(Editor& editor, const Path& projectFile) {
  Project project = editor.project();
  std::vector<FileContent> copies;
  const auto moveToCopy = [&](Path& image) {
    const auto bytes = isSample(editor, image) ? readFile(image) : fail("");
    if (!bytes) return false;
    Path copy = projectFile.parent_path() / image.filename();
    for (int number = 2; readFile(copy).value_or(*bytes) != *bytes; ++number) {
      copy.replace_filename(pathFromUtf8(fmt::format("{}_{}.png", utf8(image.stem()), number)));
    }
    if (std::ranges::count(copies, copy, &FileContent::file) == 0) copies.push_back({copy, *bytes});
    image = copy;
    return true;
  };
  SheetPixels pixels;
  for (Shared<Sheet>& sheet : project.sheets) {
    if (Path image = sheet->image; moveToCopy(image)) {
      sheet.edit().image = image;
      pixels[sheet->id] = editor.document().pixelsOf(sheet->id);
    }
  }
  for (const ArtOfPart& each : listPartArt(*editor.project().stack)) {
    if (PartArt art = *each.art; !art.image.empty() && moveToCopy(art.image))
      setPartArt(project, each.part->id, each.sheet, art);
  }
  for (Skin& skin : project.skins) {
    for (auto& [sheet, image] : skin.images) moveToCopy(image);
  }
  if (copies.empty()) return {};
  if (auto written = writeFiles(copies); !written) return written;
  editor.edit("Copy the sample’s images", [&](Project& edited) { edited = project; }, pixels);
  return {};
}

void writeProject(Editor& editor, const Path& file, const Action& then) {
  auto saved = copySampleImages(editor, file);
  if (saved) saved = editor.session().saveAs(file);
  if (!saved) {
    editor.showError("Could not save", saved.error());
    return;
  }
  addRecentFile(editor, file);
  editor.showNotice("Saved " + utf8(file.filename()));
  const bool exports = editor.project().exportOnSave && !editor.project().exports.empty();
  if (exports)
    writeExports(editor, editor.project().exports, then);
  else if (then)
    then(editor);
}

const char* whatWouldBeLost(const Document& document) {
  if (document.fileState() == FileState::Gone) return "Its file is no longer on disk.";
  return document.hasEdits() ? "It has changes that would otherwise be lost." : "Its file now holds something else.";
}

}  // namespace

void save(Editor& editor, const Action& then) {
  const Action elsewhere = [then](Editor& e) { askToSaveAs(e, then); };
  const Action inPlace = [then, file = editor.document().file()](Editor& e) { writeProject(e, file, then); };
  if (editor.document().file().empty()) {
    elsewhere(editor);
  } else if (editor.document().stored().hasChanged()) {
    editor.dialog = Question{.title = fmt::format("{} has changed on disk", utf8(editor.document().file().filename())),
                             .text = "Saving over it would lose what was changed there since you opened it.",
                             .answers = {{"Save as…", elsewhere}, {"Overwrite", inPlace}, {"Cancel", {}}}};
  } else {
    inPlace(editor);
  }
}

void askToSaveAs(Editor& editor, const Action& then) {
  const std::string extension(projectExtension);
  editor.dialog =
      FileRequest{"Save the project",
                  "Save",
                  startFolder(editor),
                  {extension},
                  editor.document().name() + extension,
                  [then](Editor& e, const std::vector<Path>& files) { writeProject(e, files.front(), then); }};
}

void confirmUnsavedChanges(Editor& editor, const Action& then) {
  editor.session().endGesture();
  editor.session().lookAtFile();
  if (!editor.document().unsaved()) {
    then(editor);
    return;
  }
  editor.dialog =
      Question{.title = fmt::format("Save “{}” first?", editor.document().name()),
               .text = whatWouldBeLost(editor.document()),
               .answers = {{"Save", [then](Editor& e) { save(e, then); }}, {"Don’t save", then}, {"Cancel", {}}}};
}

void closeProject(Editor& editor) {
  confirmUnsavedChanges(editor, [](Editor& e) { e.openSession({}); });
}

void askToQuit(Editor& editor) { confirmUnsavedChanges(editor, &Editor::quit); }

bool prepareForLogOff(Editor& editor) {
  editor.perform([](Editor& e) { e.session().endGesture(); });
  editor.saveSettings();
  if (editor.session().recovery.writeNow(editor.document()) && !editor.session().job.isWriting()) return true;
  editor.interrupt("Flipbook closes when this is done.", askToQuit);
  return false;
}

}  // namespace fb
