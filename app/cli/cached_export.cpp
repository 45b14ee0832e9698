#include "cli/cached_export.hpp"

#include <ostream>

#include "cli/progress_line.hpp"
#include "export/ownership/project_inputs.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

using MakeExport = std::function<Result<ExportReport>(const Progress&, ExportWriting)>;

class CachedExport {
 public:
  /// `name` is the file by which the user knows the export. Its other files lie beside that.
  CachedExport(const Path& name, std::span<const SharedExport::Character> characters, const ExportPass& pass)
      : name_(name), characters_(characters), pass_(pass), key_("export " + utf8(absolutePath(name))) {
    recipe_.add(pass.arguments.atlas.value_or(""));
    for (const auto& [file, project, target] : characters) {
      Project withTarget = project;
      withTarget.exports = {target};
      const std::set<Path> inputs = inputsOfProject(project, file);
      if (pass.beforeReading) std::ranges::for_each(inputs, pass.beforeReading);
      recipe_.add(withTarget, file, inputs);
    }
  }

  Result<ExportReport> findOrMake(const MakeExport& make, std::span<const FileChange> alsoChanges = {}) {
    if (DelayedExit::isWaiting()) return fail(std::string(cancelledCause));
    const bool isForced = pass_.arguments.force && !pass_.isRepeat;
    if (auto report = isForced || !alsoChanges.empty() ? std::nullopt : find()) return std::move(*report);
    const FileHashes pages = hashAtlasPages();
    ProgressLine line(pass_.console.err, "Exporting " + characters_.front().target.format);
    const auto showProgress = [&](double fraction) {
      if (pass_.console.errIsTerminal) line.show(fraction);
      return !DelayedExit::isWaiting();
    };
    auto report = make(showProgress, {!isForced, &pass_.memory, alsoChanges});
    if (report) store(*report, pages);
    return report;
  }

  /// The notes are lines already.
  void print(const ExportReport& report) const {
    const Console& console = pass_.console;
    if (report.changedNothing && pass_.isRepeat && wasFound_) return;
    for (const std::string& note : report.notes) console.err << note << '\n';
    if (report.changedNothing && pass_.isRepeat) return;
    if (report.changedNothing) console.notice(name_, "is up to date");
    for (const Path& file : report.files) console.out << utf8(file) << '\n';
    console.out.flush();
  }

 private:
  enum List : std::uint8_t { Names, Notes, AtlasPages, ListCount };

  FileHashes hashAtlasPages() {
    std::set<Path> pages;
    for (const SharedExport::Character& character : characters_) pages.merge(currentAtlasPages(character.project));
    if (pass_.beforeReading) std::ranges::for_each(pages, pass_.beforeReading);
    std::ranges::transform(pages, std::back_inserter(atlasPages_), utf8);
    return hashFiles(pages);
  }

  std::optional<ExportReport> find() {
    auto result = pass_.cache.find(key_, recipe_);
    if (!result || result->lists.size() != ListCount) return std::nullopt;
    wasFound_ = true;
    for (const std::string& page : result->lists[AtlasPages]) {
      if (pass_.beforeReading) pass_.beforeReading(pathFromUtf8(page));
    }
    ExportReport report{.notes = std::move(result->lists[Notes]), .changedNothing = true};
    for (const std::string& file : result->lists[Names])
      report.files.push_back(name_.parent_path() / pathFromUtf8(file));
    return report;
  }

  void store(const ExportReport& report, const FileHashes& pages) const {
    std::set<Path> outputs(report.files.begin(), report.files.end());
    outputs.insert(report.usedAsTheyLie.begin(), report.usedAsTheyLie.end());
    CachedResult result{pages, std::vector<std::vector<std::string>>(ListCount)};
    result.files.merge(hashFiles(outputs));
    for (const Path& file : report.files) result.lists[Names].push_back(utf8(file.filename()));
    result.lists[Notes] = report.notes;
    result.lists[Notes].resize(report.lastingNotes);
    result.lists[AtlasPages] = atlasPages_;
    pass_.cache.store(key_, recipe_, result);
  }

  Path name_;
  std::span<const SharedExport::Character> characters_;
  const ExportPass& pass_;
  std::string key_;
  Recipe recipe_;
  std::vector<std::string> atlasPages_;
  bool wasFound_ = false;
};

}  // namespace

Result<std::vector<Path>> exportIfNeeded(const SharedExport::Character& character, const ExportPass& pass,
                                         std::span<const FileChange> alsoChanges) {
  const Path& file = character.target.file;
  CachedExport cached(file, {&character, 1}, pass);
  const auto make = [&](const Progress& progress, ExportWriting writing) {
    return exportProject(character.project, character.target, {}, progress, writing);
  };
  auto report = cached.findOrMake(make, alsoChanges);
  if (!report) return std::unexpected(report.error());
  for (std::string& note : report->notes) note = describe(fail(file, note).error());
  cached.print(*report);
  return std::move(report->files);
}

Result<> exportSharedIfNeeded(const SharedExport& shared, const ExportPass& pass) {
  CachedExport cached(shared.firstPage(), shared.characters, pass);
  const auto report = cached.findOrMake(std::bind_front(exportShared, std::cref(shared)));
  if (!report) return std::unexpected(report.error());
  cached.print(*report);
  return {};
}

}  // namespace fb
