#include "export/flatten/flat_clips.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <flipbook/player.hpp>

#include "base/cancellation.hpp"
#include "base/unused_name.hpp"
#include "image/bitmap_transforms.hpp"

namespace fb {
namespace {

/// Gathers the distinct pictures of clips, and then finds the canvas that holds them all.
class Flattener {
 public:
  explicit Flattener(ExportJob& job) : job_(job) {}

  /// Starts an animation.
  void begin(std::string name, bool loops) { clips_.animations.push_back({std::move(name), loops}); }

  void show(flipbook::ClipId clip, const flipbook::Schedule& schedule, int firstSlot, int endSlot) {
    for (int slot = firstSlot; slot < endSlot; ++slot) {
      checkpoint(128);
      const flipbook::Pose pose = flipbook::poseOf(job_.descriptor, clip, schedule[slot].frame);
      const PointF size = toFloat(job_.descriptor.sprites[pose.frame->sprite].size);
      const RectF cell = pose.place(RectF{0, 0, size.x, size.y});
      const auto [entry, isNew] =
          known_.try_emplace({pose.frame->sprite, pose.flipX, pose.flipY, cell.x, cell.y}, cells_.size());
      if (isNew) {
        clips_.pictures.push_back({pose.frame->sprite, pose.flipX, pose.flipY});
        cells_.push_back(cell);
      }
      clips_.animations.back().steps.push_back({entry->second, pose.frame->duration});
    }
  }

  /// Adds every slot from the first to the last, with every cycle written out.
  Result<> showAll(flipbook::ClipId clip, const flipbook::Schedule& schedule) {
    const int cycles = std::max(schedule.cycles, 1);
    const std::size_t cycle = schedule.cycleEnd - schedule.cycleBegin;
    if (schedule.slots.size() - 1 + ((cycles - 1) * cycle) > maxFlatSteps) {
      return fail(fmt::format("clip \"{}\" would have more than {} frames with its repeats written out",
                              job_.descriptor.clip(clip)->name, maxFlatSteps));
    }
    show(clip, schedule, 0, schedule.cycleBegin);
    for (int i = 0; i < cycles; ++i) show(clip, schedule, schedule.cycleBegin, schedule.cycleEnd);
    show(clip, schedule, schedule.cycleEnd, schedule.lastSlot() + 1);
    return {};
  }

  FlatClips finish() {
    // Pictures lie on whole pixels of the canvas, so all take the fraction of a pixel that the first one has.
    const PointF first{cells_.front().x, cells_.front().y};
    Rect bounds;
    bool moved = false;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const PointF exact = PointF{cells_[i].x, cells_[i].y} - first;
      const Point corner = clips_.pictures[i].corner = floored(exact + PointF{0.5F, 0.5F});
      const PointF error = toFloat(corner) - exact;
      moved = moved || std::abs(error.x) + std::abs(error.y) > 0.01F;
      const Size size = job_.descriptor.sprites[clips_.pictures[i].sprite].size;
      bounds = united(bounds, Rect{corner.x, corner.y, std::max(size.w, 1), std::max(size.h, 1)});
    }
    for (auto& picture : clips_.pictures) picture.corner = {picture.corner.x - bounds.x, picture.corner.y - bounds.y};
    clips_.canvas = {{bounds.w, bounds.h}, toFloat(Point{-bounds.x, -bounds.y}) - first};
    if (moved) job_.notes.emplace_back("pivots that lie between pixels are moved by up to half a pixel");
    return std::move(clips_);
  }

 private:
  ExportJob& job_;
  FlatClips clips_;
  std::vector<RectF> cells_;  ///< Each picture's cell, relative to the pivot.
  std::map<std::tuple<int, bool, bool, float, float>, std::size_t> known_;
};

bool holdsClip(const flipbook::Descriptor& descriptor, const flipbook::Frame& frame) {
  return std::ranges::any_of(frame.points, [&](const flipbook::NamedPoint& point) {
    return std::ranges::count(descriptor.held, point.name, &flipbook::Held::point) > 0;
  });
}

enum class LostData { All, WhatShows };

/// Nobody looks for events in a moving picture, so its note has only what the preview would show.
void noteUnsupportedData(ExportJob& job, LostData wanted) {
  bool events = false, boxes = false, points = false, angles = false, values = false, moves = false, held = false;
  for (const flipbook::Clip& clip : job.descriptor.clips) {
    for (const flipbook::Frame& frame : clip.frames) {
      events = events || !frame.events.empty() || !frame.spans.empty();
      boxes = boxes || !frame.boxes.empty();
      points = points || !frame.points.empty();
      angles = angles || std::ranges::any_of(frame.grips, [](flipbook::Grip grip) { return grip.angle != 0; });
      values = values || !frame.values.empty();
      moves = moves || frame.move != flipbook::Move{};
      held = held || holdsClip(job.descriptor, frame);
    }
  }
  std::vector<std::string_view> lost;
  if (events) lost.emplace_back("events");
  if (boxes) lost.emplace_back("boxes");
  if (points) lost.emplace_back("points");
  if (angles) lost.emplace_back("angles");
  if (values) lost.emplace_back("values");
  if (!job.descriptor.machine.states.empty()) lost.emplace_back("states");
  if (wanted == LostData::WhatShows) lost.clear();
  if (moves) lost.emplace_back("root motion");
  if (held) lost.emplace_back("held clips");
  if (lost.empty()) return;
  job.notes.push_back(fmt::format("left out, since only the flipbook format carries them: {}", fmt::join(lost, ", ")));
}

}  // namespace

