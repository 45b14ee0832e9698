#include "export/output/export_folder.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/colour.hpp"
#include "base/text.hpp"
#include "export/packing/hidden_colours.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"

namespace fb {

ExportFolder::ExportFolder(const FolderSurvey& survey, Path mainFile)
    : survey_(&survey), mainFile_(std::move(mainFile)), takenNames_{foldedCase(mainName())} {}

ExportFolder ExportFolder::forInterimFiles() const {
  std::set<std::string> changing;
  for (const auto& [name, bytes] : files_) {
    if (!keepsImageNames_ && (!isPngName(name) || survey_->hashOf(name) != contentHash(bytes))) changing.insert(name);
  }
  ExportFolder interim(*survey_, mainFile_);
  interim.repeatedChoices_ = 0;
  interim.choices_ = choices_;
  int number = 0;
  for (auto& [name, mayHaveInterimName] : interim.choices_) {
    if (!mayHaveInterimName || !changing.contains(name)) continue;
    const std::string extension = lowerExtension(pathFromUtf8(name));
    // An export that was killed may have left the main file naming some of these.
    while (!survey_->listing().entriesLike(survey_->interimName(number, extension)).empty()) ++number;
    name = survey_->interimName(number++, extension);
  }
  return interim;
}

ExportFolder ExportFolder::forEmbeddedFiles() const {
  ExportFolder embedded(*survey_, mainFile_);
  embedded.isEmbedded_ = true;
  return embedded;
}

std::optional<std::string> ExportFolder::obstacleTo(const std::string& name, std::optional<std::uint64_t> hash) const {
  const FolderSurvey& survey = *survey_;
  if (survey.isNameOfProjectImage(name)) return "is one of the project's images";
  const bool isThereAlready = hash && survey.hashOf(name) == hash;
  if (isThereAlready && survey.wasUsed(name)) return std::nullopt;
  if (const auto user = survey.otherUserOf(name)) return "is used by " + *user;
  if (isThereAlready) return std::nullopt;
  const std::vector<std::string> entries = survey.listing().entriesLike(name);
  for (const std::string& entry : entries) {
    if (survey.mayReplace(entry)) continue;
    if (survey.wasChangedSinceWritten(entry)) return "has been changed since it was exported";
    return entry == name ? "is there already" : "differs only in case from " + entry;
  }
  // The file system may take further spellings for the same, as that of macOS does with accents.
  if (entries.empty() && !survey.isAsSurveyed(name)) return "is taken";
  const std::string meta = name + ".meta";
  const bool hasStrangeMeta = !survey.listing().entriesLike(meta).empty() && !survey.wasUsed(meta) &&
                              !survey.listing().read(meta).contains("guid:");
  if (entries.empty() && hasStrangeMeta) return "goes with " + meta;
  return std::nullopt;
}

std::string ExportFolder::freeName(const WantedName& wanted, std::optional<std::uint64_t> hash) {
  const auto isFree = [&](const std::string& name) {
    return !takenNames_.contains(foldedCase(name)) && !obstacleTo(name, hash);
  };
  const auto nameOf = [&](const std::string& stem) {
    return storableName(stem + std::string(wanted.extension), longestName_);
  };
  std::string first = nameOf(wanted.stem);
  const std::string& stem = wanted.otherStem.empty() ? wanted.stem : wanted.otherStem;
  std::string name = nameOf(stem);
  if (survey_->wasWritten(name) && isFree(name)) return name;
  if (isFree(first)) return first;
  for (int number = 2; !isFree(name); ++number) name = nameOf(fmt::format("{}_{}", stem, number));
  // A clash is told once, when the file gets its name.
  if (const auto obstacle = obstacleTo(first, hash); obstacle && !survey_->wasUsed(name))
    clashes_.push_back(fmt::format("{} {}, so it is left alone and this export uses {}", first, *obstacle, name));
  return name;
}

std::string ExportFolder::choose(const WantedName& wanted, std::optional<std::uint64_t> hash) {
  if (repeatedChoices_) return choices_.at((*repeatedChoices_)++).name;
  std::string name = freeName(wanted, hash);
  takenNames_.insert(foldedCase(name));
  choices_.push_back({name, wanted.namedByMain || isPngName(name)});
  return name;
}

std::vector<std::string> ExportFolder::clashNotes() const {
  constexpr std::size_t mostNotes = 5;
  if (clashes_.size() <= mostNotes) return clashes_;
  std::vector<std::string> notes(clashes_.begin(), clashes_.begin() + mostNotes);
  notes.push_back(fmt::format("likewise for {}", counted(clashes_.size() - mostNotes, "more file")));
  return notes;
}

void ExportFolder::add(const std::string& name, std::string bytes) {
  checkpoint(bytes.size());
  files_.insert(name == mainName() ? files_.begin() : files_.end(), {name, std::move(bytes)});
}

std::string ExportFolder::addMainImage(std::string bytes) {
  if (!repeatedChoices_) choices_.push_back({mainName(), true});
  std::string name = repeatedChoices_ ? choose({}, std::nullopt) : mainName();
  add(name, std::move(bytes));
  return name;
}

std::optional<std::string> ExportFolder::useRecompressedCopy(const WantedName& wanted, const std::string& bytes) {
  auto name = isPngData(bytes) ? survey_->recompressedCopyOf(bytes, wanted.stem) : std::nullopt;
  if (name) {
    usedAsTheyLie_.insert(*name);
    takenNames_.insert(foldedCase(*name));
  }
  return name;
}

std::string ExportFolder::addFile(const WantedName& wanted, std::string bytes) {
  if (isEmbedded_) {
    files_.push_back({fmt::format("{}{}", files_.size(), wanted.extension), std::move(bytes)});
    return files_.back().name;
  }
  if (auto name = useRecompressedCopy(wanted, bytes)) return *name;
  const std::uint64_t hash = contentHash(bytes);
  std::string name = choose(wanted, hash);
  // A file that has these bytes already becomes the export's own, unless something else has a claim on it.
  if (survey_->hashOf(name) == hash && !survey_->wasWritten(name) && survey_->otherUserOf(name)) {
    usedAsTheyLie_.insert(name);
  } else {
    add(name, std::move(bytes));
  }
  return name;
}

/// An equal file that no export is known to have written may be somebody's art, so it never becomes the export's own.
std::string ExportFolder::addCopyOfArt(const WantedName& wanted, std::string bytes) {
  if (auto name = useRecompressedCopy(wanted, bytes)) return *name;
  std::string name = choose(wanted, contentHash(bytes));
  if (survey_->listing().hasFile(name) && !survey_->wasWritten(name)) {
    usedAsTheyLie_.insert(name);
  } else {
    add(name, std::move(bytes));
  }
  return name;
}

std::string ExportFolder::addPng(const std::string& stem, const Bitmap& pixels) {
  return addFile({stem, ".png"}, encodePng(pixels));
}

std::string ExportFolder::addSheet(const Sheet& sheet, const Bitmap& pixels) {
  const Path source = realPath(sheet.image);
  const auto [known, isNew] =
      sheets_.try_emplace({source, sheet.background ? describeBackground(*sheet.background) : ""});
  if (!isNew) return known->second;

  auto bytes = readFile(sheet.image);
  const bool canCopyAsIs = !sheet.background && bytes && isPlainPng(*bytes) && readImageSize(sheet.image);
  // The project may spell it in another case, which would not do for a game on the web or on Linux.
  const std::string name = survey_->listing().entryOpenedBy(utf8(sheet.image.filename()));
  const bool liesBeside = isSameFile(pathOf(name), source);
  if (canCopyAsIs && liesBeside && isPortableName(name)) {
    usedAsTheyLie_.insert(name);
    takenNames_.insert(foldedCase(name));
    return known->second = name;
  }

  WantedName wanted{portableStem(sheet.image), ".png"};
  if (liesBeside && !isPngName(name)) wanted.otherStem = portableName(name);
  if (liesBeside && isPngName(name) && sheet.background) wanted.stem += ".keyed";
  if (canCopyAsIs) return known->second = addCopyOfArt(wanted, std::move(*bytes));
  return known->second = addFile(wanted, sheet.background ? encodePng(withEdgeColours(pixels)) : encodePng(pixels));
}

}  // namespace fb
