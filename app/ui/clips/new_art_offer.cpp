#include "ui/clips/new_art_offer.hpp"

#include "base/text.hpp"
#include "editor/file_actions/new_art_actions.hpp"
#include "import/new_files.hpp"
#include "revision/new_drawings.hpp"
#include "ui/clips/offer_card.hpp"

namespace fb {
namespace {

void drawNewDrawings(const Editor& editor, RectF row) {
  for (const Shared<Sheet>& sheet : editor.project().sheets) {
    const BitmapRef pixels = editor.document().pixelsOf(sheet->id);
    if (!pixels) continue;
    for (const Rect drawing : drawingsOnOffer(editor.project(), *sheet)) {
      if (row.w < row.h) return;
      drawBitmapFitted(pixels, intersection(drawing, pixels->bounds()), inset(cutLeft(row, row.h), px(2)));
    }
  }
}

}  // namespace

void drawNewArtOffer(Ui& ui, RectF& area) {
  const std::size_t drawings = countNewDrawings(ui.editor.project());
  const std::vector<Path>& files = ui.editor.session().watch.newFiles();
  if (drawings + files.size() == 0) return;
  const float picturesHeight = drawings > 0 ? px(44) : 0, namesHeight = files.empty() ? 0 : px(22);
  RectF card = inset(cutBottom(area, (2 * controlHeight()) + picturesHeight + namesHeight + px(28)), px(6));
  RectF title = beginOfferCard(ui, card, "newArt.decline");
  const char* ofFiles = drawings > 0 ? "addition" : "new file";
  const char* noun = files.empty() ? "new drawing" : ofFiles;
  drawText(inset(title, px(3)), counted(drawings + files.size(), noun), colour::accent, Align::Left, Host::Font::Bold);
  drawNewDrawings(ui.editor, cutTop(card, picturesHeight));
  if (!files.empty())
    drawText(inset(cutTop(card, namesHeight), px(3)), listFileNames(files), colour::dim, Align::Left,
             Host::Font::Small);
  moveTo(topLeft(cutBottom(card, controlHeight())));
  // While clips are proposed, Enter takes those.
  ui.commandButton("newArt.take", ui.editor.proposal() ? "Add to the clips" : "Add to the clips (Enter)",
                   ButtonStyle::Primary, card.w);
}

}  // namespace fb
