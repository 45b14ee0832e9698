#include "editor/actions/direction_actions.hpp"

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"

namespace fb {

void askForDirections(Editor& editor) {
  const Cells cells = editor.selection().cells.empty() ? pickerOf(editor).all() : editor.selection().cells;
  if (linesOf(cells, Lines::Rows).size() < 2 && linesOf(cells, Lines::Columns).size() < 2) {
    editor.showProblem("Pick a block of cells with a row for each direction first.");
    return;
  }
  editor.dialog = DirectionsRequest{cells};
  editor.playback().playing = true;
}

std::vector<Cells> linesOf(const Cells& cells, Lines lines) {
  std::vector<Cells> found;
  std::map<std::pair<SheetId, int>, std::size_t> places;
  for (const CellRef cell : cells) {
    const auto [place, isNew] =
        places.try_emplace({cell.sheet, lines == Lines::Rows ? cell.key.row : cell.key.column}, found.size());
    if (isNew) found.emplace_back();
    found[place->second].push_back(cell);
  }
  return found;
}

std::span<const std::vector<Facing>> commonFacingOrders() {
  using enum Facing;
  static const std::vector<std::vector<Facing>> orders{{Down, Left, Right, Up},
                                                       {Down, Left, Up, Right},
                                                       {Up, Left, Down, Right},
                                                       {Up, Right, Down, Left},
                                                       {Down, Right, Up},
                                                       {Right, Up, Down},
                                                       {Down, DownRight, Right, UpRight, Up},
                                                       {Down, DownLeft, Left, UpLeft, Up, UpRight, Right, DownRight},
                                                       {Right, Left}};
  return orders;
}

std::vector<Facing> likelyFacings(const std::vector<Cells>& lines, const std::vector<Facing>& last) {
  if (!last.empty() && lines.size() % last.size() == 0) return last;
  // The directions of a set are equally long. Some lines may be left over, such as one for dying.
  const auto mismatch = [&](const std::vector<Facing>& order) {
    std::size_t uneven = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) uneven += lines[i].size() != lines[i - (i % order.size())].size();
    return std::tuple(lines.size() < order.size(), uneven, lines.size() % order.size() != 0);
  };
  return *std::ranges::min_element(commonFacingOrders(), {}, mismatch);
}

std::size_t countLeftoverLines(std::size_t lines, std::size_t facings) {
  if (lines >= facings) return lines % facings;
  return lines == 1 ? 1 : 0;
}

void makeDirectionSets(Editor& editor, const std::vector<Cells>& lines, const std::vector<Facing>& facings) {
  const std::size_t inSets = lines.size() - countLeftoverLines(lines.size(), facings.size());
  std::vector<ClipId> made;
  editor.edit("New directions", [&](Project& project) {
    for (std::size_t first = 0; first < inSets; first += facings.size()) {
      std::vector<DirectionCells> directions;
      for (std::size_t i = 0; i < facings.size() && first + i < inSets; ++i)
        directions.push_back({facings[i], lines[first + i]});
      made.push_back(addDirectionSet(project, "action", directions));
    }
    for (const Cells& cells : std::span(lines).subspan(inSets)) made.push_back(addClip(project, "clip", cells));
  });
  editor.preferences.facings = facings;
  editor.view().allDirections = true;
  startNaming(editor, made);
}

void groupClipsByName(Editor& editor) {
  int sets = 0;
  editor.edit("Group directions", [&](Project& project) { sets = groupDirectionsByName(project); });
  if (sets > 0)
    editor.showNotice("Made " + counted(sets, "set") + " of directions.");
  else
    editor.showProblem("No clips are named as directions, such as walk_down and walk_up.");
}

}  // namespace fb
