#include "editor/file_actions/open_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/skin_actions.hpp"
#include "editor/file_actions/layers_question.hpp"
#include "editor/file_actions/like_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/file_actions/part_file_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/files/moved_files.hpp"
#include "editor/words/path_words.hpp"
#include "edits/cell_edits.hpp"
#include "import/import.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

bool isProjectPath(const Path& file) { return lowerExtension(file) == projectExtension; }

/// Returns the first sheet that no clip shows, or null.
const Sheet* firstSheetWithoutClips(const Project& project) {
  const auto found = std::ranges::find_if(
      project.sheets, [&](const Shared<Sheet>& sheet) { return shownCells(project, sheet->id).empty(); });
  return found == project.sheets.end() ? nullptr : &**found;
}

/// Shows a sheet that still needs clips, as those that are proposed would otherwise go unseen, or else the first clip.
void showImported(Editor& editor, const Imported& imported, const std::map<SheetId, SheetId>& ids) {
  for (const auto& [sheet, detection] : imported.detections) editor.session().detections[ids.at(sheet)] = detection;
  const Sheet* bare = firstSheetWithoutClips(imported.project);
  showSheet(editor, ids.at(bare != nullptr ? bare->id : imported.project.sheets.front()->id));
  if (bare == nullptr)
    selectClip(editor, editor.project().clips[editor.project().clips.size() - imported.project.clips.size()]->id);
  if (!imported.notes.empty()) editor.showProblem(fmt::format("{}", fmt::join(imported.notes, " ")));
}

void startProject(Editor& editor, const Imported& imported, const Path& first) {
  std::map<SheetId, SheetId> ids;
  for (const Shared<Sheet>& sheet : imported.project.sheets) ids[sheet->id] = sheet->id;
  Document document(imported.project, {}, imported.pixels);
  // A pack is named after its folder, not after its first strip.
  if (const Path folder = absolutePath(first); imported.project.sheets.size() > 1 && disk::isFolder(folder))
    document.nameAfter((folder.has_filename() ? Path(folder) : folder.parent_path()) += projectExtension);
  editor.openSession(std::move(document));
  showImported(editor, imported, ids);
  addRecentFile(editor, absolutePath(first));
}

void showProject(Editor& editor, const StoredProject& stored, const Action& then) {
  loadArtThen(editor, stored.project, [stored, then](Editor& e, const SheetPixels& pixels) {
    // A sample opens untitled, so that saving never changes it.
    Document document(stored.project, isSample(e, stored.file.path) ? StoredFile() : stored.file, pixels);
    document.nameAfter(stored.file.path);
    e.openSession(std::move(document));
    addRecentFile(e, stored.file.path);
    if (then) then(e);
  });
}

void importThen(Editor& editor, const std::vector<Path>& files, const char* failure,
                const std::function<void(Editor&, const Imported&)>& then, const ImportOptions& options = {}) {
  editor.runJob("Reading " + describeFiles(files), [=](const Progress& progress) -> Action {
    auto imported = importFiles(files, options, progress);
    if (!imported) return fileErrorAction(failure, imported.error());
    return askingAboutLayers(std::move(*imported), then);
  });
}

/// Frames that each show several figures, such as a pair of wings, can pass for strips.
void offerLooseFrames(Editor& editor, const Imported& imported) {
  if (!hasStrips(editor)) return;
  if (imported.notes.empty()) editor.showNotice(fmt::format("Read as {}.", counted(imported.pixels.size(), "sheet")));
  editor.offerWithNotice({"Treat as loose frames", reopenAsLooseFrames});
}

void openAsSheets(Editor& editor, const std::vector<Path>& files, const ImportOptions& options = {}) {
  const auto start = [first = files.front()](Editor& e, const Imported& imported) {
    confirmUnsavedChanges(e, [imported, first](Editor& confirmed) {
      startProject(confirmed, imported, first);
      offerLooseFrames(confirmed, imported);
    });
  };
  importThen(editor, files, "Could not open the file", start, options);
}