Result<FlatClips> flattenClips(ExportJob& job) {
  Flattener flattener(job);
  std::set<std::string> names;
  for (const flipbook::Clip& clip : job.descriptor.clips) names.insert(clip.name);
  for (const flipbook::Clip& clip : job.descriptor.clips) {
    const auto id = static_cast<flipbook::ClipId>(&clip - job.descriptor.clips.data());
    const auto addPart = [&](std::string_view part, const flipbook::Schedule& schedule, int firstSlot, int endSlot) {
      const std::string name = firstUnusedName(fmt::format("{}_{}", clip.name, part),
                                               [&](const std::string& each) { return names.contains(each); });
      names.insert(name);
      job.notes.push_back(fmt::format(R"(the {} of "{}" is an animation of its own, "{}")", part, clip.name, name));
      flattener.begin(name, false);
      flattener.show(id, schedule, firstSlot, endSlot);
    };
    flattener.begin(clip.name, clip.schedule.loops());
    if (clip.schedule.loops()) {
      flattener.show(id, clip.schedule, clip.schedule.cycleBegin, clip.schedule.cycleEnd);
      if (clip.intro > 0) addPart("intro", clip.schedule, 0, clip.schedule.cycleBegin);
      if (clip.outro > 0) addPart("outro", clip.ending, clip.ending.cycleEnd, clip.ending.lastSlot() + 1);
    } else if (const auto shown = flattener.showAll(id, clip.schedule); !shown) {
      return std::unexpected(shown.error());
    }
  }
  noteUnsupportedData(job, LostData::All);
  return flattener.finish();
}

Result<FlatClips> flattenMovingPicture(ExportJob& job) {
  const flipbook::Clip& clip = *job.descriptor.clip(job.clip);
  const bool hasEnds = clip.schedule.loops() && clip.intro + clip.outro > 0;
  if (hasEnds) job.notes.push_back(fmt::format("\"{}\" loops as a whole, not only its loop region", clip.name));
  Flattener flattener(job);
  flattener.begin(clip.name, clip.schedule.loops());
  const auto shown = flattener.showAll(job.clip, hasEnds ? clip.ending : clip.schedule);
  if (!shown) return std::unexpected(shown.error());
  noteUnsupportedData(job, LostData::WhatShows);
  FlatClips clips = flattener.finish();
  const double scale = job.enlargement;
  const auto drawable =
      checkDrawable(clips.canvas.size.w * scale, clips.canvas.size.h * scale, clips.animations.front().steps.size());
  if (!drawable) return std::unexpected(drawable.error());
  return clips;
}

void centrePivot(ExportJob& job, FlatClips& clips) {
  auto& [size, pivot] = clips.canvas;
  const Point whole = floored(pivot + PointF{0.5F, 0.5F});
  const PointF error = toFloat(whole) - pivot;
  if (std::abs(error.x) + std::abs(error.y) > 0.01F)
    job.notes.emplace_back("the pivot is moved to the nearest whole pixel, so that pixels are drawn on pixels");
  const Size half{std::max(whole.x, size.w - whole.x), std::max(whole.y, size.h - whole.y)};
  size = {2 * half.w, 2 * half.h};
  pivot = toFloat(half);
  for (auto& picture : clips.pictures)
    picture.corner = {picture.corner.x + half.w - whole.x, picture.corner.y + half.h - whole.y};
}

Result<> checkDrawable(double w, double h, std::size_t count) {
  constexpr double longestSide = 16384, maxPixels = 1e9;
  if (std::max(w, h) > longestSide) {
    return fail(fmt::format("a picture would be {}x{}, and a side may be {} at most", w, h, longestSide));
  }
  if (w * h * static_cast<double>(count) <= maxPixels) return {};
  return fail(fmt::format("{} frames of {}x{} are over the limit of 1,000 million pixels", count, w, h));
}

Bitmap drawPicture(const ExportJob& job, const FlatClips& clips, std::size_t picture) {
  const auto [index, flipX, flipY, corner] = clips.pictures[picture];
  const flipbook::Sprite& sprite = job.descriptor.sprites[index];
  Bitmap cell = job.variants[sprite.image].front()->cropped(sprite.rect);
  mirror(cell, flipX, flipY);
  clearHiddenColours(cell);
  Bitmap canvas(clips.canvas.size);
  canvas.paste(cell, cell.bounds(), corner);
  return canvas;
}

void noteSkinsLeftOut(ExportJob& job) {
  if (!job.descriptor.skins.empty()) job.notes.emplace_back("skins are left out");
}

}  // namespace fb
