#include "editor/file_actions/picker_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "editor/files/moved_files.hpp"
#include "editor/words/path_words.hpp"
#include "image/image_file.hpp"
#include "platform/disk.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

FilePickerOptions::Kind pickerKindOf(const FileRequest& request) {
  using enum FilePickerOptions::Kind;
  if (request.choosesFolder) return Folder;
  if (!request.saveAs.empty()) return Save;
  return request.takesSeveral ? OpenSeveral : OpenOne;
}

/// Such as `JSON files`.
std::string nameOfFileKind(std::string extension) {
  if (extension == projectExtension) return "Flipbook projects";
  std::erase(extension, '.');
  for (char& letter : extension) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return extension + " files";
}

std::vector<FileFilter> filtersOf(const FileRequest& request) {
  if (request.choosesFolder) return {};
  if (!request.saveAs.empty()) return {{nameOfFileKind(request.extensions.front()), {request.extensions.front()}}};

  FileFilter all{"All that Flipbook reads", {}}, projects{"Flipbook projects", {}}, images{"Images", {}},
      others{"Other tools’ files", {}};
  for (const std::string& extension : request.extensions) {
    if (std::ranges::count(all.extensions, extension) > 0) continue;
    all.extensions.push_back(extension);
    if (extension == projectExtension)
      projects.extensions.push_back(extension);
    else
      (std::ranges::count(imageExtensions, extension) > 0 ? images : others).extensions.push_back(extension);
  }
  std::vector<FileFilter> filters{projects, images, others};
  std::erase_if(filters, [](const FileFilter& filter) { return filter.extensions.empty(); });
  if (filters.size() > 1) filters.insert(filters.begin(), all);
  filters.push_back({"All files", {}});
  return filters;
}

FilePickerOptions pickerOptionsOf(const FileRequest& request, const Settings& settings) {
  FilePickerOptions options{.kind = pickerKindOf(request),
                            .title = request.title,
                            .verb = request.verb,
                            .folder = nearestFolderThatExists(request.folder),
                            .name = request.saveAs,
                            .filters = filtersOf(request),
                            .offersWholeFolder = request.takesFolder && request.saveAs.empty()};
  for (const Path& file : settings.recent) {
    if (std::ranges::count(options.places, file.parent_path()) == 0) options.places.push_back(file.parent_path());
  }
  return options;
}

/// The system may leave a name such as `hero.v2` as it is. It has then not asked about the file that will be written.
void saveWithExtension(Editor& editor, const FileRequest& request, Path file) {
  const bool lacksExtension = lowerExtension(file) != request.extensions.front();
  if (lacksExtension) file += request.extensions.front();
  const Action write = [then = request.then, file](Editor& e) { then(e, {file}); };
  if (!lacksExtension || !disk::exists(file)) return write(editor);
  editor.dialog = Question{.title = fmt::format("{} already exists. Replace it?", utf8(file.filename())),
                           .text = fmt::format("It is in {}.", briefPath(file.parent_path())),
                           .answers = {{"Cancel", {}}, {"Replace", write}}};
}

}  // namespace

bool waitsForFilePicker(const Editor& editor) {
  const auto* request = std::get_if<FileRequest>(&editor.dialog);
  return request && !request->usesOwnBrowser && editor.filePicker && !editor.session().job.isRunning();
}

void runFilePicker(Editor& editor) {
  FileRequest request = std::get<FileRequest>(editor.dialog);
  const Result<PickedFiles> picked = editor.filePicker(pickerOptionsOf(request, editor.settings()));
  // A request to close the window may have taken its place meanwhile.
  if (!waitsForFilePicker(editor) || std::get<FileRequest>(editor.dialog).title != request.title) return;

  editor.perform([&](Editor& e) {
    if (!picked || !picked->browseFrom.empty()) {
      if (picked)
        request.folder = picked->browseFrom;
      else
        e.showProblem(shownError(picked.error()));
      request.usesOwnBrowser = true;
      e.dialog = request;
      return;
    }
    e.dialog = {};
    if (picked->files.empty()) return;
    if (request.saveAs.empty())
      request.then(e, picked->files);
    else
      saveWithExtension(e, request, picked->files.front());
  });
}

}  // namespace fb
