#include "slicing/page/necks.hpp"

#include "base/cancellation.hpp"
#include "base/union_find.hpp"

namespace fb {
namespace {

/// The ink on both sides of a neck is this many times wider than the neck.
constexpr float narrowing = 1.6f;
constexpr int fewestPixelsBesideNeck = 8;
/// Pixels that meet only at a corner are joined this much less firmly.
constexpr float cornerFlow = 0.3f;

/// A view of an area in which the cuts run along the lines, whichever way they lie in the sheet.
struct LinesOfArea {
  const Bitmap& sheet;
  Rect area;
  bool upright;

  int count() const { return upright ? area.w : area.h; }
  int length() const { return upright ? area.h : area.w; }
  Point placeOf(int line, int i) const {
    return upright ? Point{area.x + line, area.y + i} : Point{area.x + i, area.y + line};
  }
  bool isInk(int line, int i) const {
    const Point place = placeOf(line, i);
    return sheet.at(place.x, place.y).a != 0;
  }
  /// A hole of one pixel is filled, so that a dithered drawing has a width as others do.
  Rgba at(int line, int i) const {
    const bool isHole = !isInk(line, i) && i > 0 && isInk(line, i - 1) && i + 1 < length() && isInk(line, i + 1) &&
                        line > 0 && isInk(line - 1, i) && line + 1 < count() && isInk(line + 1, i);
    const Point place = placeOf(line, isHole ? i - 1 : i);
    return sheet.at(place.x, place.y);
  }
  std::size_t offset(int line, int i) const {
    return upright ? (static_cast<std::size_t>(i) * area.w) + line : (static_cast<std::size_t>(line) * area.w) + i;
  }
};

struct LineRun {
  int line, start, end;
};

/// Where a run meets one in the line before.
struct RunJoint {
  int before, after;
  float flow;
};

float flowBetweenRuns(const LinesOfArea& lines, LineRun before, LineRun after) {
  const int start = std::max(before.start, after.start), end = std::min(before.end, after.end);
  if (start == end) {
    const auto corner = [&](LineRun run) { return lines.at(run.line, run.start == start ? start : start - 1); };
    return cornerFlow * flowBetweenPixels(corner(before), corner(after));
  }
  float flow = 0;
  for (int i = start; i < end; ++i) flow += flowBetweenPixels(lines.at(before.line, i), lines.at(after.line, i));
  return flow;
}

void traceRuns(const LinesOfArea& lines, std::vector<LineRun>& runs, std::vector<RunJoint>& joints) {
  int first = 0;
  for (int line = 0; line < lines.count(); ++line) {
    checkpoint(std::size_t{4} * lines.length());
    const int lineStart = static_cast<int>(runs.size());
    for (int i = 0; i < lines.length(); ++i) {
      if (lines.at(line, i).a == 0) continue;
      const int start = i;
      while (i < lines.length() && lines.at(line, i).a != 0) ++i;
      const LineRun run{line, start, i};
      while (first < lineStart && runs[first].end < start) ++first;
      for (int other = first; other < lineStart && runs[other].start <= i; ++other) {
        joints.push_back({other, static_cast<int>(runs.size()), flowBetweenRuns(lines, runs[other], run)});
      }
      runs.push_back(run);
    }
    first = lineStart;
  }
}

}  // namespace

std::vector<int> stretchesBetweenNecks(const Bitmap& sheet, Rect area, bool upright) {
  const LinesOfArea lines{sheet, area, upright};
  std::vector<LineRun> runs;
  std::vector<RunJoint> joints;
  traceRuns(lines, runs, joints);

  struct Stretch {
    float widest = 0;
    int pixels = 0;
  };
  std::vector<Stretch> stretches(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) stretches[i].pixels = runs[i].end - runs[i].start;
  // Joining the widest joints first means that both sides of a neck are known when it is reached.
  std::ranges::stable_sort(joints, std::greater{}, &RunJoint::flow);
  UnionFind sets(runs.size());
  for (const RunJoint joint : joints) {
    checkpoint(16);
    const int first = sets.owner(joint.before), second = sets.owner(joint.after);
    const Stretch a = stretches[first], b = stretches[second];
    const bool isNeck = std::min(a.widest, b.widest) >= narrowing * joint.flow &&
                        std::min(a.pixels, b.pixels) >= fewestPixelsBesideNeck;
    if (first == second || isNeck) continue;
    sets.join(first, second);
    stretches[first] = {std::max({a.widest, b.widest, joint.flow}), a.pixels + b.pixels};
  }

  std::vector<int> numbers(static_cast<std::size_t>(area.w) * area.h, -1);
  for (int run = 0; run < std::ssize(runs); ++run) {
    const int owner = sets.owner(run);
    checkpoint(runs[run].end - runs[run].start);
    for (int i = runs[run].start; i < runs[run].end; ++i) {
      if (lines.isInk(runs[run].line, i)) numbers[lines.offset(runs[run].line, i)] = owner;
    }
  }
  return numbers;
}

}  // namespace fb
