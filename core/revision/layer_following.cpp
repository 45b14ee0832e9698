#include "revision/layer_following.hpp"

#include <numeric>

#include "edits/source_layers.hpp"
#include "model/part_art.hpp"
#include "revision/layer_matching.hpp"

namespace fb {
namespace {

class LayerFollower {
 public:
  LayerFollower(Project& project, const Project& old, const Revision& revision)
      : project_(project),
        old_(old),
        sheet_(revision.after),
        before_(*revision.before.source),
        after_(*sheet_.source),
        places_(matchSourceLayers(before_, after_)) {}

  void run() {
    followLayers();
    std::vector<std::string> added;
    for (int i = 0; i < std::ssize(after_.layers); ++i) {
      if (std::ranges::count(places_, i) == 0) added.push_back(after_.layers[i].name);
    }
    if (areReordered(places_)) reorderStack();
    addSourceLayers(project_, sheet_.id, added);
    followFrameOrders();
    orderNewFramesAsSource(project_, old_);
  }

 private:
  void followLayers() {
    std::vector<Layer>& layers = project_.stack.edit().layers;
    for (auto layer = layers.begin(); layer != layers.end();) {
      std::vector<PartId> emptied;
      for (Part& part : layer->parts) {
        if (!followPart(*layer, part)) emptied.push_back(part.id);
      }
      std::erase_if(layer->parts, [&](const Part& part) { return std::ranges::count(emptied, part.id) > 0; });
      if (std::ranges::count(emptied, layer->worn) > 0) layer->worn = PartId::None;
      layer = !emptied.empty() && layer->parts.empty() ? layers.erase(layer) : layer + 1;
    }
  }

  /// Returns false if the part has lost all its drawings.
  bool followPart(Layer& layer, Part& part) const {
    const auto art = part.art.find(sheet_.id);
    if (art == part.art.end() || !art->second.image.empty()) return true;
    const auto was = std::ranges::find(before_.layers, art->second.sourceLayer, &SourceLayer::name);
    if (was == before_.layers.end()) return true;
    const int place = places_[was - before_.layers.begin()];
    if (place == goneLayer) {
      part.art.erase(art);
      return !part.art.empty() || part.showsSheets;
    }
    const SourceLayer& now = after_.layers[place];
    art->second.sourceLayer = now.name;
    // Another file that shares the part still has the old name.
    if (part.art.size() == 1) {
      if (part.name == was->name && std::ranges::count(layer.parts, now.name, &Part::name) == 0) part.name = now.name;
      if (layer.name == was->name && project_.stack->findLayer(now.name) == nullptr) layer.name = now.name;
    }
    if (now.shown && !was->shown && layer.worn == PartId::None) layer.worn = part.id;
    if (!now.shown && was->shown && layer.worn == part.id) layer.worn = PartId::None;
    return true;
  }

  void reorderStack() {
    std::vector<int> positions(after_.layers.size());
    std::iota(positions.begin(), positions.end(), 0);
    const LayerOrder order = orderLikeSource(*project_.stack, sheet_, positions);
    std::ranges::sort(project_.stack.edit().layers, {},
                      [&](const Layer& layer) { return std::ranges::find(order, layer.id) - order.begin(); });
  }

  /// Returns the old source's order for a cell, in the new source's positions.
  std::vector<int> oldOrderOf(CellKey key) const {
    std::vector<int> order = sourcePositionsOf(*old_.findSheet(sheet_.id), key);
    for (int& position : order) position = places_[position];
    std::erase(order, goneLayer);
    return order;
  }

  /// A frame keeps an order that it was given in Flipbook, until its z-indexes change.
  void followFrameOrders() {
    if (before_.layerOrders.empty() && after_.layerOrders.empty()) return;
    for (std::size_t clip = 0; clip < old_.clips.size(); ++clip) {
      const std::vector<Frame>& oldFrames = old_.clips[clip]->motion.frames;
      const IdIndex<FrameId> known(oldFrames);
      for (std::size_t i = 0; i < project_.clips[clip]->motion.frames.size(); ++i) {
        const Frame& frame = project_.clips[clip]->motion.frames[i];
        const auto was = frame.cell.sheet == sheet_.id ? known.find(frame.id) : std::nullopt;
        if (!was || oldOrderOf(oldFrames[*was].cell.key) == sourcePositionsOf(sheet_, frame.cell.key)) continue;
        LayerOrder order = sourceOrderOf(*project_.stack, sheet_, frame.cell.key);
        project_.clips[clip].edit().motion.frames[i].layerOrder = std::move(order);
      }
    }
  }

  Project& project_;
  const Project& old_;
  const Sheet& sheet_;
  const SourceOutline &before_, &after_;
  std::vector<int> places_;
};

}  // namespace

void followSourceLayers(Project& project, const Project& old, const Revision& revision) {
  // A new layer alone would hide the rest of a file whose layers the user has all removed.
  const auto isSourceLayer = [](const ArtOfPart& each) { return !each.art->sourceLayer.empty(); };
  if (std::ranges::any_of(listPartArt(*old.stack, revision.after.id), isSourceLayer))
    LayerFollower(project, old, revision).run();
}

}  // namespace fb