/// For a recent file that has moved.
void offerToLocateAndOpen(Editor& editor, const Path& file) {
  const Action locate = [file](Editor& e) {
    askToOpen(e);
    auto& request = std::get<FileRequest>(e.dialog);
    request.title = fmt::format("Where is {}?", utf8(file.filename()));
    if (Path folder = nearestFolderThatExists(file.parent_path()); !folder.empty()) request.folder = std::move(folder);
  };
  editor.showError(isProjectPath(file) ? "Could not open the project" : "Could not open the file",
                   fail(file, whyMissing(file)).error());
  std::get<Question>(editor.dialog).answers.push_back({"Locate…", locate});
}

void startLayeredCharacter(Editor& editor, const LayeredCharacter& character) {
  if (const auto valid = validate(character.imported.project); !valid)
    return editor.showError("Could not make the layers", valid.error());
  confirmUnsavedChanges(editor, [character](Editor& confirmed) {
    startProject(confirmed, character.imported, character.imported.project.sheets.front()->image);
    nameMisfitParts(confirmed, character.parts);
  });
}

void offerLayeredCharacter(Editor& editor, const std::vector<Path>& files, const LayeredCharacter& character) {
  editor.dialog =
      Question{.title = "Are these the layers of one character?",
               .text = fmt::format("{} would be the body, with {} to wear over it. They all share its clips.",
                                   sheetName(*character.imported.project.sheets.front()),
                                   counted(character.parts.fitting.size(), "part")),
               .answers = {{"One layered character", [character](Editor& e) { startLayeredCharacter(e, character); }},
                           {"Separate sheets", [files](Editor& e) { openAsSheets(e, files); }},
                           {"Cancel", {}}}};
}

/// Offers what the files can be, the likeliest first.
void askHowToAdd(Editor& editor, const std::vector<Path>& files, const PartSurvey& survey) {
  const bool isLayered = !editor.project().stack->layers.empty();
  const bool isOne = files.size() == 1 && survey.fitting.size() <= 1;
  Question question{.title = fmt::format("Add {} to this project?", describeFiles(files)),
                    .text = "A project can hold several sheets, such as one strip for each clip.",
                    .answers = {{"Add", [files](Editor& e) { addSheets(e, files); }},
                                {"Start a new project", [files](Editor& e) { openFiles(e, files); }},
                                {"Cancel", {}}}};
  std::vector<Question::Answer>& answers = question.answers;
  if (survey.fitting.empty() && isLayered && !survey.problems.empty())
    question.text =
        fmt::format("{}.\n\nIt can be added as another sheet instead.", shownError(survey.problems.front()));
  if (!survey.fitting.empty()) {
    const PartFile& first = survey.fitting.front();
    const bool isSkin = isOne && survey.likeness.front() == PartLikeness::Skin;
    question.text = fmt::format(
        "{} the {} of {}. {}A part is worn on a layer, in the same clips. A sheet has clips of its own.",
        isOne ? "It has" : "They have", isSkin ? "layout" : "size", sheetName(*editor.project().findSheet(first.sheet)),
        isSkin ? "A skin is another look for the whole character. " : "");
    answers.front().label = isOne ? "Add as a sheet" : "Add as sheets";
    answers.insert(answers.begin() + (isLayered || isSkin || survey.countLikelyParts() > 0 ? 0 : 1),
                   {isOne ? "Add as a part" : "Add as parts", [survey](Editor& e) { addSurveyedParts(e, survey); }});
    if (isSkin) {
      answers.insert(answers.begin() + (isLayered ? 1 : 0),
                     {"Add as a skin", [first](Editor& e) { addImageSkin(e, first.sheet, first.file); }});
    }
  }
  offerCharacterLikeThis(editor, question, files);
  editor.dialog = std::move(question);
}

/// Files that bring no body of their own, and look like parts of the open project, can join it. Others replace it.
void openOrAddParts(Editor& editor, const std::vector<Path>& files) {
  if (editor.project().sheets.empty() || std::ranges::any_of(files, isProjectPath)) return openFiles(editor, files);
  surveyPartsThen(editor, files, [files](Editor& e, const Result<PartSurvey>& survey) {
    const std::size_t parts = survey ? survey->countLikelyParts() : 0;
    if (parts == 0 || parts < survey->fitting.size() || !survey->misfits.empty())
      openFiles(e, files);
    else if (survey->count(PartLikeness::Part) > 0)
      addSurveyedParts(e, *survey);
    else
      askHowToAdd(e, files, *survey);
  });
}

}  // namespace

