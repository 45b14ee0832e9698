#include "editor/files/part_pictures.hpp"

#include "base/cancellation.hpp"
#include "editor/files/worn_pixels.hpp"
#include "edits/skin_edits.hpp"
#include "import/sheet_loading.hpp"

namespace fb {
namespace {

/// A part is known best from the front.
CellRef frontCellOf(const Project& project) {
  CellRef first;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->motion.frames.empty()) continue;
    if (clip->set != ClipId::None && clip->facing == Facing::Down) return clip->motion.frames.front().cell;
    if (first.sheet == SheetId::None) first = clip->motion.frames.front().cell;
  }
  return first;
}

/// Returns the ink of the preferred cell, or else of the first that has any.
Rect inkToShow(const Sheet& sheet, const Bitmap& pixels, CellRef preferred) {
  const auto inkOf = [&](CellKey key) { return inkBounds(pixels, cellRect(sheet, key).value_or(Rect{})); };
  Rect ink = preferred.sheet == sheet.id ? inkOf(preferred.key) : Rect{};
  for (int number = 0; number < cellCount(sheet) && isEmpty(ink); ++number) ink = inkOf(cellByNumber(sheet, number));
  return ink;
}

PartPicture pictureOfPart(const Project& project, Part part, const SheetPixels& originals, CellRef preferred) {
  constexpr std::size_t maxColours = 64;
  const Skin swaps{.swaps = std::exchange(part.swaps, {})};
  const auto [sheets, problem] = loadPartForSheets(project, part, originals);
  PartPicture picture{.problem = problem};
  if (sheets.empty()) return picture;
  const auto& [id, pixels] = sheets.contains(preferred.sheet) ? *sheets.find(preferred.sheet) : *sheets.begin();
  const Sheet& sheet = *project.findSheet(id);
  picture.colours = commonColours(*pixels, maxColours);
  if (const Rect ink = inkToShow(sheet, *pixels, preferred); !isEmpty(ink))
    picture.thumbnail =
        skinnedPixels(swaps, sheet, std::make_shared<const Bitmap>(pixels->cropped(ink))).value_or(nullptr);
  return picture;
}

}  // namespace

bool PartPictures::update(const Project& project, const SheetPixels& originals, int imagesVersion) {
  constexpr std::size_t partsInAJob = 6;
  if (Basis now{originals, frontCellOf(project), imagesVersion}; now != basis_) {
    basis_ = std::move(now);
    ++basisNumber_;
    if (wanted_.empty()) return true;  // The next frame asks for all that it shows.
  }
  const std::vector<PartId> wanted = std::exchange(wanted_, {});
  if (job_ && !job_->isDone()) return true;
  if (job_) {
    auto made = job_->take();
    job_.reset();
    for (std::size_t i = 0; i < making_.size(); ++i) {
      making_[i].picture = made ? std::move((*made)[i]) : PartPicture{.problem = made.error()};
      entries_[making_[i].part.id] = making_[i];
    }
    making_.clear();
    return true;
  }
  for (const PartId id : wanted) {
    const Part* part = project.stack->findPart(id);
    if (part && making_.size() < partsInAJob) making_.push_back({*part, basisNumber_});
  }
  if (making_.empty()) return false;
  job_.emplace([project, basis = basis_, entries = making_](const Progress& progress) {
    return runCancellable(progress, [&]() -> Result<std::vector<PartPicture>> {
      std::vector<PartPicture> pictures;
      pictures.reserve(entries.size());
      for (const Entry& entry : entries)
        pictures.push_back(pictureOfPart(project, entry.part, basis.originals, basis.cell));
      return pictures;
    });
  });
  return true;
}

const PartPicture* PartPictures::of(const Part& part) {
  const auto found = entries_.find(part.id);
  const bool isKnown = found != entries_.end();
  const bool isCurrent = isKnown && found->second.basisNumber == basisNumber_ && found->second.part == part;
  if (!isCurrent && std::ranges::count(wanted_, part.id) == 0) wanted_.push_back(part.id);
  return isKnown ? &found->second.picture : nullptr;
}

}  // namespace fb
