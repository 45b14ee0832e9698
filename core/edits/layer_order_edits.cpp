#include "edits/layer_order_edits.hpp"

namespace fb {
namespace {

/// Moves the layer no further than it must, so that an order keeps what else is special about it.
LayerOrder afterLayerMove(LayerOrder order, const LayerMove& move) {
  if (!move.toFront) std::ranges::reverse(order);
  const auto from = std::ranges::find(order, move.layer);
  const auto isToPass = [&](LayerId id) { return id != move.layer && std::ranges::count(move.past, id) > 0; };
  const auto to = std::find_if(order.rbegin(), order.rend(), isToPass).base();
  if (from < to) std::rotate(from, from + 1, to);
  if (!move.toFront) std::ranges::reverse(order);
  return order;
}

bool facesThatWay(const Clip& clip, Facing facing) { return clip.set != ClipId::None && clip.facing == facing; }
bool hasOwnOrder(const Frame& frame) { return !frame.layerOrder.empty(); }

/// Returns the clips that show the frames of `owner`: itself, and its mirrored copies.
std::vector<const Clip*> clipsShowingFramesOf(const Project& project, ClipId owner) {
  std::vector<const Clip*> clips;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->id == owner || clip->mirrorOf == owner) clips.push_back(&*clip);
  }
  return clips;
}

/// Changes the orders that the clips for which `isWithin` holds have, and those of frames that only they show.
void changeOrdersOfClips(Project& project, const std::function<bool(const Clip&)>& isWithin,
                         const std::function<void(LayerOrder&)>& change) {
  for (Shared<Clip>& clip : project.clips) {
    if (!isWithin(*clip)) continue;
    if (!clip->layerOrder.empty()) change(clip.edit().layerOrder);
    if (std::ranges::none_of(clip->motion.frames, hasOwnOrder)) continue;
    if (!std::ranges::all_of(clipsShowingFramesOf(project, clip->id),
                             [&](const Clip* each) { return isWithin(*each); }))
      continue;
    for (Frame& frame : clip.edit().motion.frames) {
      if (hasOwnOrder(frame)) change(frame.layerOrder);
    }
  }
}

void changeFramesAt(Project& project, const OrderPlace& place, const std::function<void(Frame&)>& change) {
  const IdIndex<FrameId> chosen(place.frames);
  for (Frame& frame : project.editMotion(place.clip)->frames) {
    if (chosen.find(frame.id)) change(frame);
  }
}

void moveLayerEverywhere(Project& project, const LayerMove& move) {
  const LayerStack before = *project.stack;
  changeOwnOrders(project, [&](LayerOrder& order) { order = afterLayerMove(completeOrder(before, order), move); });
  std::ranges::transform(afterLayerMove(completeOrder(before, {}), move), project.stack.edit().layers.begin(),
                         [&](LayerId id) { return *before.findLayer(id); });
}

void dropNeedlessFrameOrders(Project& project, Shared<Clip>& clip) {
  std::vector<LayerOrder> wider;
  for (const Clip* each : clipsShowingFramesOf(project, clip->id))
    wider.push_back(layerOrderOf(*project.stack, *each, nullptr));
  for (std::size_t i = 0; i < clip->motion.frames.size(); ++i) {
    if (!hasOwnOrder(clip->motion.frames[i])) continue;
    const LayerOrder own = completeOrder(*project.stack, clip->motion.frames[i].layerOrder);
    if (std::ranges::count(wider, own) == std::ssize(wider)) clip.edit().motion.frames[i].layerOrder.clear();
  }
}

}  // namespace

LayerMove layerMoveIn(const LayerOrder& shown, LayerId layer, LayerId neighbour, bool inFront) {
  const auto from = std::ranges::find(shown, layer);
  const auto beside = std::ranges::find(shown, neighbour);
  if (from == shown.end() || beside == shown.end()) return {layer};
  const auto gap = inFront ? beside + 1 : beside;
  if (gap == from || gap == from + 1) return {layer};
  if (gap == shown.begin() || gap == shown.end()) return {layer, gap > from, shown};
  return gap > from ? LayerMove{layer, true, {from + 1, gap}} : LayerMove{layer, false, {gap, from}};
}

