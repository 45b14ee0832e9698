#include "edits/frame_edits.hpp"

#include <unordered_set>

#include "edits/root_motion.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

auto isAmong(const FrameIds& ids) {
  return [set = std::unordered_set(ids.begin(), ids.end())](const Frame& frame) { return set.contains(frame.id); };
}

int clampedGap(const Motion& motion, int index) { return std::clamp(index, 0, static_cast<int>(motion.frames.size())); }

}  // namespace

std::vector<int> placesOf(const Motion& motion, const FrameIds& ids) {
  const auto chosen = isAmong(ids);
  std::vector<int> places;
  for (int i = 0; i < std::ssize(motion.frames); ++i) {
    if (chosen(motion.frames[i])) places.push_back(i);
  }
  return places;
}

void setLoop(Motion& motion, FrameRun loop) {
  const auto within = [&](int index) { return index >= 0 && index < std::ssize(motion.frames); };
  motion.loopFirst = within(loop.first) && within(loop.first - 1) ? motion.frames[loop.first].id : FrameId::None;
  motion.loopLast = within(loop.last) && within(loop.last + 1) ? motion.frames[loop.last].id : FrameId::None;
}

FrameIds insertFrames(Motion& motion, int index, std::vector<Frame> frames) {
  FrameIds ids = newIds(motion.frames, frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) frames[i].id = ids[i];
  motion.frames.insert(motion.frames.begin() + clampedGap(motion, index), frames.begin(), frames.end());
  return ids;
}

FrameIds insertCells(Motion& motion, int index, std::span<const CellRef> cells) {
  const int neighbour = std::max(clampedGap(motion, index) - 1, 0);
  const Flicks time = motion.frames.empty() ? defaultFrameTime : motion.frames[neighbour].duration;
  std::vector<Frame> frames;
  for (const CellRef cell : cells) frames.push_back({.cell = cell, .duration = time});
  return insertFrames(motion, index, std::move(frames));
}

FrameIds duplicateFrames(Motion& motion, const FrameIds& ids) {
  const std::vector<int> places = placesOf(motion, ids);
  if (places.empty()) return {};
  std::vector<Frame> copies = copyFrames(motion, ids);
  if (copies.size() == 1) copies.front().move = {};  // The same drawing again holds the pose, and must not slide.
  return insertFrames(motion, places.back() + 1, std::move(copies));
}

void removeFrames(Motion& motion, const FrameIds& ids) {
  const FrameRun loop = loopOf(motion);
  FrameRun kept = loop;
  for (const int place : placesOf(motion, ids)) {
    kept.first -= place < loop.first ? 1 : 0;
    kept.last -= place <= loop.last ? 1 : 0;
  }
  std::erase_if(motion.frames, isAmong(ids));
  setLoop(motion, kept.count() > 0 ? kept : FrameRun{0, -1});
}

void moveFrames(Motion& motion, const FrameIds& ids, int index) {
  const auto chosen = isAmong(ids);
  const auto gap = motion.frames.begin() + clampedGap(motion, index);
  std::stable_partition(motion.frames.begin(), gap, [&](const Frame& frame) { return !chosen(frame); });
  std::stable_partition(gap, motion.frames.end(), std::cref(chosen));
}

void reverseFrames(Motion& motion, const FrameIds& ids) {
  const std::vector<int> places = placesOf(motion, ids);
  retraceMoves(motion, places);
  for (std::size_t i = 0; i < places.size() / 2; ++i) {
    std::swap(motion.frames[places[i]], motion.frames[places[places.size() - 1 - i]]);
  }
}

void setFrameTime(Motion& motion, const FrameIds& ids, Flicks time) {
  time = std::clamp(time, shortestFrameTime, longestFrameTime);
  for (const int place : placesOf(motion, ids)) motion.frames[place].duration = time;
}

}  // namespace fb
