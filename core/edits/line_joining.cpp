#include "edits/line_joining.hpp"

#include <set>

#include "edits/clip_edits.hpp"
#include "edits/frame_edits.hpp"

namespace fb {
namespace {

/// Inserts a cell of a line after its nearest neighbour before it, or else before the first one after it.
void insertBesideNeighbour(Motion& motion, const std::map<CellRef, int>& places, CellRef cell) {
  std::vector<std::pair<int, int>> shown;  // The place in the line, and the index of the frame.
  for (int i = 0; i < std::ssize(motion.frames); ++i) {
    if (const auto found = places.find(motion.frames[i].cell); found != places.end())
      shown.emplace_back(found->second, i);
  }
  const bool runsBackwards = shown.front().first > shown.back().first && std::ranges::is_sorted(shown, std::greater());
  std::ranges::sort(shown);
  const auto next = std::ranges::lower_bound(shown, std::pair(places.at(cell), 0));
  const bool isFirst = next == shown.begin();
  const int neighbour = (isFirst ? next : next - 1)->second;
  insertCells(motion, neighbour + (isFirst == runsBackwards ? 1 : 0), {&cell, 1});
}

}  // namespace

ClipId joinClipOfLine(Project& project, std::span<const CellRef> line, std::span<const CellRef> added,
                      std::string_view name) {
  std::map<CellRef, int> places;
  for (int i = 0; i < std::ssize(line); ++i) places[line[i]] = i;
  ClipId best = ClipId::None;
  std::size_t most = 0;
  for (const Shared<Clip>& clip : project.clips) {
    std::set<CellRef> shown;
    for (const Frame& frame : clip->motion.frames) {
      if (places.contains(frame.cell)) shown.insert(frame.cell);
    }
    if (shown.size() > most) best = clip->id;
    most = std::max(most, shown.size());
  }
  if (best == ClipId::None) return addClip(project, name, added);
  for (const CellRef cell : added) insertBesideNeighbour(*project.editMotion(best), places, cell);
  return best;
}

}  // namespace fb