void moveLayer(Project& project, const LayerMove& move, const OrderPlace& place) {
  const Clip* found = project.findClip(place.clip);
  if (move.past.empty() || (found == nullptr && place.scope != OrderScope::Everywhere)) return;
  const Clip clip = found != nullptr ? *found : Clip{};
  const auto makeMove = [&](LayerOrder& order) { order = afterLayerMove(completeOrder(*project.stack, order), move); };
  switch (place.scope) {
    case OrderScope::Everywhere: moveLayerEverywhere(project, move); break;
    case OrderScope::Facing:
      if (clip.set == ClipId::None) return;
      makeMove(project.stack.edit().facingOrders[clip.facing]);
      changeOrdersOfClips(project, [&](const Clip& each) { return facesThatWay(each, clip.facing); }, makeMove);
      break;
    case OrderScope::Clip:
      project.editClip(clip.id)->layerOrder = layerOrderOf(*project.stack, clip, nullptr);
      changeOrdersOfClips(project, [&](const Clip& each) { return each.id == clip.id; }, makeMove);
      break;
    case OrderScope::Frames:
      changeFramesAt(project, place, [&](Frame& frame) {
        frame.layerOrder = afterLayerMove(layerOrderOf(*project.stack, clip, &frame), move);
      });
      break;
  }
  dropNeedlessOrders(project);
}

OrderScope scopeOfOrder(const LayerStack& stack, const Clip& clip, const Frame* frame) {
  if (frame != nullptr && hasOwnOrder(*frame)) return OrderScope::Frames;
  if (!clip.layerOrder.empty()) return OrderScope::Clip;
  return clip.set != ClipId::None && stack.facingOrders.contains(clip.facing) ? OrderScope::Facing
                                                                              : OrderScope::Everywhere;
}

void resetLayerOrder(Project& project, const OrderPlace& place) {
  const Clip* clip = project.findClip(place.clip);
  if (clip == nullptr && place.scope != OrderScope::Everywhere) return;
  switch (place.scope) {
    case OrderScope::Everywhere:
      changeOwnOrders(project, [](LayerOrder& order) { order.clear(); });
      project.stack.edit().facingOrders.clear();
      break;
    case OrderScope::Facing: project.stack.edit().facingOrders.erase(clip->facing); break;
    case OrderScope::Clip: project.editClip(place.clip)->layerOrder.clear(); break;
    case OrderScope::Frames: changeFramesAt(project, place, [](Frame& frame) { frame.layerOrder.clear(); }); break;
  }
}

std::vector<OrderPlace> placesWithOwnOrder(const Project& project) {
  std::vector<OrderPlace> places;
  for (const auto& entry : project.stack->facingOrders) {
    const auto clip =
        std::ranges::find_if(project.clips, [&](const auto& each) { return facesThatWay(*each, entry.first); });
    if (clip != project.clips.end()) places.push_back({OrderScope::Facing, (*clip)->id});
  }
  for (const Shared<Clip>& clip : project.clips) {
    if (!clip->layerOrder.empty()) places.push_back({OrderScope::Clip, clip->id});
    FrameIds frames;
    for (const Frame& frame : clip->motion.frames) {
      if (hasOwnOrder(frame)) frames.push_back(frame.id);
    }
    if (!frames.empty()) places.push_back({OrderScope::Frames, clip->id, std::move(frames)});
  }
  return places;
}

void changeOwnOrders(Project& project, const std::function<void(LayerOrder&)>& change) {
  for (auto& [facing, order] : project.stack.edit().facingOrders) change(order);
  changeOrdersOfClips(project, [](const Clip&) { return true; }, change);
}

void dropNeedlessOrders(Project& project) {
  const LayerOrder usual = completeOrder(*project.stack, {});
  const auto isUsual = [&](const auto& entry) { return completeOrder(*project.stack, entry.second) == usual; };
  if (std::ranges::any_of(project.stack->facingOrders, isUsual))
    std::erase_if(project.stack.edit().facingOrders, isUsual);
  for (Shared<Clip>& clip : project.clips) {
    if (clip->layerOrder.empty()) continue;
    const LayerOrder wider = layerOrderOf(*project.stack, {.set = clip->set, .facing = clip->facing}, nullptr);
    if (completeOrder(*project.stack, clip->layerOrder) == wider) clip.edit().layerOrder.clear();
  }
  for (Shared<Clip>& clip : project.clips) {
    if (std::ranges::any_of(clip->motion.frames, hasOwnOrder)) dropNeedlessFrameOrders(project, clip);
  }
}

}  // namespace fb
