#include "import/atlas/atlas_source.hpp"

#include <fmt/format.h>

#include <array>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/atlas/aseprite_sheet.hpp"
#include "import/atlas/multipack.hpp"
#include "import/atlas/region_pixels.hpp"
#include "import/source/frame_names.hpp"
#include "import/source/frame_numbers.hpp"

namespace fb {
namespace {

Result<> checkRegion(const AtlasRegion& region) {
  const auto refuse = [&](std::string cause) {
    return std::unexpected(
        Error{.place = fmt::format("frame \"{}\"", validUtf8(region.name)), .cause = std::move(cause)});
  };
  const auto isNear = [](double number) { return std::abs(number) <= maxSourceCoordinate; };
  const std::array counts{region.corner.x, region.corner.y,    region.size.w,
                          region.size.h,   region.untrimmed.w, region.untrimmed.h};
  const PointF pivot = region.pivot.value_or(PointF{});
  const auto isNearTriangle = [&](const Triangle& triangle) {
    return std::ranges::all_of(triangle, [&](PointF point) { return isNear(point.x) && isNear(point.y); });
  };
  if (std::ranges::min(counts) < 0) return refuse("its place and size cannot be negative");
  if (!std::ranges::all_of(counts, isNear) || !isNear(region.trim.x) || !isNear(region.trim.y) || !isNear(pivot.x) ||
      !isNear(pivot.y) || !std::ranges::all_of(region.outline, isNearTriangle)) {
    return refuse(fmt::format("has a number over the limit of {} pixels", maxSourceCoordinate));
  }
  if (region.name != validUtf8(region.name)) return refuse("its name is not UTF-8 text: save the file as UTF-8");
  return {};
}

/// Turns a frame's name into the path of a loose frame, in a folder named after the atlas, for `groupFrames`.
Path asFrameFile(std::string name, const Path& file) {
  checkpoint(1024);
  std::ranges::replace(name, '\\', '/');
  const Path path = pathFromUtf8(name).relative_path();
  constexpr std::array<std::string_view, 7> otherArtFiles{".aseprite", ".ase", ".gif",  ".psd",
                                                          ".json",     ".xml", ".atlas"};
  const bool hasExtension = isImageFile(path) || std::ranges::count(otherArtFiles, lowerExtension(path)) > 0;
  return (file.stem() / (path.has_filename() ? path : path / "0")) += hasExtension ? "" : ".png";
}

void addNamedTags(Source& source, const Path& file) {
  SourceOutline& outline = source.outline;
  std::vector<bool> tagged(outline.frames.size());
  for (const SourceTag& tag : outline.tags) {
    for (const int frame : tag.frames) tagged[frame] = true;
  }
  std::vector<int> frames;
  std::vector<Path> names;
  for (int frame = 0; frame < std::ssize(outline.frames); ++frame) {
    if (tagged[frame]) continue;
    frames.push_back(frame);
    names.push_back(asFrameFile(outline.frames[frame].name, file));
  }
  std::vector<FrameGroup> groups = groupFrames(names);
  noteDoubtfulGroups(groups, names, source.notes);
  for (FrameGroup& group : groups) {
    // Frames that their names do not tell apart stay in the order of the file.
    if (names[group.members.front()] == names[group.members.back()]) std::ranges::sort(group.members);
    SourceTag& tag = outline.tags.emplace_back(group.name);
    for (const std::size_t member : group.members) tag.frames.push_back(frames[member]);
  }
}

/// A tool that sorts the keys of a hash puts `10` before `2`, and the tags then count the wrong frames.
void noteShuffledFrames(Source& source, const Path& file) {
  std::vector<Path> names;
  names.reserve(source.cells.size());
  for (const SourceFrame& frame : source.outline.frames) names.push_back(asFrameFile(frame.name, file));
  const std::vector<FrameGroup> groups = groupFrames(names);
  if (groups.size() > 1 || names.front() == names.back() || std::ranges::is_sorted(groups.front().members)) return;
  source.notes.emplace_back(
      "its frames are not in the order of their numbers, and its tags go by that order: check the clips");
}

/// Makes the canvas large enough for a region that sticks out of it. Returns where the old canvas lies in the new.
Rect growCanvas(AtlasRegion& region) {
  const Rect old{0, 0, region.untrimmed.w, region.untrimmed.h};
  const Rect grown = united(old, Rect{region.trim.x, region.trim.y, region.size.w, region.size.h});
  if (isEmpty(grown)) return old;
  region.trim = {region.trim.x - grown.x, region.trim.y - grown.y};
  region.untrimmed = {grown.w, grown.h};
  if (isEmpty(old)) return {0, 0, grown.w, grown.h};
  return {region.flipX ? grown.w + grown.x - old.w : -grown.x, region.flipY ? grown.h + grown.y - old.h : -grown.y,
          old.w, old.h};
}

/// A frame whose canvas has grown still stands where it did.
void keepPlaceOfCanvas(Source& source, std::size_t frame, Rect canvas) {
  SourceCell& cell = source.cells[frame];
  if (isEmpty(canvas) || (canvas.w == cell.rect.w && canvas.h == cell.rect.h)) return;
  const RectF old = toFloat(canvas);
  cell.pivot = cell.pivot.value_or(PointF{old.w / 2, old.h}) + PointF{old.x, old.y};
  for (flipbook::Box& box : source.outline.frames[frame].boxes) {
    box.rect.x += old.x;
    box.rect.y += old.y;
  }
}

Result<Source> startFrames(AtlasText& atlas, const Path& file) {
  std::vector<Size> sizes;
  std::vector<Rect> canvases;
  for (AtlasRegion& region : atlas.regions) {
    // In Aseprite, what lies outside the canvas is no part of the picture.
    canvases.push_back(atlas.byAseprite ? Rect{} : growCanvas(region));
    if (const auto valid = checkRegion(region); !valid) return fail(atlas.pages[region.page].text, valid.error());
    sizes.push_back({std::max(region.untrimmed.w, 1), std::max(region.untrimmed.h, 1)});
  }
  auto source = startSource(sizes);
  if (!source) return source;
  source->notes = std::move(atlas.notes);
  for (std::size_t i = 0; const AtlasRegion& region : atlas.regions) {
    SourceFrame& frame = source->outline.frames[i];
    frame.name = region.name;
    const auto time = region.duration ? region.duration : delayInName(utf8(asFrameFile(region.name, file).stem()));
    frame.duration = time.value_or(frame.duration);
    source->cells[i++].pivot = region.pivot;
  }
  if (const auto added = addSlices(*source, std::move(atlas.slices)); !added) return std::unexpected(added.error());
  for (std::size_t i = 0; i < canvases.size(); ++i) keepPlaceOfCanvas(*source, i, canvases[i]);
  return source;
}

Result<Source> outlineAtlas(AtlasText& atlas, const Path& file) {
  for (const AtlasRegion& region : atlas.regions) {
    checkpoint(128 + region.outline.size());
    if (const auto valid = checkRegion(region); !valid) return fail(atlas.pages[region.page].text, valid.error());
  }
  if (const auto within = checkOutlineWork(atlas); !within) return std::unexpected(within.error());
  const auto arranged = arrangeAsepriteSheet(atlas);
  if (!arranged) return std::unexpected(arranged.error());
  auto source = startFrames(atlas, file);
  if (!source) return source;
  source->outline.tags = std::move(atlas.animations);
  auto ready = addRanges(*source, atlas.ranges);
  if (ready && !*arranged && atlas.ranges.empty()) addNamedTags(*source, file);
  if (ready && !atlas.ranges.empty()) noteShuffledFrames(*source, file);
  if (ready) ready = layOutSource(*source);
  if (!ready) return std::unexpected(ready.error());
  return source;
}

}  // namespace

Result<Source> unpackAtlas(AtlasText atlas, const Path& file) {
  const auto related = joinRelatedTexts(atlas, file);
  if (!related) return std::unexpected(related.error());
  auto source = outlineAtlas(atlas, file);
  if (!source) return source;
  std::vector<Size> needed(atlas.pages.size());
  for (const AtlasRegion& region : atlas.regions) {
    const Rect area = areaOnPage(region);
    Size& size = needed[region.page];
    if (!isEmpty(area)) size = {std::max(size.w, area.x + area.w), std::max(size.h, area.y + area.h)};
  }
  std::int64_t pixels = 0;
  for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
    const auto image = findAtlasImage(atlas, page, needed[page], source->notes);
    if (!image && image.error().file.empty()) return fail(atlas.pages[page].text, image.error());
    if (!image) return std::unexpected(image.error());
    const Size size = readImageSize(*image).value_or(Size{});
    pixels += std::int64_t{size.w} * size.h;
    if (pixels > maxDecodedPixels) return tooMuchToDecode();
    source->outline.images.push_back(*image);
  }
  for (std::size_t page = 0; const Path& path : source->outline.images) {
    const auto stage = ProgressStage::step(page, atlas.pages.size());
    checkpoint(atlas.regions.size());
    const auto image = readImage(path);
    if (!image) return std::unexpected(image.error());
    if (image->width() < needed[page].w || image->height() < needed[page].h)
      return fail(path, "changed as it was read");
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
      if (atlas.regions[i].page != page) continue;
      drawRegion(atlas, atlas.regions[i], *image, source->cells[i].rect, source->pixels);
    }
    ++page;
  }
  // With the other texts among its files, the editor notices when one changes, and no export replaces one.
  source->outline.images.insert(source->outline.images.end(), related->begin(), related->end());
  finishSource(*source, file);
  return source;
}

}  // namespace fb
