#include "edits/mending/valleys.hpp"

#include <array>
#include <limits>
#include <numeric>

#include "base/cancellation.hpp"
#include "slicing/page/necks.hpp"

namespace fb {
namespace {

/// The ink of an area, seen along one axis. A cut at `i` passes before line `i` of the area.
class Valleys {
 public:
  Valleys(const Bitmap& pixels, Rect area, bool sideBySide)
      : ink_(sideBySide ? area.w : area.h), joined_(ink_.size()), gaps_(ink_.size()) {
    for (int y = area.y; y < area.y + area.h; ++y) {
      checkpoint(area.w);
      for (int x = area.x; x < area.x + area.w; ++x) {
        const int line = sideBySide ? x - area.x : y - area.y;
        const std::uint8_t alpha = pixels.at(x, y).a;
        ink_[line] += alpha;
        if (line > 0) joined_[line] += std::min(alpha, (sideBySide ? pixels.at(x - 1, y) : pixels.at(x, y - 1)).a);
      }
    }
    const auto inked = std::ranges::count_if(ink_, [](double amount) { return amount > 0; });
    thickness_ = std::max(1.0, std::accumulate(ink_.begin(), ink_.end(), 0.0) / std::max<double>(1, inked));
    for (int line = 1, last = 0; line < length(); ++line) {
      if (ink_[line] == 0) continue;
      gaps_[(last + 1 + line) / 2] = line - last - 1;
      widestGap_ = std::max(widestGap_, line - last - 1);
      last = line;
    }
  }

  int length() const { return static_cast<int>(ink_.size()); }
  double severedAt(int cut) const { return cut > 0 && cut < length() ? joined_[cut] / thickness_ : 0; }

  /// Whether the ink is far thicker on both sides, as it is not in a drawing that tapers.
  bool isNeck(int cut) const {
    const double before = *std::max_element(ink_.begin(), ink_.begin() + cut);
    const double after = *std::max_element(ink_.begin() + cut, ink_.end());
    return 5 * joined_[cut] <= std::min(before, after);
  }

  struct Cuts {
    std::vector<int> at;  ///< With both ends.
    double cost = 0;
  };

  /// Chooses cuts that sever little ink, lie in wide gaps and leave pieces of similar lengths.
  Cuts bestCuts(int count) const {
    count = std::clamp(count, 1, length());
    if (isDust(count)) return {evenCuts(count)};
    const std::vector<int> places = likelyCuts(count);
    const double even = 1.0 * length() / count;
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<double> costs(places.size(), never);
    costs[0] = 0;
    std::vector<std::vector<int>> before(count, std::vector<int>(places.size()));
    for (std::vector<int>& previous : before) {
      std::vector<double> next(places.size(), never);
      for (int to = 1; to < std::ssize(places); ++to) {
        checkpoint(64);
        for (int from = to - 1; from >= 0 && places[to] - places[from] <= (4 * even) + 1; --from) {
          const double uneven = ((places[to] - places[from]) / even) - 1;
          const double cost = costs[from] + (uneven * uneven) + costAt(places[to]);
          if (cost >= next[to]) continue;
          next[to] = cost;
          previous[to] = from;
        }
      }
      costs = std::move(next);
    }
    Cuts cuts{std::vector<int>(count + 1), costs.back()};
    for (int piece = count, place = static_cast<int>(places.size()) - 1; piece > 0; --piece) {
      cuts.at[piece] = places[place];
      place = before[piece - 1][place];
    }
    return cuts;
  }

  /// Of equally thin places, it takes the one for which `tieBreak` is least.
  template <class TieBreak>
  int bestCutBetween(int first, int last, TieBreak tieBreak) const {
    int best = first;
    for (int cut = first + 1; cut <= last; ++cut) {
      if (joined_[cut] < joined_[best] || (joined_[cut] == joined_[best] && tieBreak(cut) < tieBreak(best))) best = cut;
    }
    return best;
  }

 private:
  double costAt(int cut) const {
    if (cut == length()) return 0;
    return joined_[cut] > 0 ? 0.3 + (2 * severedAt(cut)) : -0.5 * gaps_[cut] / std::max(1, widestGap_);
  }

  /// Fine specks with no real gap have no valleys to go by: a ring of sparks is thinnest through its middle.
  bool isDust(int count) const {
    const double ink = std::accumulate(ink_.begin(), ink_.end(), 0.0);
    const double joined = std::accumulate(joined_.begin(), joined_.end(), 0.0);
    return 3 * joined < 2 * ink && 16 * widestGap_ * count < length() && length() >= 16 * count;
  }

