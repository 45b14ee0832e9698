#include "import/asset_pack.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "edits/clip_edits.hpp"
#include "edits/free_cells.hpp"
#include "import/packs/known_layout.hpp"
#include "import/packs/strip_names.hpp"
#include "import/packs/strip_readings.hpp"
#include "import/row_clips.hpp"
#include "import/source/frame_names.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

std::vector<StripReading> readingsOfImage(const SlicedImage& image) {
  if (layoutOfSheet(image.sheet, *image.pixels))
    return {{{image.sheet.grid}, static_cast<int>(inkedCells(image.sheet, *image.pixels).size())}};
  return readingsOfStrip(*image.pixels, *image.detection, utf8(image.sheet.image.filename()));
}

void applyReading(SlicedImage& image, const StripReading& reading, bool isShared) {
  setCells(image.sheet, reading.slicing, *image.pixels);
  preferSlicing(*image.detection, reading.slicing, isShared);
}

class PackReader {
 public:
  PackReader(std::span<const Path> files, const ImportOptions& options)
      : files_(files), options_(options), groups_(groupFrames(files)), kinds_(files.size()) {}

  Result<AssetPack> run() {
    for (const FrameGroup& group : groups_) {
      const auto stage = ProgressStage::step(&group - groups_.data(), groups_.size());
      if (auto read = readGroup(group); !read) return std::unexpected(read.error());
    }
    chooseCells();
    for (const FrameGroup& group : groups_) {
      if (group.members.size() > 1) sortNumberedFiles(group);
    }
    sortSingleFiles();
    return outcome();
  }

 private:
  enum class Kind : std::uint8_t { Frame, Strip, Preview };
  struct Image {
    SlicedImage sliced;
    std::vector<StripReading> readings;
    StripReading chosen;
    bool isNumbered = false;

    bool isStrip() const { return chosen.frames > 1; }
    Size size() const { return sliced.sheet.size; }
    Size cell() const { return chosen.slicing.grid ? chosen.slicing.grid->cell : Size{size().h, size().h}; }
  };

  Result<> readImageAt(std::size_t index, bool isNumbered) {
    if (images_.contains(index)) return {};
    auto sliced = sliceImage(files_[index], options_);
    if (!sliced) return std::unexpected(sliced.error());
    std::vector<StripReading> readings = readingsOfImage(*sliced);
    const StripReading best = bestReading(readings);
    images_[index] = {std::move(*sliced), std::move(readings), best, isNumbered};
    return {};
  }

  /// A long run of numbered files is read only if its first, middle or last looks like a strip.
  Result<> readGroup(const FrameGroup& group) {
    const std::vector<std::size_t>& all = group.members;
    const std::array sample{all.front(), all[all.size() / 2], all.back()};
    for (const std::size_t i : sample) {
      if (auto read = readImageAt(i, all.size() > 1); !read) return read;
    }
    if (all.size() > 3 && std::ranges::count_if(sample, [&](std::size_t i) { return images_.at(i).isStrip(); }) < 2) {
      for (const std::size_t i : sample) images_.erase(i);
      return {};
    }
    for (const std::size_t i : all) {
      if (auto read = readImageAt(i, all.size() > 1); !read) return read;
    }
    return {};
  }

  void chooseCells() {
    std::vector<std::vector<StripReading>> readings;
    std::vector<Path> folders;
    for (const auto& [index, image] : images_) {
      readings.push_back(image.readings);
      folders.push_back(files_[index].parent_path());
    }
    std::vector<StripReading> chosen = chooseReadingsOfPack(std::move(readings), folders);
    for (auto next = chosen.begin(); auto& [index, image] : images_) {
      image.chosen = std::move(*next++);
      if (image.isStrip() && !image.isNumbered) cellsOfUnnumbered_.emplace(image.cell().w, image.cell().h);
    }
  }

  /// `Attack1` and `Attack2` are strips, but frames that each show a pair of wings are not. So numbered files need
  /// more: other strips with their cell, lengths that differ, or a long line of cells.
  void sortNumberedFiles(const FrameGroup& group) {
    if (!images_.contains(group.members.front())) return;
    const Image& first = images_.at(group.members.front());
    std::size_t strips = 0, longStrips = 0, likeOthers = 0, likeFirst = 0;
    bool sizesDiffer = false;
    for (const std::size_t i : group.members) {
      const Image& image = images_.at(i);
      const bool isLong = std::max(image.size().w, image.size().h) >= 2 * std::min(image.size().w, image.size().h);
      strips += image.isStrip() ? 1 : 0;
      longStrips +=
          image.chosen.slicing.grid && image.chosen.frames >= (isLong ? 3 : 8) && image.chosen.score > 3 ? 1 : 0;
      likeOthers += cellsOfUnnumbered_.contains({image.cell().w, image.cell().h}) ? 1 : 0;
      likeFirst += image.cell() == first.cell() ? 1 : 0;
      sizesDiffer = sizesDiffer || image.size() != first.size();
    }
    const std::size_t count = group.members.size();
    const bool agree = likeOthers == count || (sizesDiffer && likeFirst == count);
    if (2 * strips < count || (!agree && 2 * longStrips <= count)) return;
    for (const std::size_t i : group.members) kinds_[i] = Kind::Strip;
  }

