// Sheets with several grids, captions or no grid, and a judge of the frames that are found on them.
#pragma once

#include "support/labelled_sheets.hpp"

namespace support {

/// Calls `visit` with each sheet that `truth.json` in the folder lists. Its frames are the truth's islands.
template <class Visit>
void forEachMessySheet(const fb::Path& folder, Visit visit) {
  for (const auto& entry : nlohmann::json::parse(std::ifstream(folder / "truth.json"))) {
    const std::string file = entry["file"];
    LabelledSheet sheet{file, fb::readImage(folder / file).value()};
    sheet.name[file.find('_')] = '/';
    for (const auto& rect : entry["rects"]) sheet.truth.islands.push_back({rect[0], rect[1], rect[2], rect[3]});
    std::vector<fb::Rgba> keys;
    for (const auto& key : entry["key"]) keys.push_back(fb::parseHexColour(key.get<std::string>()).value());
    if (!keys.empty()) sheet.background = fb::Background(keys);
    visit(std::move(sheet));
  }
}

/// Counts the ink in any rectangle at once.
class InkCounter {
 public:
  explicit InkCounter(const fb::Bitmap& sheet)
      : bounds_(sheet.bounds()), sums_(static_cast<std::size_t>(sheet.width() + 1) * (sheet.height() + 1)) {
    for (int y = 0; y < bounds_.h; ++y) {
      for (int x = 0, inRow = 0; x < bounds_.w; ++x) {
        inRow += sheet.at(x, y).a != 0;
        sums_[offset(x + 1, y + 1)] = sums_[offset(x + 1, y)] + inRow;
      }
    }
  }

  int in(fb::Rect area) const {
    const auto [x, y, w, h] = fb::intersection(area, bounds_);
    return sums_[offset(x + w, y + h)] - sums_[offset(x, y + h)] - sums_[offset(x + w, y)] + sums_[offset(x, y)];
  }

 private:
  std::size_t offset(int x, int y) const { return (static_cast<std::size_t>(y) * (bounds_.w + 1)) + x; }

  fb::Rect bounds_;
  std::vector<int> sums_;
};

struct Verdict {
  int frames = 0;
  int found = 0;   ///< One cell holds 98% of the frame's ink, and no more than 2% of another frame's.
  int strays = 0;  ///< Cells with ink, but none of any frame.

  double share() const { return static_cast<double>(found) / frames; }
  bool isRight() const { return found >= 0.95 * frames && strays <= std::max(1.0, 0.05 * frames); }
};

inline Verdict judge(const std::vector<fb::Rect>& cells, std::vector<fb::Rect> frames, const InkCounter& ink) {
  std::erase_if(frames, [&](fb::Rect frame) { return ink.in(frame) == 0; });
  Verdict verdict{static_cast<int>(frames.size())};
  std::vector<int> holders(frames.size()), soleHolders(frames.size());
  for (const fb::Rect cell : cells) {
    if (ink.in(cell) == 0) continue;
    std::vector<std::size_t> held;
    int touched = 0, shared = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      const fb::Rect both = fb::intersection(cell, frames[i]);
      if (fb::isEmpty(both)) continue;
      const double share = static_cast<double>(ink.in(both)) / ink.in(frames[i]);
      touched += share > 0;
      shared += share > 0.02;
      if (share >= 0.98) held.push_back(i);
    }
    verdict.strays += touched == 0;
    for (const std::size_t i : held) ++holders[i], soleHolders[i] += shared == 1;
  }
  for (std::size_t i = 0; i < frames.size(); ++i) verdict.found += holders[i] == 1 && soleHolders[i] == 1;
  return verdict;
}

/// Sums up the verdicts on a set of sheets.
struct Score {
  int sheets = 0, right = 0, frames = 0, strays = 0;
  double shares = 0;

  void add(Verdict verdict) {
    ++sheets;
    right += verdict.isRight();
    frames += verdict.frames;
    strays += verdict.strays;
    shares += verdict.share();
  }
  /// Averaged over the sheets.
  double foundShare() const { return shares / sheets; }
  double straysPer100() const { return 100.0 * strays / frames; }
};

}  // namespace support