  std::vector<int> evenCuts(int count) const {
    std::vector<int> cuts(count + 1);
    for (int i = 0; i <= count; ++i) cuts[i] = static_cast<int>(std::lround(1.0 * length() * i / count));
    return cuts;
  }

  /// The even cuts, and the best of each short stretch. That keeps the search quick in a long cell.
  std::vector<int> likelyCuts(int count) const {
    std::vector<int> places = evenCuts(count);
    const int stretch = 1 + (length() / std::max(256, 4 * count));
    for (int first = 1; first < length(); first += stretch) {
      int best = first;
      for (int cut = first; cut < std::min(length(), first + stretch); ++cut)
        best = costAt(cut) < costAt(best) ? cut : best;
      // A gap is cut only in its middle, so that no piece is blank.
      if (gaps_[best] > 0 || (ink_[best] > 0 && ink_[best - 1] > 0)) places.push_back(best);
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
  }

  std::vector<double> ink_, joined_;
  std::vector<int> gaps_;  ///< The width of each gap, at its middle.
  double thickness_ = 1;
  int widestGap_ = 0;
};

/// The cuts along one axis, as lines of the sheet.
struct AxisCuts {
  std::vector<int> best;
  std::vector<int> even;  ///< Of the whole cell. It is empty unless they part the ink as well as `best`.
  double severed = 0;
};

AxisCuts cutAxis(const Bitmap& pixels, Rect cell, Rect ink, bool sideBySide, int count) {
  const Valleys valleys(pixels, ink, sideBySide);
  const int inkStart = sideBySide ? ink.x : ink.y;
  const int start = sideBySide ? cell.x : cell.y, length = sideBySide ? cell.w : cell.h;
  AxisCuts cuts{valleys.bestCuts(count).at};
  count = static_cast<int>(cuts.best.size()) - 1;
  for (int& cut : cuts.best) {
    cuts.severed = std::max(cuts.severed, valleys.severedAt(cut));
    cut += inkStart;
  }
  if (length % count != 0) return cuts;
  for (int i = 0; i <= count; ++i) {
    const int cut = start + (i * (length / count));
    const int from = std::min(cut, cuts.best[i]), apart = std::abs(cut - cuts.best[i]);
    if (hasInk(pixels, sideBySide ? Rect{from, ink.y, apart, ink.h} : Rect{ink.x, from, ink.w, apart}))
      return {cuts.best, {}, cuts.severed};
    cuts.even.push_back(cut);
  }
  return cuts;
}

std::vector<Rect> inkedPieces(const Bitmap& pixels, const std::vector<int>& xs, const std::vector<int>& ys,
                              bool tight) {
  std::vector<Rect> pieces;
  for (std::size_t row = 1; row < ys.size(); ++row) {
    for (std::size_t column = 1; column < xs.size(); ++column) {
      const Rect piece{xs[column - 1], ys[row - 1], xs[column] - xs[column - 1], ys[row] - ys[row - 1]};
      if (const Rect ink = inkBounds(pixels, piece); !isEmpty(ink)) pieces.push_back(tight ? ink : piece);
    }
  }
  return pieces;
}

CellPieces halvesAt(const Bitmap& pixels, Rect ink, bool sideBySide, int cut, double severed) {
  std::vector<int> xs{ink.x, ink.x + ink.w}, ys{ink.y, ink.y + ink.h};
  std::vector<int>& parted = sideBySide ? xs : ys;
  parted.insert(parted.begin() + 1, parted.front() + cut);
  return {inkedPieces(pixels, xs, ys, true), severed};
}

CellPieces splitAtThinnestNeck(const Bitmap& pixels, Rect ink, Size smallest, double thickest) {
  const auto isLargeEnough = [&](Rect piece) { return piece.w >= smallest.w && piece.h >= smallest.h; };
  CellPieces best;
  for (const bool sideBySide : {true, false}) {
    const int margin = std::max(1, sideBySide ? smallest.w : smallest.h);
    const int last = (sideBySide ? ink.w : ink.h) - margin;
    if (last < margin) continue;
    const Valleys valleys(pixels, ink, sideBySide);
    const int cut = valleys.bestCutBetween(margin, last, [&](int at) { return std::abs((2 * at) - valleys.length()); });
    const double severed = valleys.severedAt(cut);
    if (severed > thickest || (!best.rects.empty() && severed >= best.severed) || !valleys.isNeck(cut)) continue;
    CellPieces halves = halvesAt(pixels, ink, sideBySide, cut, severed);
    if (halves.rects.size() == 2 && std::ranges::all_of(halves.rects, isLargeEnough)) best = std::move(halves);
  }
  return best;
}

}  // namespace

CellPieces splitAtValleys(const Bitmap& pixels, Rect cell, Point count) {
  const Rect ink = inkBounds(pixels, cell);
  if (isEmpty(ink)) return {};
  const AxisCuts across = cutAxis(pixels, cell, ink, true, count.x);
  const AxisCuts down = cutAxis(pixels, cell, ink, false, count.y);
  const bool padded = (count.x == 1 || ink.w < cell.w) && (count.y == 1 || ink.h < cell.h);
  const bool even = padded && !across.even.empty() && !down.even.empty();
  return {even ? inkedPieces(pixels, across.even, down.even, false) : inkedPieces(pixels, across.best, down.best, true),
          std::max(across.severed, down.severed)};
}

CellPieces splitIntoCount(const Bitmap& pixels, Rect cell, int count) {
  const Rect ink = inkBounds(pixels, cell);
  if (isEmpty(ink)) return {};
  const Valleys across(pixels, ink, true), down(pixels, ink, false);
  Point best{count, 1};
  double least = std::numeric_limits<double>::infinity();
  for (int rows = 1; rows <= count; ++rows) {
    const int columns = count / rows;
    if (columns * rows != count || columns > ink.w || rows > ink.h) continue;
    // Drawings are seldom long and thin.
    const double shape = std::abs(std::log(1.0 * ink.w * rows / columns / ink.h));
    const double cuts = across.bestCuts(columns).cost + down.bestCuts(rows).cost;
    const double cost = (cuts / std::max(1, columns + rows - 2)) + (0.5 * shape);
    if (cost < least) best = {columns, rows};
    least = std::min(least, cost);
  }
  return splitAtValleys(pixels, cell, best);
}

CellPieces splitAtNecks(const Bitmap& pixels, Rect cell, Size smallest, double thickest) {
  CellPieces pieces;
  std::vector<Rect> left{inkBounds(pixels, cell)};
  while (!left.empty()) {
    const Rect ink = left.back();
    left.pop_back();
    const CellPieces halves = splitAtThinnestNeck(pixels, ink, smallest, thickest);
    if (halves.rects.empty()) pieces.rects.push_back(ink);
    left.insert(left.end(), halves.rects.rbegin(), halves.rects.rend());
    pieces.severed = std::max(pieces.severed, halves.severed);
  }
  return pieces;
}

CellPieces splitNear(const Bitmap& pixels, Rect cell, bool sideBySide, int at, int reach) {
  const Rect ink = inkBounds(pixels, cell);
  const int start = sideBySide ? ink.x : ink.y, length = sideBySide ? ink.w : ink.h;
  const int wanted = at - start;
  if (wanted < 1 || wanted >= length) return {};
  const Valleys valleys(pixels, ink, sideBySide);
  // Tiles that touch all along have no valley, but their colours change where they meet.
  const auto flowAndDistance = [&](int place) {
    float flow = 0;
    for (int i = 0; i < (sideBySide ? ink.h : ink.w); ++i) {
      const Point after = sideBySide ? Point{start + place, ink.y + i} : Point{ink.x + i, start + place};
      const Point before = sideBySide ? Point{after.x - 1, after.y} : Point{after.x, after.y - 1};
      flow += flowBetweenPixels(pixels.at(before.x, before.y), pixels.at(after.x, after.y));
    }
    return std::pair(flow, std::abs(place - wanted));
  };
  // Any drawing is thin at its very edge, so the cut goes at most half the way there.
  const int cut = valleys.bestCutBetween(wanted - std::min(reach, wanted / 2),
                                         wanted + std::min(reach, (length - wanted) / 2), flowAndDistance);
  return halvesAt(pixels, ink, sideBySide, cut, valleys.severedAt(cut));
}

CellPieces splitBySlantedLine(const Bitmap& pixels, Rect cell, PointF from, PointF to) {
  cell = intersection(cell, pixels.bounds());
  const PointF along = to - from;
  std::array<Rect, 2> sides{};
  for (int y = cell.y; y < cell.y + cell.h; ++y) {
    checkpoint(cell.w);
    for (int x = cell.x; x < cell.x + cell.w; ++x) {
      if (pixels.at(x, y).a == 0) continue;
      Rect& side = sides[along.x * (y + 0.5F - from.y) > along.y * (x + 0.5F - from.x) ? 1 : 0];
      side = united(side, Rect{x, y, 1, 1});
    }
  }
  if (isEmpty(sides[0]) || isEmpty(sides[1]) || sides[0] == sides[1]) return {};
  if (std::pair(sides[1].x, sides[1].y) < std::pair(sides[0].x, sides[0].y)) std::swap(sides[0], sides[1]);
  return {{sides[0], sides[1]}};
}

}  // namespace fb