  void sortSingleFiles() {
    std::vector<std::size_t> stills;
    for (const auto& [i, image] : images_) {
      if (image.isNumbered) continue;
      if (image.isStrip() && !isNamedAsPreview(files_[i])) {
        kinds_[i] = Kind::Strip;
      } else {
        stills.push_back(i);
      }
    }
    std::set<std::pair<int, int>> cells;
    Size largest;
    for (const auto& [i, image] : images_) {
      if (kinds_[i] != Kind::Strip) continue;
      cells.emplace(image.cell().w, image.cell().h);
      largest = {std::max(largest.w, image.cell().w), std::max(largest.h, image.cell().h)};
    }
    const auto hasACellsSize = [&](std::size_t i) {
      return cells.contains({images_[i].size().w, images_[i].size().h});
    };
    const std::ptrdiff_t strips = std::ranges::count(kinds_, Kind::Strip);
    const std::ptrdiff_t unlike = std::ssize(stills) - std::ranges::count_if(stills, hasACellsSize);
    // Among many poses or icons, a few may look like strips by chance.
    if (unlike > 3 * strips) std::ranges::fill(kinds_, Kind::Frame);
    const std::ptrdiff_t frames = std::ssize(files_) - strips - std::ssize(stills);
    if (unlike > 3 * strips || frames > strips) return;
    for (const std::size_t i : stills) {
      const Size size = images_[i].size();
      const bool isLarge = size.w > 2 * largest.w && size.h > 2 * largest.h;
      kinds_[i] = isNamedAsPreview(files_[i]) || isLarge ? Kind::Preview : Kind::Strip;
    }
  }

  AssetPack outcome() {
    AssetPack pack;
    std::map<std::pair<int, int>, int> sharers;
    for (const auto& [i, image] : images_)
      sharers[{image.cell().w, image.cell().h}] += kinds_[i] == Kind::Strip ? 1 : 0;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (kinds_[i] != Kind::Strip) {
        (kinds_[i] == Kind::Frame ? pack.others : pack.previews).push_back(files_[i]);
        continue;
      }
      Image& image = images_.at(i);
      applyReading(image.sliced, image.chosen, sharers[{image.cell().w, image.cell().h}] > 1);
      pack.sheets.push_back(std::move(image.sliced));
    }
    return pack;
  }

  std::span<const Path> files_;
  const ImportOptions& options_;
  std::vector<FrameGroup> groups_;
  std::vector<Kind> kinds_;
  std::map<std::size_t, Image> images_;  ///< The files that were read, by their index.
  std::set<std::pair<int, int>> cellsOfUnnumbered_;
};

}  // namespace

Result<AssetPack> readAssetPack(std::span<const Path> files, const ImportOptions& options) {
  return PackReader(files, options).run();
}

Result<SlicedImage> sliceStripLike(const Path& file, const Sheet& other) {
  auto image = sliceImage(file);
  if (!image || !other.grid) return image;
  const std::array<std::vector<StripReading>, 2> readings{readingsOfImage(*image), {{{other.grid}}}};
  applyReading(*image, chooseReadingsTogether(readings).front(), false);
  return image;
}

bool addStripClip(Project& project, SheetId sheet, const Bitmap& pixels, std::string_view name) {
  const Sheet& strip = *project.findSheet(sheet);
  Project byRow{.sheets = {strip}};
  const std::size_t rows = addRowClips(byRow, sheet, pixels).size();
  const bool isOne = rows == 1 || (rows > 1 && strip.grid && isOneAnimation(pixels, *strip.grid));
  if (rows > 0 && (!isOne || layoutOfSheet(strip, pixels))) return false;
  std::vector<CellRef> cells;
  for (const CellKey key : inkedCells(strip, pixels)) cells.push_back({sheet, key});
  if (cells.empty()) cells.push_back({sheet, cellByNumber(strip, 0)});  // The artist has put a blank frame there.
  addClip(project, name, cells);
  return true;
}

}  // namespace fb
