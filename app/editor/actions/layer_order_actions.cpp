#include "editor/actions/layer_order_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/layer_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/words/facing_words.hpp"

namespace fb {
namespace {

struct FrameOnScreen {
  const Clip* clip = nullptr;
  const Frame* frame = nullptr;
};

bool showsPlayedCharacter(const Editor& editor) { return editor.showsPlayground() && editor.playground().machine(); }

FrameOnScreen frameOnScreen(const Editor& editor) {
  if (!showsPlayedCharacter(editor))
    return {editor.clip(), editor.playback().hasClip() ? &shownFrame(editor) : nullptr};
  const flipbook::Player& player = editor.playground().machine()->player();
  if (player.clip() == flipbook::ClipId::None) return {};
  const Clip* clip =
      editor.project().findClip(editor.document().baked().clips[static_cast<std::size_t>(player.clip())]);
  return {clip, &editor.project().motionOf(*clip).frames[player.frame()]};
}

/// Returns another clip that shows the same frames: its original, or a mirrored copy.
const Clip* clipSharingFramesWith(const Project& project, const Clip& clip) {
  const auto shares = [&](const Shared<Clip>& each) { return each->id == clip.mirrorOf || each->mirrorOf == clip.id; };
  const auto found = std::ranges::find_if(project.clips, shares);
  return found == project.clips.end() ? nullptr : &**found;
}

/// A mirrored copy shares its frames, and so their orders. The user is told where that makes a difference.
void explainSharedFrames(Editor& editor, const OrderPlace& place) {
  const Clip* clip = editor.project().findClip(place.clip);
  const Clip* other = clip ? clipSharingFramesWith(editor.project(), *clip) : nullptr;
  if (!other || place.scope == OrderScope::Everywhere || placeOfShownOrder(editor).scope != OrderScope::Frames) return;
  editor.showProblem(
      fmt::format("{} and {} share their frames, and a frame's own order. Unlink the mirrored copy to "
                  "order them apart.",
                  clip->name, other->name));
}

}  // namespace

LayerOrder shownLayerOrder(const Editor& editor) {
  const auto [clip, frame] = frameOnScreen(editor);
  return clip ? layerOrderOf(*editor.project().stack, *clip, frame) : completeOrder(*editor.project().stack, {});
}

OrderPlace placeOfShownOrder(const Editor& editor) {
  const auto [clip, frame] = frameOnScreen(editor);
  if (!clip) return {};
  const OrderScope scope = scopeOfOrder(*editor.project().stack, *clip, frame);
  if (scope != OrderScope::Frames) return {scope, clip->id};
  return {scope, clip->id, showsPlayedCharacter(editor) ? FrameIds{frame->id} : activeFrames(editor)};
}

std::optional<OrderPlace> orderPlaceFor(const Editor& editor, OrderScope scope) {
  if (scope == OrderScope::Everywhere) return OrderPlace{};
  const auto [clip, frame] = frameOnScreen(editor);
  if (!frame || (scope == OrderScope::Facing && clip->set == ClipId::None)) return {};
  if (scope != OrderScope::Frames) return OrderPlace{scope, clip->id};
  const FrameIds& selected = editor.selection().frames();
  return OrderPlace{scope, clip->id, selected.empty() || showsPlayedCharacter(editor) ? FrameIds{frame->id} : selected};
}

OrderPlace chosenOrderPlace(const Editor& editor) {
  return orderPlaceFor(editor, editor.view().layers.scope)
      .or_else([&] { return orderPlaceFor(editor, OrderScope::Clip); })
      .value_or(OrderPlace{});
}

std::string describeOrderPlace(const Project& project, const OrderPlace& place) {
  constexpr std::size_t mostNumbers = 4;
  const Clip* clip = project.findClip(place.clip);
  if (!clip || place.scope == OrderScope::Everywhere) return "everywhere";
  if (place.scope == OrderScope::Facing) return "facing " + lowerAscii(facingTitles[std::to_underlying(clip->facing)]);
  if (place.scope == OrderScope::Clip) return "in " + clip->name;
  if (place.frames.size() > mostNumbers) return fmt::format("on {} frames of {}", place.frames.size(), clip->name);
  std::vector<int> numbers;
  for (const FrameId frame : place.frames)
    numbers.push_back(frameIndex(project.motionOf(*clip), frame).value_or(0) + 1);
  std::ranges::sort(numbers);
  return fmt::format("on frame{} {} of {}", numbers.size() == 1 ? "" : "s", fmt::join(numbers, ", "), clip->name);
}

void chooseOrderScope(Editor& editor, OrderScope scope) {
  editor.view().layers.scope = scope;
  if (scope == OrderScope::Frames && editor.playback().hasClip()) pauseOnActiveFrame(editor);
}

void reorderLayer(Editor& editor, const LayerMove& move) {
  const OrderPlace place = chosenOrderPlace(editor);
  if (place.scope == OrderScope::Frames && editor.playback().hasClip()) pauseOnActiveFrame(editor);
  editor.edit("Reorder layers " + describeOrderPlace(editor.project(), place),
              [&](Project& project) { moveLayer(project, move, place); });
  explainSharedFrames(editor, place);
}

void shiftChosenLayer(Editor& editor, int step) {
  const LayerOrder order = shownLayerOrder(editor);
  const LayerId layer = editor.view().layers.chosen = chosenLayer(editor)->id;
  const auto beside = (std::ranges::find(order, layer) - order.begin()) + step;
  if (beside >= 0 && beside < std::ssize(order))
    reorderLayer(editor, layerMoveIn(order, layer, order[beside], step > 0));
}

void resetOrderAt(Editor& editor, const OrderPlace& place) {
  editor.edit("Reset the order " + describeOrderPlace(editor.project(), place),
              [&](Project& project) { resetLayerOrder(project, place); });
}

void goToOrderPlace(Editor& editor, const OrderPlace& place) {
  if (editor.view().workspace != WorkspaceId::Animate) showWorkspace(editor, WorkspaceId::Animate);
  selectClip(editor, place.clip);
  editor.view().allDirections = false;
  if (place.scope == OrderScope::Frames) selectFrames(editor, place.frames);
  chooseOrderScope(editor, place.scope);
}

}  // namespace fb
