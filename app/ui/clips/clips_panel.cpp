#include "ui/clips/clips_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "ui/clips/caption_picture.hpp"
#include "ui/clips/mark_offer_card.hpp"
#include "ui/clips/new_art_offer.hpp"
#include "ui/clips/proposal_list.hpp"
#include "ui/panel/drag_payloads.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

std::string clipSummary(const Project& project, const Clip& clip) {
  if (const Clip* original = project.findClip(clip.mirrorOf)) return fmt::format("{} {}", icon::link, original->name);
  const Motion& motion = clip.motion;
  const std::string times = motion.repeat == 1 ? "once" : fmt::format("{}×", motion.repeat);
  if (clip.set != ClipId::None) {
    return fmt::format("{} {} × {} · {}", icon::directions, directionsOf(project, clip).size(), motion.frames.size(),
                       motion.repeat == 0 ? "loop" : times);
  }
  return fmt::format("{} · {}", counted(motion.frames.size(), "frame"), motion.repeat == 0 ? "loop" : times);
}

class ClipsPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const Project& project = ui.editor.project();
    panelHeader(area, "Clips");
    alignRight((2 * controlHeight()) + px(2));
    selectAllButton(ui);
    ImGui::SameLine(0, px(2));
    ui.commandIcon("clip.new", icon::plus);
    drawNewArtOffer(ui, area);
    drawMarkOffer(ui, area);
    if (const auto& proposal = ui.editor.proposal()) {
      drawProposal(ui, *proposal, project.clips.empty() ? area : cutBottom(area, std::round(area.h * 0.6F)));
      if (project.clips.empty()) return;
    }
    if (project.clips.empty()) {
      emptyState(area, icon::film, "No clips yet", "Click cells in the sheet,\nthen press N.");
      return;
    }
    drawFilter(ui, area);
    const std::vector<const Clip*> clips = matchingClips(project);
    if (clips.empty()) emptyState(area, icon::search, "No clip matches", "Change the filter above.");

    beginScrolling("list", area, px(6, 0));
    scrollToSelection(ui, clips);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(6), 0));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(clips.size()), rowHeight());
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        drawRow(ui, *clips[i], std::cmp_less(i + 1, clips.size()) ? clips[i + 1]->id : ClipId::None);
      }
    }
    ImGui::PopStyleVar();
    drawMenu(ui);
    ImGui::EndChild();
  }

 private:
  static float rowHeight() { return px(46); }

  /// It selects what the filter lets through.
  void selectAllButton(Ui& ui) const {
    const Command& all = command("select.clips");
    ImGui::BeginDisabled(!all.isEnabled(ui.editor));
    if (iconButton(icon::selectAll, filter_.empty() ? all.title : "Select the matching clips", ButtonStyle::Quiet,
                   filter_.empty() ? shortcutName(all.shortcut) : ""))
      ui.post([clips = matchingIds(ui.editor.project())](Editor& e) { selectClips(e, clips); });
    ImGui::EndDisabled();
  }

  void drawFilter(Ui& ui, RectF& area) {
    // A clip that is being named must not be hidden by the filter.
    if (ui.editor.view().renaming != ClipId::None && ui.editor.view().renaming != focused_) filter_.clear();
    const RectF row = cutTop(area, controlHeight() + px(6));
    moveTo({row.x + px(8), row.y});
    filter_ = textField({.id = "filter", .hint = "Filter", .width = row.w - px(16)}, filter_).text;
  }

  std::vector<const Clip*> matchingClips(const Project& project) const {
    const std::string wanted = lowerAscii(filter_);
    std::vector<const Clip*> clips;
    for (const Shared<Clip>& clip : project.clips) {
      if (isListed(*clip) && (wanted.empty() || lowerAscii(listedName(*clip)).contains(wanted)))
        clips.push_back(&*clip);
    }
    return clips;
  }

  std::vector<ClipId> matchingIds(const Project& project) const {
    std::vector<ClipId> ids;
    for (const Clip* clip : matchingClips(project)) ids.push_back(clip->id);
    return ids;
  }

  /// The right button keeps a selection that the row is part of, so that its menu acts on all of it.
  void pressRow(Ui& ui, ClipId id, bool selected) const {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMouseClicked(1) && selected && ui.editor.selection().is<ClipSelected>()) return;
    ui.post([id, listed = matchingIds(ui.editor.project()), shift = io.KeyShift, ctrl = io.KeyCtrl](Editor& e) {
      clickClip(e, listed, id, shift, ctrl);
    });
  }

  void scrollToSelection(const Ui& ui, const std::vector<const Clip*>& clips) {
    const bool startsNaming = ui.editor.view().renaming != ClipId::None && ui.editor.view().renaming != focused_;
    const bool isOther = std::exchange(shown_, selectedListEntry(ui.editor)) != selectedListEntry(ui.editor);
    // A card may have come to cover the row.
    const bool hasShrunk = std::exchange(listHeight_, ImGui::GetWindowHeight()) > ImGui::GetWindowHeight();
    if (!isOther && !startsNaming && (!hasShrunk || shown_ == ClipId::None)) return;
    const float top = (std::ranges::find(clips, shown_, &Clip::id) - clips.begin()) * rowHeight();
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + rowHeight() - ImGui::GetWindowHeight())));
  }

  void drawRow(Ui& ui, const Clip& clip, ClipId next) {
    const Editor& editor = ui.editor;
    const IdScope scope(clip.id);
    const ClipId id = clip.id;
    const RectF whole{freeArea().x, freeArea().y, freeWidth(), rowHeight()};
    const bool shown = id == selectedListEntry(editor);
    const bool selected = shown || std::ranges::count(editor.selection().clips(), id) > 0;
    const std::string name = listedName(clip);
    const bool hovered = hitArea("row", whole);
    addLandmark("clip", name, whole);
    RectF row = inset(whole, px(1));
    if (selected || ImGui::IsItemHovered()) fillRect(row, selected ? colour::accentWash : colour::popup, px(6));
    if (shown && editor.selection().hasSeveralClips()) strokeRect(row, colour::accent, px(1), px(6));
    if (selected) addLandmark("selected clip", name, whole);
    if (ImGui::IsItemActivated()) pressRow(ui, id, selected);
    const bool extends = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    if (hovered && ImGui::IsMouseDoubleClicked(0) && !extends) ui.run("clip.rename");
    wantsMenu_ = wantsMenu_ || ImGui::IsItemClicked(1);
    if (textWidth(name) > row.w - px(54)) tooltip(name);
    dragAndDrop(ui, clip, next, whole);

    const RectF thumbnail = inset(cutLeft(row, row.h), px(2));
    fillRect(thumbnail, colour::canvas, px(5));
    ui.painter().drawThumbnail(editor.document().baked().find(id), editor.playback().clock(), inset(thumbnail, px(1)));
    row = inset(row, px(4));
    if (editor.view().renaming == id) {
      drawNameField(ui, clip, row);
    } else {
      drawText(cutTop(row, px(19)), name, colour::text, Align::Left, selected ? Host::Font::Bold : Host::Font::Body);
      drawText(row, clipSummary(editor.project(), clip), colour::dim, Align::Left, Host::Font::Small);
    }
    if (editor.view().renaming == ClipId::None) focused_ = ClipId::None;
    moveTo(topLeft(whole));
    ImGui::Dummy({whole.w, whole.h});
  }

  void drawNameField(Ui& ui, const Clip& clip, RectF row) {
    moveTo({row.x, row.y + ((row.h - controlHeight()) / 2)});
    const bool isNew = std::exchange(focused_, clip.id) != clip.id;
    const TextOutcome name =
        textField({.id = "rename", .width = row.w, .takeFocus = isNew, .catchTab = true}, listedName(clip));
    drawCaptionBeside(ui, ui.editor.project().motionOf(clip).frames, row);
    if (!name.ended) return;
    ui.post([id = clip.id, name, step = ImGui::GetIO().KeyShift ? -1 : 1](Editor& e) {
      setClipName(e, id, name.text);
      if (name.tabbed) renameNeighbour(e, step);
    });
  }

  static void dragAndDrop(Ui& ui, const Clip& clip, ClipId next, RectF row) {
    if (const auto drop = reorderByDragging(clipPayload, std::to_underlying(clip.id), listedName(clip), row)) {
      ui.edit("Reorder clips", [moved = static_cast<ClipId>(drop->id), before = drop->above ? clip.id : next](
                                   Project& project) { moveClip(project, moved, before); });
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (ImGui::AcceptDragDropPayload(cellsPayload)) {
      ui.post([id = clip.id](Editor& e) { selectClip(e, id); });
      ui.run("clip.append");
    }
    ImGui::EndDragDropTarget();
  }

  void drawMenu(Ui& ui) {
    if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("menu");
    if (!ImGui::BeginPopup("menu")) return;
    for (const char* id : {"clip.rename", "clip.duplicate", "clip.mirroredCopy", "clip.unlink", "frames.paste",
                           "select.clips", "clip.delete"}) {
      ui.commandItem(id);
    }
    ImGui::EndPopup();
  }

  std::string filter_;
  ClipId shown_ = ClipId::None;
  ClipId focused_ = ClipId::None;
  float listHeight_ = 0;
  bool wantsMenu_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeClipsPanel() { return std::make_unique<ClipsPanel>(); }

}  // namespace fb
