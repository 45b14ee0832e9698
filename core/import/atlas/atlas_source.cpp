#include "import/atlas/atlas_source.hpp"

#include <fmt/core.h>

#include <array>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/source/frame_names.hpp"

namespace fb {
namespace {

constexpr std::size_t maxAtlasPages = 1000;

Result<> checkRegion(const AtlasRegion& region) {
  const auto refuse = [&](std::string cause) {
    return std::unexpected(
        Error{.place = fmt::format("frame \"{}\"", validUtf8(region.name)), .cause = std::move(cause)});
  };
  const auto isNear = [](double number) { return std::abs(number) <= maxSourceCoordinate; };
  const std::array counts{region.corner.x, region.corner.y,    region.size.w,
                          region.size.h,   region.untrimmed.w, region.untrimmed.h};
  const PointF pivot = region.pivot.value_or(PointF{});
  if (std::ranges::min(counts) < 0) return refuse("its place and size cannot be negative");
  if (!std::ranges::all_of(counts, isNear) || !isNear(region.trim.x) || !isNear(region.trim.y) || !isNear(pivot.x) ||
      !isNear(pivot.y)) {
    return refuse(fmt::format("has a number over the limit of {} pixels", maxSourceCoordinate));
  }
  if (region.name != validUtf8(region.name)) return refuse("its name is not UTF-8 text: save the file as UTF-8");
  return {};
}

Rect areaOnPage(const AtlasRegion& region) {
  const bool sideways = region.turn == RegionTurn::Clockwise || region.turn == RegionTurn::CounterClockwise;
  const auto [w, h] = region.size;
  return {region.corner.x, region.corner.y, sideways ? h : w, sideways ? w : h};
}

/// Returns where the upright pixel `p` is stored, relative to the region's corner.
Point storedAt(const AtlasRegion& region, Point p) {
  const auto [w, h] = region.size;
  switch (region.turn) {
    case RegionTurn::Clockwise: return {h - 1 - p.y, p.x};
    case RegionTurn::Half: return {w - 1 - p.x, h - 1 - p.y};
    case RegionTurn::CounterClockwise: return {p.y, w - 1 - p.x};
    default: return p;
  }
}

Rgba withStraightAlpha(Rgba p) {
  const auto channel = [&](int value) {
    return static_cast<std::uint8_t>(std::min(((value * 255) + (p.a / 2)) / p.a, 255));
  };
  return {channel(p.r), channel(p.g), channel(p.b), p.a};
}

void copyRegion(const AtlasRegion& region, const Bitmap& page, bool premultiplied, Rect cell, Bitmap& target) {
  const Rect area =
      intersection(Rect{region.trim.x, region.trim.y, region.size.w, region.size.h}, Rect{0, 0, cell.w, cell.h});
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(std::size_t{2} * area.w);
    for (int x = area.x; x < area.x + area.w; ++x) {
      const Point from = storedAt(region, {x - region.trim.x, y - region.trim.y});
      const Rgba pixel = page.at(region.corner.x + from.x, region.corner.y + from.y);
      if (pixel.a == 0) continue;
      target.at(cell.x + (region.flipX ? cell.w - 1 - x : x), cell.y + (region.flipY ? cell.h - 1 - y : y)) =
          premultiplied ? withStraightAlpha(pixel) : pixel;
    }
  }
}

/// Turns a frame's name into the path of a loose frame, in a folder named after the atlas, for `groupFrames`.
Path asFrameFile(const std::string& name, const Path& file) {
  checkpoint(1024);
  const Path path = pathFromUtf8(name).relative_path();
  constexpr std::array<std::string_view, 7> otherArtFiles{".aseprite", ".ase", ".gif",  ".psd",
                                                          ".json",     ".xml", ".atlas"};
  const bool hasExtension = isImageFile(path) || std::ranges::count(otherArtFiles, lowerExtension(path)) > 0;
  return (file.stem() / (path.has_filename() ? path : path / "0")) += hasExtension ? "" : ".png";
}

void addNamedTags(SourceOutline& outline, const Path& file) {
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
  for (FrameGroup& group : groupFrames(names)) {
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

Result<Source> outlineAtlas(AtlasText& atlas, const Path& file) {
  if (atlas.pages.size() > maxAtlasPages)
    return fail(fmt::format("has too many pages: the limit is {}", maxAtlasPages));
  std::vector<Size> sizes;
  for (const AtlasRegion& region : atlas.regions) {
    checkpoint(128);
    if (const auto valid = checkRegion(region); !valid) return std::unexpected(valid.error());
    sizes.push_back({std::max(region.untrimmed.w, 1), std::max(region.untrimmed.h, 1)});
  }
  auto source = startSource(sizes);
  if (!source) return source;
  for (std::size_t i = 0; const AtlasRegion& region : atlas.regions) {
    source->outline.frames[i].name = region.name;
    if (region.duration) source->outline.frames[i].duration = *region.duration;
    source->cells[i++].pivot = region.pivot;
  }
  source->outline.tags = std::move(atlas.animations);
  auto ready = addRanges(*source, atlas.ranges);
  if (ready) ready = addSlices(*source, std::move(atlas.slices));
  if (ready && atlas.ranges.empty()) addNamedTags(source->outline, file);
  if (ready && !atlas.ranges.empty()) noteShuffledFrames(*source, file);
  if (ready) ready = layOutSource(*source);
  if (!ready) return std::unexpected(ready.error());
  return source;
}

}  // namespace

Result<Source> unpackAtlas(AtlasText atlas, const Path& file) {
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
    const auto image = findAtlasImage(atlas, page, needed[page], file, source->notes);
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
      copyRegion(atlas.regions[i], *image, atlas.pages[page].premultiplied, source->cells[i].rect, source->pixels);
    }
    ++page;
  }
  finishSource(*source, file);
  return source;
}

}  // namespace fb
