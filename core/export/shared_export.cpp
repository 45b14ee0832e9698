#include "export/shared_export.hpp"

#include <fmt/format.h>

#include <deque>

#include "base/cancellation.hpp"
#include "export/export_steps.hpp"
#include "export/loading/job_loading.hpp"
#include "export/output/atlas_share.hpp"
#include "export/packing/shared_atlas.hpp"
#include "image/image_file.hpp"

namespace fb {
namespace {

/// The files of the pages, by page and variant. A variant that changes nothing has the original's.
using SharedPageFiles = std::vector<std::vector<std::string>>;

class SharedExportPlanner {
 public:
  SharedExportPlanner(const SharedExport& shared, const FolderSurvey& survey, const ExportFormat& format)
      : shared_(shared), survey_(survey), format_(format) {}

  Result<PlannedExport> plan() {
    ProgressStage stage(0, 0.4);
    for (const SharedExport::Character& character : shared_.characters) {
      const auto step = ProgressStage::step(jobs_.size(), shared_.characters.size());
      if (const auto loaded = load(character); !loaded)
        return std::unexpected(errorOfProject(character.file, loaded.error()));
    }
    stage.next(0.6);
    auto atlas = buildSharedAtlas(drawings_, packOptionsOf(jobs_.front()));
    if (!atlas) return std::unexpected(blameForSize(atlas.error()));
    atlas_ = std::move(*atlas);
    stage.next(0.85);
    encodePages();

    stage.next(1);
    std::vector<ExportFolder> folders;
    folders.reserve(jobs_.size() + 1);
    for (const ExportJob& job : jobs_) folders.push_back(job.folder);
    folders.emplace_back(survey_, shared_.firstPage().remove_filename());
    PlannedExport planned;
    if (const auto written = write(folders, planned.notes); !written) return std::unexpected(written.error());
    planned.lastingNotes = planned.notes.size();
    if (const auto fine = checkFolders(folders, planned.notes); !fine) return std::unexpected(fine.error());
    auto steps = planExport(folders, survey_, [&](std::span<ExportFolder> interim) {
      std::vector<std::string> toldAlready;
      return write(interim, toldAlready);
    });
    if (!steps) return std::unexpected(steps.error());
    planned.plan = std::move(*steps);
    return planned;
  }

 private:
  Result<> load(const SharedExport::Character& character) {
    const ExportTarget& target = character.target;
    if (const auto format = checkTarget(character.project, target, survey_); !format)
      return fail(target.file, format.error());
    ExportJob& job = jobs_.emplace_back(ExportJob{target, ExportFolder(survey_, target.file)});
    if (auto loaded = loadExportJob(job, format_, character.project, {}); !loaded) return loaded;
    AtlasShare share;
    ExportJob trial = job.sameInputs(job.folder);
    trial.atlasShare = &share;
    if (auto written = format_.write(trial); !written && share.drawings.empty()) return written;
    CharacterDrawings& own = drawings_.emplace_back(CharacterDrawings{std::move(share.drawings)});
    for (const flipbook::Skin& skin : job.descriptor.skins)
      own.variantOfSkin.push_back(variantFor(skin.name, own.variantOfSkin.size()));
    return {};
  }

  /// An engine finds a skin's page by the skin's name. A descriptor lists it, so there one page can show the first skin
  /// of every character, and a cast whose skins all have other names needs no page for each.
  std::size_t variantFor(const std::string& skin, std::size_t position) {
    const bool byName = format_.name != ExportTarget().format;
    const std::size_t index = byName ? std::ranges::find(skinLabels_, skin) - skinLabels_.begin() : position;
    if (index == skinLabels_.size()) skinLabels_.push_back(skin);
    if (skinLabels_[index] != skin) skinLabels_[index] = std::to_string(index + 1);
    return index + 1;
  }

  /// Packing fails only for a drawing that is larger than a page.
  Error blameForSize(const Error& error) const {
    for (std::size_t i = 0; i < drawings_.size(); ++i) {
      std::vector<Size> sizes;
      for (const SkinVariants& drawing : drawings_[i].drawings) sizes.push_back(drawing.front()->size());
      if (const auto packing = packSizes(sizes, packOptionsOf(jobs_[i])); !packing)
        return errorOfProject(shared_.characters[i].file, packing.error());
    }
    return error;
  }

  void encodePages() {
    for (const SkinVariants& variants : atlas_.pages) {
      const auto stage = ProgressStage::step(&variants - atlas_.pages.data(), atlas_.pages.size());
      for (const BitmapRef& variant : variants) {
        if (!pngs_.contains(variant)) pngs_[variant] = encodePng(*variant);
      }
    }
  }

  SharedPageFiles addPages(ExportFolder& folder) const {
    SharedPageFiles files;
    for (const SkinVariants& variants : atlas_.pages) {
      const std::string stem = files.empty() ? shared_.name : fmt::format("{}_{}", shared_.name, files.size() + 1);
      files.emplace_back(variants.size(), folder.addFile({stem, ".png"}, pngs_.at(variants.front())));
    }
    for (std::size_t page = 0; page < files.size(); ++page) {
      const SkinVariants& variants = atlas_.pages[page];
      const std::string stem = utf8(pathFromUtf8(files[page].front()).stem());
      for (std::size_t i = 1; i < variants.size(); ++i) {
        if (variants[i] == variants.front()) continue;
        const std::string skinStem = fmt::format("{}.skin-{}", stem, fileNamePart(skinLabels_[i - 1]));
        files[page][i] = folder.addFile({skinStem, ".png"}, pngs_.at(variants[i]));
      }
    }
    return files;
  }

