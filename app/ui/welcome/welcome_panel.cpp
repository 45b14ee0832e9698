#include "ui/welcome/welcome_panel.hpp"

#include <fmt/format.h>

#include "editor/file_actions/open_actions.hpp"
#include "editor/files/samples.hpp"
#include "editor/words/path_words.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

class WelcomePanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    loadSamplesOnce(ui);
    const PointF size{px(940), std::min(px(540), area.h - px(24))};
    RectF page{centre(area).x - (size.x / 2), centre(area).y - (size.y / 2), size.x, size.y};
    drawText(cutTop(page, px(40)), "Flipbook", colour::text, Align::Left, Host::Font::Title);
    drawText(cutTop(page, px(22)), "Turn a sprite sheet into animations that your game plays exactly as you see them.",
             colour::dim);
    cutTop(page, px(20));
    drawRecent(ui, cutRight(page, px(250)));
    cutRight(page, px(28));
    drawSamples(ui, cutBottom(page, px(220)));
    cutBottom(page, px(16));
    drawDropZone(ui, page);
  }

 private:
  void loadSamplesOnce(Ui& ui) {
    if (samples_) return;
    const bool starts = !loading_;
    if (starts) loading_.emplace(std::bind_front(loadSamples, ui.editor.paths().samples));
    if (!loading_->isDone(starts ? ui.editor.progressBarDelay() : Flicks{})) return ui.requestRedraw();
    auto loaded = loading_->take();
    if (!loaded)
      ui.post(
          [error = loaded.error()](Editor& e) { e.showProblem("The samples cannot be shown: " + describe(error)); });
    samples_ = std::move(loaded).value_or(std::vector<Sample>());
  }

  static void drawDropZone(Ui& ui, RectF zone) {
    fillRect(zone, colour::canvas, px(10));
    strokeRect(zone, colour::line, 1, px(10));
    const RectF below = cutBottom(zone, px(58));
    emptyState(zone, icon::image, "Drop a sprite sheet here",
               "An image, a folder of frames, an Aseprite file, an atlas or a project");
    moveTo({centre(below).x - px(60), below.y});
    ui.commandButton("file.open", fmt::format("{}  Open…", icon::folderOpen), ButtonStyle::Primary, px(120));
  }

  /// Makes `box` a card that opens `file`, and says whether the pointer is on it.
  static bool openingCard(Ui& ui, RectF box, const Path& file, ImU32 plate) {
    const IdScope scope(static_cast<int>(box.x + (box.y * 8192)));
    moveTo(topLeft(box));
    if (ImGui::InvisibleButton("card", {box.w, box.h})) ui.post([file](Editor& e) { openFiles(e, {file}); });
    fillRect(box, ImGui::IsItemHovered() ? colour::control : plate, px(8));
    return ImGui::IsItemHovered();
  }

  void drawSamples(Ui& ui, RectF area) const {
    if (!samples_ || samples_->empty()) return;
    drawText(cutTop(area, px(30)), "Or try a sample", colour::dim, Align::Left, Host::Font::Bold);
    const float width = ((area.w + px(12)) / std::max<std::size_t>(3, samples_->size())) - px(12);
    for (const Sample& sample : *samples_) {
      RectF card = cutLeft(area, width);
      cutLeft(area, px(12));
      // Only the card under the pointer is animated, so that the first screen can go idle.
      const bool hovered = openingCard(ui, card, sample.file, colour::popup);
      if (hovered) ui.requestRedraw();
      addLandmark("sample", sample.title, card);
      card = inset(card, px(12));
      drawText(cutBottom(card, px(18)), sample.about, colour::dim, Align::Centre, Host::Font::Small);
      drawText(cutBottom(card, px(24)), sample.title, colour::text, Align::Centre, Host::Font::Bold);
      PosePainter{sample.baked, sample.pixels, sample.parts}.drawThumbnail(
          sample.cover, hovered ? ui.editor.playback().clock() : Flicks{}, card);
    }
  }

  static void drawRecent(Ui& ui, RectF area) {
    drawText(cutTop(area, px(24)), "Recent", colour::dim, Align::Left, Host::Font::Bold);
    const std::vector<Path>& recent = ui.editor.settings().recent;
    if (recent.empty())
      drawText(cutTop(area, px(24)), "What you open will be listed here.", colour::dim, Align::Left, Host::Font::Small);
    for (const Path& file : recent) {
      if (area.h < px(44)) break;
      RectF row = cutTop(area, px(44));
      openingCard(ui, row, file, 0);
      addLandmark("recent", utf8(file.filename()), row);
      tooltip(shownPath(file));
      drawText(cutLeft(row, px(32)), lowerExtension(file) == projectExtension ? icon::film : icon::image, colour::dim,
               Align::Centre);
      row = inset(row, px(4));
      drawText(cutTop(row, px(19)), utf8(file.filename()));
      drawText(row, briefPath(file.parent_path()), colour::dim, Align::Left, Host::Font::Small);
    }
  }

  std::optional<Job<std::vector<Sample>>> loading_;
  std::optional<std::vector<Sample>> samples_;
};

}  // namespace

std::unique_ptr<Panel> makeWelcomePanel() { return std::make_unique<WelcomePanel>(); }

}  // namespace fb
