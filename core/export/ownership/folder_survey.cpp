#include "export/ownership/folder_survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/text.hpp"
#include "export/ownership/file_names.hpp"
#include "export/ownership/first_release.hpp"
#include "export/ownership/nearby_projects.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "image/stb_images.hpp"
#include "model/part_art.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

constexpr std::size_t maxSurveyedBytes = std::size_t{128} << 20U;

/// A game's folder holds sounds and large images too, so the first bytes decide whether the rest is read.
std::string readIfItMayNameFiles(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  auto stream = openFile(file);
  if (!stream) return {};
  std::string start(64, '\0');
  stream->read(start.data(), std::ssize(start));
  start.resize(static_cast<std::size_t>(stream->gcount()));
  const bool mayName = isPngData(start) ? pngHasRecord(start)
                                        : start.substr(0, 4).find_first_of("{<[\n") != std::string::npos ||
                                              lowerExtension(file) == ".atlas";
  return mayName ? readFile(file, maxSurveyedBytes).value_or("") : "";
}

std::optional<std::uint64_t> hashOfFile(const Path& file) {
  const auto bytes = readFile(file);
  return bytes ? std::optional(contentHash(*bytes)) : std::nullopt;
}

}  // namespace

std::set<Path> imagesOfProject(const Project& project) {
  std::set<Path> images;
  for (const Shared<Sheet>& sheet : project.sheets) {
    for (const Path& file : sheetFiles(*sheet)) images.insert(realPath(file));
  }
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, file] : skin.images) images.insert(realPath(file));
  }
  for (const Path& file : partFiles(project)) images.insert(realPath(file));
  return images;
}

FolderSurvey::FolderSurvey(const Project& project, const Path& mainFile)
    : mainFile_(mainFile), listing_(mainFile.parent_path()), projectImages_(imagesOfProject(project)) {
  for (const Path& image : projectImages_) {
    if (image.parent_path() == listing_.folder()) ownArt_.insert(foldedName(utf8(image.filename())));
  }
  const std::string mainName = utf8(mainFile.filename());
  interimPrefix_ = fmt::format("flipbook-interim-{:08x}-", contentHash(mainName) >> 32U);
  const std::string mainBytes = readIfItMayNameFiles(mainFile);
  const auto record = readRecord(mainBytes);
  bool hasRecord = record && record->main.empty();
  if (hasRecord) addRecord(*record);
  for (const std::string& name : listing_.files()) {
    if (name.starts_with(interimPrefix_)) {
      written_.insert(name);
    } else if (name != mainName) {
      addNeighbour(name, hasRecord);
    }
  }
  FileRecord inferred = hasRecord ? FileRecord() : inferRecord(listing_, mainName, mainBytes, project);
  if (listing_.hasFile(mainName) || !written_.empty()) {
    const Path art = projectImages_.empty() ? Path() : *projectImages_.begin();
    for (const Path& file : projectsNear(listing_.folder(), art)) addProject(file);
  }
  for (RecordedFile& file : inferred.files) {
    if (projectUsing(file.name)) file.hash.reset();  // Without a record, a copy looks like art.
  }
  addRecord(inferred);
  hasEarlierExport_ = hasRecord || !inferred.files.empty();
}

void FolderSurvey::addRecord(const FileRecord& record) {
  for (const auto& [name, hash] : record.files) {
    used_.insert(name);
    if (!hash || !hashOf(name) || name.ends_with(projectExtension)) continue;
    (hashOf(name) == hash ? written_ : changed_).insert(name);
  }
}

void FolderSurvey::addNeighbour(const std::string& name, bool& foundOwnRecord) {
  const Path file = listing_.pathOf(name);
  if (name.starts_with(".flipbook-")) return;  // This is a temporary file.
  if (name.ends_with(projectExtension)) return addProject(file);
  const std::string bytes = readIfItMayNameFiles(file);
  if (bytes.empty() || isSameFile(file, mainFile_)) return;
  if (const auto record = readRecord(bytes)) {
    if (!record->main.empty() && isSameFile(listing_.pathOf(record->main), mainFile_)) {
      foundOwnRecord = true;
      return addRecord(*record);
    }
    if (!record->main.empty()) users_.emplace(foldedName(record->main), name);
    for (const RecordedFile& each : record->files) users_.emplace(foldedName(each.name), name);
  } else if (bytes.contains(".png") || bytes.contains(".PNG")) {
    addFilesNamedBy(name, readNamedFiles(bytes));
  }
}

void FolderSurvey::addFilesNamedBy(const std::string& user, const NamedFiles& named) {
  const std::vector<std::string>& files = listing_.files();
  for (const std::string& path : named.paths) {
    const auto name = listing_.nameOf(path);
    if (!name) continue;
    users_.emplace(foldedName(*name), user);
    // An engine's file does not name the skins that go with its image.
    const std::string skins = name->substr(0, name->rfind('.')) + ".skin-";
    auto skin = named.format.empty() ? files.end() : std::ranges::lower_bound(files, skins);
    for (; skin != files.end() && skin->starts_with(skins); ++skin) users_.emplace(foldedName(*skin), user);
  }
}

void FolderSurvey::addProject(const Path& file) {
  const auto project = loadProject(file);
  if (!project) return;
  for (const Path& image : imagesOfProject(*project)) {
    if (image.parent_path() != listing_.folder()) continue;
    const std::string name = foldedName(utf8(image.filename()));
    artOfProjects_.emplace(name, utf8(file.filename()));
    users_.emplace(name, utf8(file.filename()));
  }
}

bool FolderSurvey::isProjectImage(const Path& file) const { return projectImages_.contains(realPath(file)); }

bool FolderSurvey::isNameOfProjectImage(const std::string& name) const {
  return ownArt_.contains(foldedName(name)) || isProjectImage(listing_.pathOf(name));
}

std::optional<std::string> FolderSurvey::otherUserOf(std::string_view name) const {
  for (auto [at, end] = users_.equal_range(foldedName(name)); at != end; ++at) {
    if (!wasWritten(at->second)) return at->second;  // A further page of the earlier export is no other user.
  }
  return std::nullopt;
}

std::optional<std::string> FolderSurvey::projectUsing(std::string_view name) const {
  const auto found = artOfProjects_.find(foldedName(name));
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
  std::error_code ignored;
  return !listing_.entriesLike(name).empty() || !exists(symlink_status(file, ignored));
}

std::string FolderSurvey::interimName(int number, std::string_view extension) const {
  return fmt::format("{}{}{}", interimPrefix_, number, extension);
}

}  // namespace fb
