#include "export/output/export_plan.hpp"

#include <algorithm>

namespace fb {
namespace {

constexpr std::string_view emptyJsonIndex = "{\n  \"app\": \"Flipbook\"\n}\n";

/// Returns the name of the file that holds the record: the main file, unless an index beside it serves better.
/// An export that is one file and can name no other needs none.
std::string chooseRecordHolder(ExportFolder& folder) {
  const std::vector<ExportFile>& files = folder.files();
  const auto text = std::ranges::find_if(files, isTextWithRoomForRecord, &ExportFile::bytes);
  if (text != files.end()) return text->name;
  if (files.size() == 1 && folder.usedAsTheyLie().empty()) return {};
  if (isPngData(files.front().bytes)) return files.front().name;
  std::string name = folder.claim({folder.stem() + ".files", ".json"});
  folder.add(name, std::string(emptyJsonIndex));
  return name;
}

class ExportPlanner {
 public:
  ExportPlanner(ExportFolder& folder, const FolderSurvey& survey)
      : folder_(folder), survey_(survey), main_(folder.mainName()), holder_(chooseRecordHolder(folder)) {
    if (holder_ != main_) record_.main = main_;
    addToRecord(folder.files());
    for (const std::string& name : folder.usedAsTheyLie()) record_.files.push_back({name});
    for (const ExportFile& file : folder.files()) names_.insert(file.name);
    findStaleFiles();
  }

  /// Whether a file that the main file may name now is going to change.
  bool needsInterimFiles() const {
    const auto replacesAnother = [&](const ExportFile& file) {
      return file.name != holder_ && survey_.hashOf(file.name) && !isOnDisk(file);
    };
    return !holder_.empty() && (!stale_.empty() || std::ranges::any_of(folder_.files(), replacesAnother));
  }

  ExportPlan finish(std::vector<ExportFile> interim, bool plansSteps) {
    std::vector<ExportFile> files = std::move(folder_.files());
    putRecord(files);
    plan_.fileCount = files.size();
    if (!interim.empty()) planInterimSteps(interim, files.size());
    if (plansSteps) planFinalSteps(files);
    for (const ExportFile& file : interim) {
      if (!names_.contains(file.name) && isNew(file)) remove(file.name);
    }
    for (auto* list : {&files, &interim}) {
      for (auto& [name, bytes] : *list) plan_.contents.push_back({folder_.pathOf(name), std::move(bytes)});
    }
    return std::move(plan_);
  }

 private:
  void addToRecord(const std::vector<ExportFile>& files) {
    for (const auto& [name, bytes] : files) {
      if (name != main_) record_.files.push_back({name, contentHash(name == holder_ ? withRecord(bytes, {}) : bytes)});
    }
  }

  void putRecord(std::vector<ExportFile>& files) const {
    const auto holder = std::ranges::find(files, holder_, &ExportFile::name);
    if (holder != files.end()) holder->bytes = withRecord(holder->bytes, record_);
  }

  /// Texts go before images, which they may name. A `.meta` stays for as long as its file does.
  void findStaleFiles() {
    const auto isStale = [&](const std::string& name) {
      return name != main_ && !names_.contains(name) && !folder_.usedAsTheyLie().contains(name) &&
             survey_.mayReplace(name);
    };
    for (const RecordedFile& file : survey_.replaceableFiles()) {
      const std::string described = file.name.substr(0, file.name.rfind('.'));
      const bool isNeeded = file.name.ends_with(".meta") && survey_.listing().hasFile(described) && !isStale(described);
      if (isStale(file.name) && !isNeeded) stale_.push_back(file.name);
    }
    std::ranges::stable_sort(stale_, {}, isPngName);
  }

  bool isOnDisk(const ExportFile& file) const {
    const auto written = written_.find(file.name);
    return (written != written_.end() ? written->second : survey_.hashOf(file.name)) == contentHash(file.bytes);
  }
  bool isNew(const ExportFile& file) const { return !survey_.listing().hasFile(file.name); }

  void write(const ExportFile& file, std::size_t content) {
    if (file.name != holder_ && file.name != main_ && isOnDisk(file)) return;
    written_[file.name] = contentHash(file.bytes);
    plan_.steps.push_back({folder_.pathOf(file.name), content});
  }
  void remove(const std::string& name) { plan_.steps.push_back({folder_.pathOf(name)}); }

  /// The record goes first, and lists the old, the interim and the final content of each file.
  void planInterimSteps(std::vector<ExportFile>& interim, std::size_t firstContent) {
    if (std::ranges::count(interim, holder_, &ExportFile::name) == 0)
      interim.push_back({holder_, std::string(emptyJsonIndex)});
    addToRecord(interim);
    std::ranges::copy(survey_.replaceableFiles(), std::back_inserter(record_.files));
    putRecord(interim);
    const auto writeEach = [&](const auto& isDue) {
      for (std::size_t i = 0; i < interim.size(); ++i) {
        if (isDue(interim[i])) write(interim[i], firstContent + i);
      }
    };
    writeEach([&](const ExportFile& file) { return !names_.contains(file.name) && isNew(file); });
    writeEach([&](const ExportFile& file) { return file.name == holder_; });
    writeEach([&](const ExportFile& file) {
      return names_.contains(file.name) && file.name != holder_ && !isPngData(file.bytes);
    });
  }

  /// Removing comes first, because an old name may differ from a new one only in case.
  void planFinalSteps(const std::vector<ExportFile>& files) {
    if (holder_.empty()) write(files.front(), 0);
    for (const std::string& name : stale_) remove(name);
    const auto rank = [&](const ExportFile& file) { return file.name == holder_ ? 2 : int{!isPngData(file.bytes)}; };
    for (int due = 0; due <= 2 && !holder_.empty(); ++due) {
      for (std::size_t i = 0; i < files.size(); ++i) {
        if (rank(files[i]) == due) write(files[i], i);
      }
    }
  }

  ExportFolder& folder_;
  const FolderSurvey& survey_;
  std::string main_, holder_;
  FileRecord record_;
  std::set<std::string> names_;  ///< Of the export's files.
  std::vector<std::string> stale_;
  std::map<std::string, std::optional<std::uint64_t>> written_;  ///< What the steps so far have put there.
  ExportPlan plan_;
};

}  // namespace

Result<ExportPlan> planExport(ExportFolder& folder, const FolderSurvey& survey, const MakeInterimFiles& makeInterim) {
  ExportPlanner planner(folder, survey);
  if (!makeInterim || !planner.needsInterimFiles()) return planner.finish({}, makeInterim != nullptr);
  auto interim = makeInterim(folder.forInterimFiles());
  if (!interim) return std::unexpected(interim.error());
  return planner.finish(std::move(*interim), true);
}

}  // namespace fb
