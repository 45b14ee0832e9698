#include "export/ownership/folder_survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/text.hpp"
#include "export/ownership/file_names.hpp"
#include "export/ownership/first_release.hpp"
#include "export/ownership/survey_memory.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "image/stb_images.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

std::optional<std::uint64_t> hashOfFile(const Path& file) {
  const auto bytes = readFile(file);
  return bytes ? std::optional(contentHash(*bytes)) : std::nullopt;
}

}  // namespace

FolderSurvey::FolderSurvey(const Project& project, const Path& mainFile)
    : FolderSurvey(std::array{Main{&project, mainFile}}, utf8(mainFile.filename())) {}

FolderSurvey::FolderSurvey(std::span<const Main> mains, std::string_view name, SurveyMemory* kept)
    : listing_(mains.front().file.parent_path()),
      interimPrefix_(fmt::format("flipbook-interim-{:08x}-", contentHash(name) >> 32U)) {
  for (const auto& [project, file] : mains) {
    const std::string mainName = utf8(file.filename());
    mainFiles_[foldedCase(mainName)] = {mainName, listing_.entryOpenedBy(mainName), realPath(file)};
    projectImages_.merge(imagesOfProject(*project));
    if (const auto record = readRecord(readIfItMayNameFiles(file)); record && record->main.empty()) {
      addRecord(*record);
      exportedMains_.insert(mainName);
    }
  }
  for (const Path& image : projectImages_) {
    if (listing_.holds(image)) ownArt_.insert(foldedCase(utf8(image.filename())));
  }
  SurveyMemory fresh;
  SurveyMemory& memory = kept != nullptr ? *kept : fresh;
  for (const std::string& entry : listing_.files()) {
    if (entry.starts_with(interimPrefix_)) {
      written_.insert(entry);
    } else if (!isMain(entry)) {
      addNeighbour(entry, memory);
    }
  }
  const auto isThere = [&](const Main& main) {
    return listing_.hasFile(listing_.entryOpenedBy(utf8(main.file.filename())));
  };
  if (std::ranges::any_of(mains, isThere) || !written_.empty()) {
    const Path art = projectImages_.empty() ? Path() : *projectImages_.begin();
    for (const Path& file : memory.projectsNear(listing_.folder(), art)) addProject(file, memory);
  }
  addInferredRecords(mains);
}

void FolderSurvey::addInferredRecords(std::span<const Main> mains) {
  for (const auto& [project, mainFile] : mains) {
    const std::string name = utf8(mainFile.filename());
    if (hasEarlierExport(name)) continue;
    FileRecord inferred = inferRecord(listing_, name, readIfItMayNameFiles(mainFile), *project);
    for (RecordedFile& file : inferred.files) {
      if (projectUsing(file.name)) file.hash.reset();  // Without a record, a copy looks like art.
    }
    addRecord(inferred);
    if (!inferred.files.empty()) exportedMains_.insert(name);
  }
}

bool FolderSurvey::isMain(const std::string& name) const {
  const auto main = mainFiles_.find(foldedCase(name));
  return main != mainFiles_.end() && (main->second.name == name || main->second.entry == name);
}

/// Several main files are sought by name only, since comparing each file with each would take too long.
std::optional<std::string> FolderSurvey::mainAt(const Path& file) const {
  const auto main = mainFiles_.size() == 1 ? mainFiles_.begin() : mainFiles_.find(foldedCase(utf8(file.filename())));
  if (main == mainFiles_.end()) return std::nullopt;
  const auto& [name, entry, real] = main->second;
  return file == real || disk::isOneFile(file, real) ? std::optional(name) : std::nullopt;
}

void FolderSurvey::addRecord(const FileRecord& record) {
  for (const auto& [recorded, hash] : record.files) {
    // Where the file system ignores case, git does not pass on a change of case, so the file may have the old name.
    const std::string name = listing_.fileLike(recorded);
    if (name != recorded && (!hash || hashOf(name) != hash)) {
      used_.insert(recorded);
      continue;
    }
    used_.insert(name);
    if (!hash || !hashOf(name) || name.ends_with(projectExtension)) continue;
    (hashOf(name) == hash ? written_ : changed_).insert(name);
  }
}

