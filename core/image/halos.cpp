#include "image/halos.hpp"

#include "base/cancellation.hpp"

namespace fb {
namespace {

/// Compression spreads colour further than this, but more faintly than any tolerance.
constexpr int haloWidth = 3;
constexpr std::size_t largestSpeck = 48;
constexpr std::array<Point, 4> fourSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

class HaloCleaner {
 public:
  HaloCleaner(PixelVerdicts& verdicts, int tolerance)
      : verdicts_(verdicts), size_(verdicts.size()), tolerance_(tolerance) {}

  void run() { clearSpecks(clearHalos()); }

 private:
  /// Marks the faint ink beside cleared pixels as edge, and returns it.
  std::vector<Point> findEdge() {
    std::vector<Point> edge;
    for (int y = 0; y < size_.h; ++y) {
      checkpoint(size_.w);
      verdicts_.forEachRun({y, 0, size_.w}, PixelVerdict::Faint, [&](int start, int end) {
        for (int x = start; x < end; ++x) {
          const auto isClearedAt = [&](Point side) {
            return verdicts_.has({x + side.x, y + side.y}, PixelVerdict::Cleared);
          };
          if (std::ranges::any_of(fourSides, isClearedAt))
            verdicts_.at(edge.emplace_back(Point{x, y})) = PixelVerdict::Edge;
        }
      });
    }
    return edge;
  }

  /// Whether the pixel is much nearer to the background than to the drawing beside it.
  bool isHalo(Point p) const {
    constexpr int side = 5;
    if (std::min(size_.w, size_.h) < side) return false;
    const Point corner{std::clamp(p.x - (side / 2), 0, size_.w - side),
                       std::clamp(p.y - (side / 2), 0, size_.h - side)};
    std::uint8_t strongest = 0;
    for (int y = corner.y; y < corner.y + side; ++y) {
      const std::uint8_t* row = &verdicts_.contrastAt({corner.x, y});
      const std::uint8_t left = std::max(row[0], row[1]), right = std::max(row[2], row[3]);
      strongest = std::max({left, right, row[4], strongest});
    }
    return 4 * strongest > 9 * verdicts_.contrastAt(p);
  }

  /// Returns the edge of the ink that is left.
  std::vector<Point> clearHalos() {
    std::vector<Point> edge = findEdge();
    std::size_t next = 0;
    for (int ring = 0; ring < haloWidth; ++ring) {
      for (const std::size_t end = edge.size(); next < end; ++next) {
        checkpoint(16);
        const Point p = edge[next];
        if (!isHalo(p)) continue;
        verdicts_.at(p) = PixelVerdict::Cleared;
        for (const Point side : fourSides) {
          const Point beside{p.x + side.x, p.y + side.y};
          if (verdicts_.has(beside, PixelVerdict::Faint)) verdicts_.at(edge.emplace_back(beside)) = PixelVerdict::Edge;
        }
      }
    }
    return edge;
  }

  /// Gathers the ink that is connected to `part`. Returns false as soon as that is too large or too strong for a speck.
  bool traceSpeck(std::vector<Point>& part) {
    for (std::size_t next = 0; next < part.size(); ++next) {
      const Point p = part[next];
      if (part.size() > largestSpeck || verdicts_.contrastAt(p) > 8 + (1.5 * tolerance_)) return false;
      for (const Point side : fourSides) {
        const Point beside{p.x + side.x, p.y + side.y};
        if (!verdicts_.isInside(beside) || verdicts_.at(beside) == PixelVerdict::Cleared) continue;
        if (verdicts_.at(beside) == PixelVerdict::Ink) return false;
        if (verdicts_.at(beside) != PixelVerdict::Traced)
          verdicts_.at(part.emplace_back(beside)) = PixelVerdict::Traced;
        else if (std::ranges::find(part, beside) == part.end())
          return false;
      }
    }
    return true;
  }

  void clearSpecks(const std::vector<Point>& edge) {
    std::vector<Point> part;
    for (const Point seed : edge) {
      checkpoint(16);
      if (verdicts_.at(seed) != PixelVerdict::Edge) continue;
      verdicts_.at(seed) = PixelVerdict::Traced;
      part.assign(1, seed);
      if (!traceSpeck(part)) continue;
      for (const Point p : part) verdicts_.at(p) = PixelVerdict::Cleared;
    }
  }

  PixelVerdicts& verdicts_;
  Size size_;
  int tolerance_;
};

}  // namespace

void clearHalosAndSpecks(PixelVerdicts& verdicts, int tolerance) { HaloCleaner(verdicts, tolerance).run(); }

}  // namespace fb