  AtlasShare shareOf(std::size_t character, const SharedPageFiles& files) const {
    AtlasShare share{.atlas = Atlas{.places = atlas_.places[character]}};
    std::map<int, int> ownIndexOfPage;
    for (const Atlas::Place& place : share.atlas->places) ownIndexOfPage[place.page] = 0;
    for (auto& [page, own] : ownIndexOfPage) {
      own = static_cast<int>(share.pages.size());
      share.atlas->pages.push_back(atlas_.pages[page]);
      ExportPage& named = share.pages.emplace_back(ExportPage{files[page].front(), atlas_.pages[page].front()->size()});
      for (const std::size_t variant : drawings_[character].variantOfSkin)
        named.skinFiles.push_back(files[page][variant]);
    }
    for (Atlas::Place& place : share.atlas->places) place.page = ownIndexOfPage[place.page];
    return share;
  }

  /// `folders` has one for each character, and a last one for the pages.
  Result<> write(std::span<ExportFolder> folders, std::vector<std::string>& notes) const {
    const SharedPageFiles files = addPages(folders.back());
    std::map<std::string, std::optional<std::uint64_t>> hashes;
    for (const auto& [name, bytes] : folders.back().files()) hashes[name] = contentHash(bytes);
    for (std::size_t i = 0; i < jobs_.size(); ++i) {
      AtlasShare share = shareOf(i, files);
      ExportJob job = jobs_[i].sameInputs(std::move(folders[i]));
      job.atlasShare = &share;
      job.notes = jobs_[i].notes;
      if (const auto written = format_.write(job); !written)
        return std::unexpected(errorOfProject(shared_.characters[i].file, written.error()));
      std::set<std::string> used;
      for (const ExportPage& page : share.pages) {
        used.insert(page.file);
        used.insert(page.skinFiles.begin(), page.skinFiles.end());
      }
      for (const std::string& name : used) job.folder.addShared({name, hashes[name]});
      addNotes(job.target.file, job.notes, notes);
      folders[i] = std::move(job.folder);
    }
    return {};
  }

  Result<> checkFolders(std::span<ExportFolder> folders, std::vector<std::string>& notes) const {
    std::set<std::string> names;
    for (ExportFolder& folder : folders) {
      if (auto free = checkMayOverwrite(folder, survey_, format_); !free) return free;
      for (const ExportFile& file : folder.files()) {
        if (!names.insert(foldedCase(file.name)).second)
          return fail(folder.pathOf(file.name), "is needed by two projects: rename one of them");
      }
      const Path about = &folder == &folders.back() ? shared_.firstPage() : folder.pathOf(folder.mainName());
      addNotes(about, notesOnFolder(folder, survey_), notes);
    }
    return {};
  }

  static void addNotes(const Path& file, const std::vector<std::string>& texts, std::vector<std::string>& notes) {
    for (const std::string& text : texts) notes.push_back(describe(fail(file, text).error()));
  }

  const SharedExport& shared_;
  const FolderSurvey& survey_;
  ExportFormat format_;
  std::deque<ExportJob> jobs_;
  std::vector<CharacterDrawings> drawings_;  ///< One for each job.
  std::vector<std::string> skinLabels_;      ///< What the variants after the original are called in file names.
  SharedAtlas atlas_;
  std::map<BitmapRef, std::string> pngs_;
};

Result<ExportReport> planAndWriteShared(const SharedExport& shared, ExportWriting writing) {
  const ExportTarget& target = shared.characters.front().target;
  const auto format = findExportFormat(target.format);
  if (!format) return std::unexpected(format.error());
  if (!canShareAtlas(*format) || !target.pack) return fail(fmt::format("{} cannot share an atlas", format->name));
  std::vector<FolderSurvey::Main> mains;
  mains.reserve(shared.characters.size());
  for (const SharedExport::Character& each : shared.characters) mains.push_back({&each.project, each.target.file});
  return planAndWrite(mains, shared.name + ".png", writing,
                      [&](const FolderSurvey& survey) { return SharedExportPlanner(shared, survey, *format).plan(); });
}

}  // namespace

bool canShareAtlas(const ExportFormat& format) {
  return format.packs && !format.holdsImages && format.extension != ".png";
}

Result<ExportReport> exportShared(const SharedExport& shared, const Progress& progress, ExportWriting writing) {
  auto report = runCancellable(progress, [&] { return planAndWriteShared(shared, writing); });
  if (!report && report.error().file.empty()) return fail(shared.firstPage(), report.error());
  return report;
}

Error errorOfProject(const Path& project, const Error& error) {
  Error named = fail(project, error).error();
  if (error.file.empty() || error.file == named.file) return named;
  return fail(project, describe(error)).error();
}

}  // namespace fb