void FolderSurvey::addNeighbour(const std::string& name, SurveyMemory& memory) {
  const Path file = listing_.pathOf(name);
  if (name.starts_with(".flipbook-")) return;  // This is a temporary file.
  if (lowerExtension(file) == projectExtension) return addProject(file, memory);
  const auto& [version, record, named] = memory.neighbour(file);
  if ((!record && named.paths.empty()) || mainAt(file)) return;
  if (!record) return addFilesNamedBy(name, named);
  if (const auto main = record->main.empty() ? std::nullopt : mainAt(realPath(listing_.pathOf(record->main)))) {
    exportedMains_.insert(*main);
    return addRecord(*record);
  }
  if (!record->main.empty()) users_.emplace(foldedCase(record->main), name);
  for (const RecordedFile& each : record->files) users_.emplace(foldedCase(each.name), name);
}

void FolderSurvey::addFilesNamedBy(const std::string& user, const NamedFiles& named) {
  const std::vector<std::string>& files = listing_.files();
  for (const std::string& path : named.paths) {
    const auto name = listing_.nameOf(path);
    if (!name) continue;
    users_.emplace(foldedCase(*name), user);
    // An engine's file does not name the skins that go with its image.
    const std::string skins = name->substr(0, name->rfind('.')) + ".skin-";
    auto skin = named.format.empty() ? files.end() : std::ranges::lower_bound(files, skins);
    for (; skin != files.end() && skin->starts_with(skins); ++skin) users_.emplace(foldedCase(*skin), user);
  }
}

void FolderSurvey::addProject(const Path& file, SurveyMemory& memory) {
  for (const Path& image : memory.imagesOf(file)) {
    if (!listing_.holds(image)) continue;
    const std::string name = foldedCase(utf8(image.filename()));
    artOfProjects_.emplace(name, utf8(file.filename()));
    users_.emplace(name, utf8(file.filename()));
  }
}

bool FolderSurvey::isProjectImage(const Path& file) const {
  const Path real = realPath(file);
  if (projectImages_.contains(real)) return true;
  const std::string name = foldedCase(utf8(real.filename()));
  return ownArt_.contains(name) && std::ranges::any_of(projectImages_, [&](const Path& image) {
           return foldedCase(utf8(image.filename())) == name && isSameFile(image, real);
         });
}

bool FolderSurvey::isNameOfProjectImage(const std::string& name) const {
  return ownArt_.contains(foldedCase(name)) || isProjectImage(listing_.pathOf(name));
}

std::optional<std::string> FolderSurvey::otherUserOf(std::string_view name) const {
  for (auto [at, end] = users_.equal_range(foldedCase(name)); at != end; ++at) {
    if (!wasWritten(at->second)) return at->second;  // A further page of the earlier export is no other user.
  }
  return std::nullopt;
}

std::optional<std::string> FolderSurvey::projectUsing(std::string_view name) const {
  const auto found = artOfProjects_.find(foldedCase(name));
  return found != artOfProjects_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string> FolderSurvey::recompressedCopyOf(const std::string& png, const std::string& stem) const {
  std::optional<Bitmap> wanted;
  for (auto name = used_.lower_bound(stem); name != used_.end() && name->starts_with(stem); ++name) {
    if (wasWritten(*name) || !isPngName(*name) || !hashOf(*name) || isNameOfProjectImage(*name)) continue;
    if (hashOf(*name) == contentHash(png) || !isPlainPng(listing_.read(*name))) continue;
    std::istringstream bytes(png);
    if (!wanted) wanted = decodeStbImage(bytes, png.size()).value_or(Bitmap());
    const auto there = readImage(listing_.pathOf(*name));
    if (there && looksTheSame(*there, *wanted)) return *name;
  }
  return std::nullopt;
}

bool FolderSurvey::mayReplace(const std::string& name) const {
  return wasWritten(name) && !otherUserOf(name) && !isProjectImage(listing_.pathOf(name));
}

std::vector<RecordedFile> FolderSurvey::replaceableFiles() const {
  std::vector<RecordedFile> files;
  for (const std::string& name : written_) {
    if (mayReplace(name)) files.push_back({name, hashOf(name)});
  }
  return files;
}

std::optional<std::uint64_t> FolderSurvey::hashOf(const std::string& name) const {
  const auto [known, isNew] = hashes_.try_emplace(name);
  if (isNew && listing_.hasFile(name)) known->second = hashOfFile(listing_.pathOf(name));
  return known->second;
}

bool FolderSurvey::isAsSurveyed(const std::string& name) const {
  const Path file = listing_.pathOf(name);
  if (listing_.hasFile(name)) return hashOf(name) == hashOfFile(file);
  return !listing_.entriesLike(name).empty() || !(disk::exists(file) || disk::isLink(file));
}

std::string FolderSurvey::interimName(int number, std::string_view extension) const {
  return fmt::format("{}{}{}", interimPrefix_, number, extension);
}

}  // namespace fb
