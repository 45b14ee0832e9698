#include "slicing/page/text_lines.hpp"

#include <functional>
#include <map>

#include "base/box_index.hpp"
#include "base/union_find.hpp"
#include "slicing/page/measures.hpp"

namespace fb {
namespace {

bool hasThinStrokes(const Glyph& glyph, int lineHeight) {
  return glyph.thickness <= std::max(1.5f, 0.33f * lineHeight) && glyph.bulk <= std::max(8.f, 0.6f * lineHeight);
}

/// Whether they are letters side by side, or one is a dot, an accent or a comma of the other.
bool areInOneLine(const Glyph& tall, const Glyph& other) {
  const Rect a = tall.box, b = other.box;
  if (!hasThinStrokes(tall, a.h) || !hasThinStrokes(other, a.h)) return false;
  const bool isFrame = a.h > 2 * shortestLetter && a.w > 2 * b.w && encloses(a, widened(b, 1));
  if (isFrame) return false;
  if (3 * b.h <= a.h && 2 * b.w <= a.h + 2 && (b.h < shortestLetter || 2 * other.pixels > b.w * b.h + 4)) {
    return 4 * gapDown(a, b) <= a.h + 2 && 2 * gapAcross(a, b) <= (gapDown(a, b) < 0 ? a.h : 0);
  }
  return -2 * gapDown(a, b) > b.h && gapAcross(a, b) <= a.h && 3 * b.h >= a.h;
}

/// The glyphs of a line that are no dots or commas, and how they stand.
struct Lettering {
  explicit Lettering(const TextLine& line) {
    for (const Glyph& glyph : line.glyphs) height = std::max(height, glyph.box.h);
    for (const Glyph& glyph : line.glyphs) {
      if (2 * glyph.box.h >= height) letters.push_back(glyph.box);
    }
  }

  /// The fraction of the letters whose edge is level with that of the middle one.
  template <class Edge>
  float shareLevel(Edge edgeOf) const {
    std::vector<int> edges(letters.size());
    std::ranges::transform(letters, edges.begin(), edgeOf);
    std::ranges::sort(edges);
    const auto isLevel = [&](int edge) { return std::abs(edge - edges[edges.size() / 2]) <= height / 10; };
    return static_cast<float>(std::ranges::count_if(edges, isLevel)) / edges.size();
  }

  /// Frames in a strip are alike in size, and at least as far apart as they are high.
  float shareLikeFrames() const {
    return meanOfPairs(letters, [&](Rect a, Rect b) {
      return 5 * std::abs(a.w - b.w) <= a.w && 5 * std::abs(a.h - b.h) <= a.h && 10 * (b.x - a.x) > 9 * height &&
             (height > 9 || gapAcross(a, b) > 2);
    });
  }

  std::vector<Rect> letters;
  int height = 0;
};

}  // namespace

int TextLine::pixels() const {
  return std::accumulate(glyphs.begin(), glyphs.end(), 0, [](int sum, const Glyph& g) { return sum + g.pixels; });
}

int TextLine::strokes() const {
  const auto add = [&](int sum, const Glyph& glyph) { return 2 * glyph.box.h >= box.h ? sum + glyph.strokes : sum; };
  return std::accumulate(glyphs.begin(), glyphs.end(), 0, add);
}

Rgba TextLine::colour() const { return std::ranges::max_element(glyphs, {}, &Glyph::pixels)->colour; }

bool TextLine::isThin() const {
  return std::ranges::all_of(glyphs, [&](const Glyph& glyph) { return hasThinStrokes(glyph, box.h); });
}

bool TextLine::couldBeWritten() const { return box.h >= shortestLetter && box.w >= box.h && strokes() >= 3; }

bool TextLine::looksWritten() const {
  const Lettering lettering(*this);
  return couldBeWritten() && isThin() && 2 * box.h <= 3 * lettering.height && 10 * strokes() * box.h >= 12 * box.w &&
         lettering.shareLevel(bottomOf) >= 0.5f && lettering.shareLikeFrames() < 0.66f;
}

Evidence TextLine::evidence() const {
  const Lettering lettering(*this);
  const auto height = static_cast<float>(lettering.height), ink = static_cast<float>(pixels());
  const auto mean = [&](auto measure) {
    float sum = 0;
    for (const Glyph& glyph : glyphs) sum += static_cast<float>(std::invoke(measure, glyph)) * glyph.pixels;
    return sum / ink;
  };
  const Rgba main = colour();
  return {std::log(height),
          logRatio(box.h, height),
          logRatio(box.w, height),
          logRatio(lettering.letters.size(), 1),
          logRatio(glyphs.size(), lettering.letters.size()),
          logRatio(std::min(strokes(), 30), 1),
          logRatio(strokes() * height, box.w),
          lettering.shareLevel(bottomOf),
          lettering.shareLevel([](Rect letter) { return letter.y; }),
          lettering.shareLikeFrames(),
          meanOfPairs(lettering.letters, gapAcross) / height,
          meanOfPairs(lettering.letters, [](Rect a, Rect b) { return gapAcross(a, b) >= 0 && gapAcross(a, b) <= 2; }),
          spreadOf(lettering.letters, [](Rect letter) { return letter.w; }),
          spreadOf(lettering.letters, [](Rect letter) { return letter.h; }),
          logRatio(mean([](const Glyph& glyph) { return glyph.box.w; }), height),
          mean(&Glyph::thickness) / height,
          mean(&Glyph::thickest) / height,
          mean(&Glyph::bulk) / height,
          std::log(mean(&Glyph::bulk)),
          mean([](const Glyph& glyph) { return 1.f * glyph.strokePixels / glyph.pixels; }),
          std::sqrt(mean(&Glyph::contrast) / 255),
          std::sqrt(mean([&](const Glyph& glyph) { return colourChange(glyph.colour, main); }) / 255),
          ink / areaOf(box),
          asNumber(looksWritten())};
}

std::vector<TextLine> findLinesOfGlyphs(const Bitmap& sheet, std::span<const InkPart> parts) {
  std::vector<Glyph> glyphs;
  for (const InkPart& part : parts) {
    if (const auto glyph = asGlyph(sheet, part)) glyphs.push_back(*glyph);
  }
  std::ranges::stable_sort(glyphs, {}, [](const Glyph& glyph) { return glyph.box.x; });
  const BoxIndex index(boxesOf(glyphs));
  UnionFind sets(glyphs.size());
  std::vector<bool> isAttached(glyphs.size());
  for (int i = 0; i < std::ssize(glyphs); ++i) {
    const Glyph& tall = glyphs[i];
    for (const int other : index.overlapping(widened(tall.box, tall.box.h + 1))) {
      if (glyphs[other].box.h > tall.box.h || !areInOneLine(tall, glyphs[other])) continue;
      // A dot between two lines must not join them.
      const bool isMark = 3 * glyphs[other].box.h <= tall.box.h;
      if (isMark && isAttached[other]) continue;
      isAttached[other] = isMark;
      sets.join(i, other);
    }
  }
  std::map<int, TextLine> lines;
  for (int i = 0; i < std::ssize(glyphs); ++i) {
    TextLine& line = lines[sets.owner(i)];
    line.box = united(line.box, glyphs[i].box);
    line.glyphs.push_back(glyphs[i]);
  }
  std::vector<TextLine> list;
  list.reserve(lines.size());
  for (auto& [owner, line] : lines) list.push_back(std::move(line));
  return list;
}

}  // namespace fb
