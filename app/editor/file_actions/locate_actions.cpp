#include "editor/file_actions/locate_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_actions/follow_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/files/moved_files.hpp"
#include "editor/words/path_words.hpp"
#include "import/import.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

constexpr const char* locateLabel = "Locate…";

bool isFollowedFile(const Editor& editor, const Path& file) {
  return file == editor.project().machineFrom || std::ranges::count(editor.document().leader().files, file) > 0;
}

void offerToCopyAtlasImage(Editor& editor, const Sheet& atlas, const Path& sought, const Path& found) {
  const Action copy = [sought, found, sheet = atlas.id](Editor& e) {
    auto bytes = readFile(found);
    if (!bytes) return e.showError("Could not copy the image", bytes.error());
    const Result<> written = disk::exists(sought) ? fail(sought, "is there already") : writeFile(sought, *bytes);
    if (!written) return e.showError("Could not copy the image", written.error());
    followArtOf(e, "Locate image", e.project(), {sheet});
  };
  editor.dialog = Question{.title = fmt::format("Copy {} back?", utf8(found.filename())),
                           .text = fmt::format("{} looks for its image at {}, and only its own tool can change that.",
                                               sheetName(atlas), briefPath(sought)),
                           .answers = {{"Copy it there", copy}, {"Cancel", {}}}};
}

void useLocatedFile(Editor& editor, const Path& sought, const Path& found) {
  if (const Sheet* atlas = atlasNaming(editor.project(), sought))
    return offerToCopyAtlasImage(editor, *atlas, sought, found);
  auto located = withFileLocated(editor.project(), sought, found);
  if (!located) return editor.showError("Could not use that file", located.error());
  std::vector<SheetId> sheets;
  for (const Shared<Sheet>& sheet : located->sheets) {
    const std::vector<Path> files = sheetFiles(*sheet);
    if (files != sheetFiles(*editor.project().findSheet(sheet->id)) || std::ranges::count(files, sought) > 0)
      sheets.push_back(sheet->id);
  }
  followArtOf(editor, "Locate image", std::move(*located), std::move(sheets));
}

}  // namespace

void askToLocate(Editor& editor, const Path& file) {
  const auto isAmongItsFrames = [&](const Shared<Sheet>& sheet) {
    return isLooseFrames(*sheet) && std::ranges::count(sheet->freeCells, file, &FreeCell::file) > 0;
  };
  FileRequest request{.title = fmt::format("Where is {}?", utf8(file.filename())),
                      .verb = "Use",
                      .folder = nearestFolderThatExists(file.parent_path()),
                      .extensions = importExtensions(),
                      .then = [file](Editor& e, const std::vector<Path>& files) { useLocatedFile(e, file, files[0]); },
                      .takesFolder = std::ranges::any_of(editor.project().sheets, isAmongItsFrames)};
  if (isFollowedFile(editor, file)) {
    request.extensions = {std::string(projectExtension)};
    request.then = [](Editor& e, const std::vector<Path>& files) { followProject(e, files.front()); };
  }
  editor.dialog = std::move(request);
}

void askToLocate(Editor& editor, SheetId sheet) {
  const Sheet* found = editor.project().findSheet(sheet);
  if (found == nullptr) return;
  const std::vector<Path> missing = missingFiles(*found);
  askToLocate(editor, missing.empty() ? sheetFiles(*found).front() : missing.front());
}

bool locateAmong(Editor& editor, const std::vector<Path>& files) {
  for (const Shared<Sheet>& sheet : editor.project().sheets) {
    if (editor.document().pixelsOf(sheet->id)) continue;
    for (const Path& sought : missingFiles(*sheet)) {
      const auto found = std::ranges::find(files, sought.filename(), [](const Path& file) { return file.filename(); });
      if (found == files.end()) continue;
      useLocatedFile(editor, sought, absolutePath(*found));
      return true;
    }
  }
  return false;
}

std::optional<Question::Answer> answerToLocate(const Editor& editor, const Error& error) {
  const Path file = pathFromUtf8(error.file);
  if (file.empty() || (!usesFile(editor.project(), file) && !isFollowedFile(editor, file)) || disk::exists(file))
    return std::nullopt;
  return Question::Answer{locateLabel, [file](Editor& e) { askToLocate(e, file); }};
}

void showFileProblem(Editor& editor, const Error& error) {
  editor.showProblem(shownError(error));
  if (auto locate = answerToLocate(editor, error)) editor.offerWithNotice(std::move(*locate));
}

Action fileErrorAction(std::string title, Error error) {
  return [title = std::move(title), error = std::move(error)](Editor& editor) {
    editor.showError(title, error);
    if (auto locate = answerToLocate(editor, error))
      std::get<Question>(editor.dialog).answers = {std::move(*locate), {"Cancel", {}}};
  };
}

void offerToLocateSheet(Editor& editor, SheetId sheet, const Error& error) {
  const auto unread = std::ranges::count_if(
      editor.project().sheets, [&](const Shared<Sheet>& each) { return !editor.document().pixelsOf(each->id); });
  Question question{.title = "The project is open, but an image is not",
                    .text = explainedError(error),
                    .answers = {{locateLabel, [sheet](Editor& e) { askToLocate(e, sheet); }}, {"Later", {}}},
                    .isError = true};
  if (unread > 1) {
    question.title = fmt::format("The project is open, but {} are not", counted(unread, "image"));
    question.text += "\n\nLocate this one, and those that moved with it are found too.";
  }
  editor.dialog = std::move(question);
}

}  // namespace fb
