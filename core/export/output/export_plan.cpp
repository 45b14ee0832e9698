#include "export/output/export_plan.hpp"

#include <algorithm>
#include <utility>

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

/// The record of one main file, and where it is kept.
struct RecordKeeper {
  std::string main, holder;
  FileRecord record;

  explicit RecordKeeper(ExportFolder& folder)
      : main(folder.mainName()), holder(main.empty() ? "" : chooseRecordHolder(folder)) {
    if (holder != main) record.main = main;
    addFilesOf(folder);
    for (const std::string& name : folder.usedAsTheyLie()) record.files.push_back({name});
  }

  void addFilesOf(ExportFolder& folder) {
    for (const auto& [name, bytes] : folder.files()) {
      if (name != main) record.files.push_back({name, contentHash(name == holder ? withRecord(bytes, {}) : bytes)});
    }
    std::ranges::copy(folder.sharedFiles(), std::back_inserter(record.files));
  }

  /// Puts the record in its file, and moves all the folder's files to `all`.
  void takeFiles(ExportFolder& folder, std::vector<ExportFile>& all) const {
    for (ExportFile& file : folder.files()) {
      if (file.name == holder) file.bytes = withRecord(file.bytes, record);
      all.push_back(std::move(file));
    }
  }
};

class ExportPlanner {
 public:
  ExportPlanner(std::span<ExportFolder> folders, const FolderSurvey& survey) : folders_(folders), survey_(survey) {
    for (ExportFolder& folder : folders) {
      const RecordKeeper& keeper = keepers_.emplace_back(folder);
      if (!keeper.holder.empty()) holders_.insert(keeper.holder);
      for (const ExportFile& file : folder.files()) names_.insert(file.name);
      usedAsTheyLie_.insert(folder.usedAsTheyLie().begin(), folder.usedAsTheyLie().end());
    }
    findStaleFiles();
  }

  /// Whether a file that a main file may name now is going to change.
  bool needsInterimFiles() const {
    const auto replacesAnother = [&](const ExportFile& file) {
      return !isHolder(file) && survey_.hashOf(file.name) && !isOnDisk(file);
    };
    const auto hasSuchFile = [&](ExportFolder& folder) { return std::ranges::any_of(folder.files(), replacesAnother); };
    return !holders_.empty() && (!stale_.empty() || std::ranges::any_of(folders_, hasSuchFile));
  }

  ExportPlan finish(std::span<ExportFolder> interimFolders, bool plansSteps) {
    std::vector<ExportFile> files;
    for (std::size_t i = 0; i < folders_.size(); ++i) keepers_[i].takeFiles(folders_[i], files);
    plan_.fileCount = files.size();
    std::vector<ExportFile> interim = takeInterimFiles(interimFolders);
    planInterimSteps(interim, files.size());
    if (plansSteps) planFinalSteps(files);
    for (const ExportFile& file : interim) {
      if (!names_.contains(file.name) && isNew(file)) remove(file.name);
    }
    for (auto* list : {&files, &interim}) {
      for (auto& [name, bytes] : *list) plan_.contents.push_back({pathOf(name), std::move(bytes)});
    }
    for (const std::string& name : usedAsTheyLie_) plan_.usedAsTheyLie.push_back(pathOf(name));
    return std::move(plan_);
  }

 private:
  Path pathOf(const std::string& name) const { return folders_.front().pathOf(name); }

  /// Texts go before images, which they may name. A `.meta` stays for as long as its file does.
  void findStaleFiles() {
    const auto isStale = [&](const std::string& name) {
      return !survey_.isMain(name) && !names_.contains(name) && !usedAsTheyLie_.contains(name) &&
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
  bool isHolder(const ExportFile& file) const { return holders_.contains(file.name); }

  void write(const ExportFile& file, std::size_t content) {
    if (!isHolder(file) && !survey_.isMain(file.name) && isOnDisk(file)) return;
    removeStaleSpellings(file.name);
    written_[file.name] = contentHash(file.bytes);
    plan_.steps.push_back({pathOf(file.name), content});
  }
  void remove(const std::string& name) { plan_.steps.push_back({pathOf(name)}); }

  /// Where the file system ignores case, removing `Run.anim` later would remove the `run.anim` that is written now.
  void removeStaleSpellings(const std::string& name) {
    for (const std::string& entry : survey_.listing().entriesLike(name)) {
      if (entry != name && std::erase(stale_, entry) > 0) remove(entry);
    }
  }

  /// An interim record lists the old, the interim and the final content of each file.
  std::vector<ExportFile> takeInterimFiles(std::span<ExportFolder> folders) {
    std::vector<ExportFile> interim;
    if (folders.empty()) return interim;
    const std::vector<RecordedFile> old = survey_.replaceableFiles();
    for (std::size_t i = 0; i < folders.size(); ++i) {
      RecordKeeper& keeper = keepers_[i];
      std::vector<ExportFile>& files = folders[i].files();
      if (!keeper.holder.empty() && std::ranges::count(files, keeper.holder, &ExportFile::name) == 0)
        files.push_back({keeper.holder, std::string(emptyJsonIndex)});
      keeper.addFilesOf(folders[i]);
      std::ranges::copy(old, std::back_inserter(keeper.record.files));
      keeper.takeFiles(folders[i], interim);
    }
    return interim;
  }

  /// The records go before any file that is replaced.
  void planInterimSteps(const std::vector<ExportFile>& interim, std::size_t firstContent) {
    const auto writeEach = [&](const auto& isDue) {
      for (std::size_t i = 0; i < interim.size(); ++i) {
        if (isDue(interim[i])) write(interim[i], firstContent + i);
      }
    };
    writeEach([&](const ExportFile& file) { return !names_.contains(file.name) && isNew(file); });
    writeEach([&](const ExportFile& file) { return isHolder(file); });
    writeEach([&](const ExportFile& file) {
      return names_.contains(file.name) && !isHolder(file) && !isPngData(file.bytes);
    });
  }

  void planFinalSteps(const std::vector<ExportFile>& files) {
    if (holders_.empty()) write(files.front(), 0);
    for (const std::string& name : std::exchange(stale_, {})) remove(name);
    const auto rank = [&](const ExportFile& file) { return isHolder(file) ? 2 : int{!isPngData(file.bytes)}; };
    for (int due = 0; due <= 2 && !holders_.empty(); ++due) {
      for (std::size_t i = 0; i < files.size(); ++i) {
        if (rank(files[i]) == due) write(files[i], i);
      }
    }
  }

  std::span<ExportFolder> folders_;
  const FolderSurvey& survey_;
  std::vector<RecordKeeper> keepers_;  ///< One for each folder.
  std::set<std::string> names_;        ///< Of the export's files.
  std::set<std::string> holders_, usedAsTheyLie_;
  std::vector<std::string> stale_;
  std::map<std::string, std::optional<std::uint64_t>> written_;  ///< What the steps so far have put there.
  ExportPlan plan_;
};

}  // namespace

Result<ExportPlan> planExport(std::span<ExportFolder> folders, const FolderSurvey& survey,
                              const MakeInterimFiles& makeInterim) {
  ExportPlanner planner(folders, survey);
  if (!makeInterim || !planner.needsInterimFiles()) return planner.finish({}, makeInterim != nullptr);
  std::vector<ExportFolder> interim;
  std::ranges::transform(folders, std::back_inserter(interim), &ExportFolder::forInterimFiles);
  if (const auto made = makeInterim(interim); !made) return std::unexpected(made.error());
  return planner.finish(interim, true);
}

}  // namespace fb
