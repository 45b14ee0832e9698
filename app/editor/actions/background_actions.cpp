#include "editor/actions/background_actions.hpp"

#include <fmt/format.h>

#include "editor/actions/slicing_actions.hpp"
#include "edits/cell_edits.hpp"
#include "import/sheet_loading.hpp"
#include "revision/revision.hpp"

namespace fb {

void setBackgroundColour(Editor& editor, const std::optional<Background>& background) {
  const bool unused = propose(editor.document(), editor.selection().sheet, Lines::Rows).has_value();
  editor.view().tool = SheetTool::Pick;
  Sheet changed = *editor.sheet();
  changed.background = background;
  const bool wouldDetect = unused && background && !hasFixedCells(changed);
  const bool detects = wouldDetect && !mayBeCutByHand(editor);
  if (wouldDetect && !detects) editor.showNotice("Your cells stay as they are. Shift+D detects them again.");
  editor.runJob("Reading " + sheetName(changed), [changed, detects](const Progress& progress) -> Action {
    const double loadingShare = detects ? 0.5 : 1;
    const auto pixels = loadSheetPixels(changed, progressPart(progress, 0, loadingShare));
    if (!pixels) return errorAction("Could not read the image again", pixels.error());
    const Detection detection =
        detects ? detectCells(**pixels, sheetName(changed), progressPart(progress, loadingShare, 1)) : Detection();
    return [=](Editor& e) {
      if (detects) e.session().detections[changed.id] = detection;
      const auto change = [&](Project& project) {
        project.editSheet(changed.id)->background = changed.background;
        if (detects) applySlicing(project, changed.id, detection.slicings.front(), **pixels);
      };
      e.edit("Change background colour", change, {{changed.id, *pixels}});
    };
  });
}

void addBackgroundColour(Editor& editor, Rgba colour) {
  Background background = editor.sheet()->background.value_or(Background(std::vector<Rgba>()));
  if (std::ranges::find(background.colours, colour) != background.colours.end()) {
    editor.showProblem(
        "That colour is cleared already, except where it seems to be part of a drawing. To clear it "
        "everywhere, turn off Clean edges and Chequers.");
    return;
  }
  background.colours.push_back(colour);
  if (std::ssize(background.colours) > Background::maxColours)
    editor.showProblem(
        fmt::format("A sheet can have {} background colours. Try a tolerance instead.", Background::maxColours));
  else
    setBackgroundColour(editor, background);
}

void removeBackgroundColour(Editor& editor, std::size_t index) {
  std::optional<Background> background = editor.sheet()->background;
  if (!background || index >= background->colours.size()) return;
  background->colours.erase(background->colours.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < 2) background->chequered = false;
  if (background->colours.empty()) {
    background->tolerance = 0;
    background->cleanEdges = false;
    if (background->faintAlpha == 0) background.reset();
  }
  setBackgroundColour(editor, background);
}

}  // namespace fb
