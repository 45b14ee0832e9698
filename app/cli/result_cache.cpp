#include "cli/result_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "export/ownership/file_record.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

constexpr std::string_view entryExtension = ".result";

std::string hashText(std::string_view bytes) { return fmt::format("{:016x}", exactHash(bytes)); }

/// A pipe or a device is not read, since that might never end.
std::optional<std::string> readOrdinaryFile(const Path& file) {
  if (!disk::isFile(file)) return std::nullopt;
  auto bytes = readFile(file);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

std::uint64_t hashOfWholeFile(const Path& file) { return readOrdinaryFile(file).transform(exactHash).value_or(0); }

/// Each text follows its length, as in `4:hero`, because a path may hold bytes that JSON cannot.
std::string joinCounted(const std::vector<std::string>& texts) {
  std::string joined;
  for (const std::string& text : texts) joined.append(std::to_string(text.size())).append(":").append(text);
  return joined;
}

std::vector<std::string> splitCounted(std::string_view joined) {
  std::vector<std::string> texts;
  for (std::size_t colon = joined.find(':'); colon < joined.size(); colon = joined.find(':')) {
    texts.emplace_back(joined.substr(colon + 1, parseNumber<std::size_t>(joined.substr(0, colon)).value_or(0)));
    joined.remove_prefix(colon + 1 + texts.back().size());
  }
  return texts;
}

/// An entry starts with this, so one of another recipe and one that is damaged fail the same test.
std::string sealOf(const Recipe& recipe, std::string_view body) { return hashText(recipe.hash() + std::string(body)); }

}  // namespace

FileHashes hashFiles(const std::set<Path>& files) {
  FileHashes hashes;
  for (const Path& file : files) hashes[absolutePath(file)] = hashOfWholeFile(file);
  return hashes;
}

/// Builds between two releases have one version number, so the program's own file counts too.
Recipe::Recipe() {
  static const std::string build =
      fmt::format("{} {}", FLIPBOOK_VERSION, fmt::join(fileVersion(executablePath()), " "));
  add(build);
}

void Recipe::add(std::string_view text) { hash_ = hashText(hash_ + std::string(text)); }

void Recipe::add(const Project& project, const Path& file, const std::set<Path>& inputs) {
  add(projectToText(project, file));
  for (const auto& [input, hash] : hashFiles(inputs)) add(fmt::format("{} {}", hash, utf8(input)));
}

std::optional<CachedResult> ResultCache::find(const std::string& key, const Recipe& recipe) const {
  std::optional<std::string> entry;
  if (const auto known = stored_.find(key); known != stored_.end()) entry = known->second;
  if (!entry && !folder_.empty()) entry = readOrdinaryFile(fileOf(key));
  const std::vector<std::string> halves = splitCounted(entry.value_or(""));
  if (halves.size() != 2 || halves.front() != sealOf(recipe, halves.back())) return std::nullopt;

  CachedResult result;
  for (const std::string& list : splitCounted(halves.back())) result.lists.push_back(splitCounted(list));
  if (result.lists.empty()) return std::nullopt;
  const std::vector<std::string>& files = result.lists.back();
  for (std::size_t i = 0; i + 1 < files.size(); i += 2) {
    const Path file = pathFromUtf8(files[i]);
    result.files[file] = hashOfWholeFile(file);
    if (std::to_string(result.files[file]) != files[i + 1]) return std::nullopt;
  }
  result.lists.pop_back();
  return result;
}

void ResultCache::store(const std::string& key, const Recipe& recipe, const CachedResult& result) {
  std::vector<std::string> lists, files;
  std::ranges::transform(result.lists, std::back_inserter(lists), joinCounted);
  for (const auto& [file, hash] : result.files) files.insert(files.end(), {utf8(file), std::to_string(hash)});
  lists.push_back(joinCounted(files));
  const std::string body = joinCounted(lists);
  if (stored_.empty() && !folder_.empty()) removeOldEntries();
  const std::string& entry = stored_[key] = joinCounted({sealOf(recipe, body), body});
  if (folder_.empty()) return;
  [[maybe_unused]] const Result<> written = writeFile(fileOf(key), entry);
}

Path ResultCache::fileOf(const std::string& key) const { return folder_ / hashText(key).append(entryExtension); }

/// Nothing else would remove the entries of projects that are gone.
void ResultCache::removeOldEntries() const {
  const auto oldest = std::chrono::system_clock::now().time_since_epoch() - std::chrono::days(90);
  for (const disk::Entry& entry : disk::entries(folder_)) {
    if (lowerExtension(entry.path) == entryExtension &&
        std::chrono::microseconds(disk::statusOf(entry.path).written) < oldest)
      std::ignore = disk::remove(entry.path);
  }
}

}  // namespace fb
