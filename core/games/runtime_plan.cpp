#include "games/runtime_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "export/ownership/file_record.hpp"
#include "games/finding/game_files.hpp"

namespace fb {
namespace {

/// Godot and Unity pass over a name that starts with a dot.
constexpr const char* runtimeRecordName = ".written-by-flipbook";
constexpr std::string_view runtimeRecordHeading = "Flipbook ";

/// Its file has the version on the first line, and then a line for each file: the hash, a space and the path.
struct RuntimeRecord {
  std::string version;
  std::map<std::string, std::string> hashes;
};

/// An editor or git may add a byte-order mark or carriage returns, which changes nothing.
std::string hashOfText(std::string_view bytes) {
  std::string text = decodeText(bytes).value_or(std::string(bytes));
  std::erase(text, '\r');
  return fmt::format("{:016x}", exactHash(text));
}

std::string hashOfFile(const Path& file) {
  if (!isGameFile(file)) return {};
  const Result<std::string> bytes = readFile(file);
  return bytes ? hashOfText(*bytes) : "";
}

RuntimeRecord readRuntimeRecord(const Path& folder) {
  const std::string text = readGameText(folder / runtimeRecordName);
  if (!text.starts_with(runtimeRecordHeading)) return {};
  const std::vector<std::string_view> lines = split(std::string_view(text).substr(runtimeRecordHeading.size()), '\n');
  RuntimeRecord record{std::string(lines.front())};
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos) continue;
    const std::string path(line.substr(space + 1));
    if (liesIn(realPath(folder / pathFromUtf8(path)), realPath(folder))) record.hashes[path] = line.substr(0, space);
  }
  return record;
}

std::string runtimeRecordText(const RuntimeFiles& files, std::string_view version) {
  std::string text = fmt::format("{}{}\n", runtimeRecordHeading, version);
  for (const auto& [path, bytes] : files) text += fmt::format("{} {}\n", hashOfText(bytes), path);
  return text;
}

/// Godot and Unity keep a file's id in these, and rewrite them as they like. So one that is there stays.
bool belongsToEngine(std::string_view path) { return path.ends_with(".meta") || path.ends_with(".uid"); }

/// Any game may have a LICENSE or an index.js, so one file of the same name does not show that the runtime is there.
bool hasMostFiles(const Path& folder, const RuntimeFiles& files) {
  const auto isThere = [&](const auto& file) { return isGameFile(folder / pathFromUtf8(file.first)); };
  return 2 * std::ranges::count_if(files, isThere) > std::ssize(files);
}

}  // namespace

RuntimePlan planRuntime(const Path& folder, const RuntimeFiles& files, std::string_view version) {
  if (isNameTaken(folder) && !isGameFolder(folder)) return {RuntimeState::Blocked, folder};
  const RuntimeRecord record = readRuntimeRecord(folder);
  const bool isThere = hasMostFiles(folder, files) || std::ranges::any_of(record.hashes, [&](const auto& file) {
                         return isGameFile(folder / pathFromUtf8(file.first));
                       });
  if (isThere && naturalLess(version, record.version)) return {RuntimeState::Newer};

  RuntimePlan plan{isThere ? RuntimeState::Outdated : RuntimeState::Missing};
  for (const auto& [path, bytes] : files) {
    const Path file = folder / pathFromUtf8(path);
    if (isNameTaken(file)) {
      const std::string found = hashOfFile(file);
      if (belongsToEngine(path) || found == hashOfText(bytes)) continue;
      const auto written = record.hashes.find(path);
      if (written == record.hashes.end() || written->second != found)
        return {isThere ? RuntimeState::Changed : RuntimeState::Blocked, file};
    }
    plan.writes.push_back({file, bytes});
  }
  for (const auto& [path, hash] : record.hashes) {
    const Path file = folder / pathFromUtf8(path);
    if (files.contains(path) || !isNameTaken(file)) continue;
    if (!belongsToEngine(path) && hashOfFile(file) != hash) return {RuntimeState::Changed, file};
    plan.removals.push_back(file);
  }
  if (plan.writes.empty() && plan.removals.empty()) return {RuntimeState::Current};
  plan.writes.push_back({folder / runtimeRecordName, runtimeRecordText(files, version)});
  return plan;
}

}  // namespace fb