void readProjectThen(Editor& editor, const Path& file, const char* failure,
                     const std::function<void(Editor&, const StoredProject&)>& then) {
  editor.runJob("Reading " + utf8(file.filename()), [=](const Progress& progress) -> Action {
    auto stored = runCancellable(progress, [&] { return readStoredProject(file); });
    if (!stored) return fileErrorAction(failure, stored.error());
    return [then, stored = std::move(*stored)](Editor& e) { then(e, stored); };
  });
}

void openProject(Editor& editor, const Path& file, const Action& then) {
  constexpr const char* failure = "Could not open the project";
  const auto show = [then](Editor& e, const StoredProject& stored) { showProject(e, stored, then); };
  readProjectThen(editor, file, failure, [show](Editor& e, const StoredProject& stored) {
    confirmUnsavedChanges(e, [show, stored](Editor& confirmed) {
      // The user may just have saved over this very file.
      if (stored.file.hasChanged())
        readProjectThen(confirmed, stored.file.path, failure, show);
      else
        show(confirmed, stored);
    });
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
  if (files.size() == 1 && !disk::exists(files.front()))
    return offerToLocateAndOpen(editor, absolutePath(files.front()));
  if (const auto found = std::ranges::find_if(files, isProjectPath); found != files.end()) {
    openProject(editor, disk::spelling(absolutePath(*found)));
    return;
  }
  if (files.size() == 1 && !disk::isFolder(files.front())) return openAsSheets(editor, files);
  editor.runJob("Reading " + describeFiles(files), [files](const Progress& progress) -> Action {
    const auto character = runCancellable(progress, [&] { return findLayeredCharacter(files); }, std::nullopt);
    return [files, character](Editor& e) {
      if (character)
        offerLayeredCharacter(e, files, *character);
      else
        openAsSheets(e, files);
    };
  });
}

void dropFiles(Editor& editor, const std::vector<Path>& files) {
  const bool untouchedSample = isSample(editor, editor.document().folder()) && !editor.document().unsaved();
  if (!editor.hasProject() || untouchedSample || std::ranges::any_of(files, isProjectPath)) {
    openOrAddParts(editor, files);
    return;
  }
  if (locateAmong(editor, files)) return;
  surveyPartsThen(editor, files, [files](Editor& e, const Result<PartSurvey>& survey) {
    const bool isLayered = !e.project().stack->layers.empty();
    if (survey && (isLayered ? survey->countLikelyParts() : survey->count(PartLikeness::Part)) > 0)
      addSurveyedParts(e, *survey);
    else
      askHowToAdd(e, files, survey.value_or(PartSurvey{}));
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

FileRequest requestForArt(const Editor& editor, std::string title, std::string verb,
                          std::function<void(Editor&, const std::vector<Path>&)> then) {
  return {.title = std::move(title),
          .verb = std::move(verb),
          .folder = startFolder(editor),
          .extensions = importExtensions(),
          .then = std::move(then),
          .takesFolder = true,
          .takesSeveral = true};
}

void askToOpen(Editor& editor) {
  FileRequest request = requestForArt(editor, "Open a sheet or a project", "Open", openOrAddParts);
  request.extensions.emplace_back(projectExtension);
  editor.dialog = std::move(request);
}

void askToAddSheet(Editor& editor) {
  editor.dialog = requestForArt(editor, "Add a sheet to the project", "Add", addSheets);
}

bool hasStrips(const Editor& editor) {
  const std::vector<Shared<Sheet>>& sheets = editor.project().sheets;
  return sheets.size() > 1 &&
         std::ranges::none_of(sheets, [](const Shared<Sheet>& sheet) { return followsSource(*sheet); });
}

void reopenAsLooseFrames(Editor& editor) {
  std::vector<Path> files;
  for (const Shared<Sheet>& sheet : editor.project().sheets)
    std::ranges::copy(sheetFiles(*sheet), std::back_inserter(files));
  openAsSheets(editor, files, {.looseFrames = true});
}

}  // namespace fb
