#include "import/aseprite/layers.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <numeric>
#include <set>

#include "base/cancellation.hpp"
#include "import/source/distinct_names.hpp"
#include "platform/files.hpp"

namespace fb::ase {
namespace {

/// Lists all `count` layers. Those that are not in `drawn` keep their places.
std::vector<int> orderOfAllLayers(const std::vector<int>& drawn, std::size_t count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  const std::set<int> places(drawn.begin(), drawn.end());
  std::set<int> placed;
  for (auto place = places.begin(); const int layer : drawn) {
    if (placed.insert(layer).second) order[*place++] = layer;
  }
  return order;
}

}  // namespace

Result<LayeredFile> LayeredFile::read(const Path& file) {
  auto bytes = readFile(file);
  if (!bytes) return std::unexpected(bytes.error());
  auto parsed = parse(std::move(*bytes));
  if (!parsed) return fail(file, parsed.error());
  return parsed;
}

Result<LayeredFile> LayeredFile::parse(std::string bytes) {
  LayeredFile file;
  file.bytes_ = std::make_unique<const std::string>(std::move(bytes));
  auto document = ase::parse(*file.bytes_);
  if (!document) return std::unexpected(document.error());
  file.document_ = std::move(*document);
  DistinctNames names;
  for (const Layer& layer : file.document_.layers) {
    checkpoint(64);
    if (layer.parent != noParent || layer.reference) {
      file.topOf_.push_back(layer.parent == noParent ? noTop : file.topOf_[layer.parent]);
      continue;
    }
    file.tops_.push_back(static_cast<int>(file.topOf_.size()));
    file.topOf_.push_back(static_cast<int>(file.names_.size()));
    file.names_.push_back(names.claim(trimmed(layer.name).empty() ? "" : layer.name, "layer"));
  }
  return file;
}

void LayeredFile::showOnly(int top) {
  for (std::size_t i = 0; i < topOf_.size(); ++i) {
    Layer& layer = document_.layers[i];
    layer.shown = layer.parent == noParent ? topOf_[i] != noTop && (top == noTop || topOf_[i] == top)
                                           : layer.visible && !layer.reference && document_.layers[layer.parent].shown;
  }
}

std::vector<std::uint64_t> LayeredFile::layerHashes() const {
  std::vector<std::uint64_t> hashes(tops_.size());
  std::map<const char*, std::uint64_t> rasters;  // Thousands of linked cels may share one.
  for (const Frame& frame : document_.frames) {
    for (const auto& [layer, cel] : frame.cels) {
      if (!document_.layers[layer].shown) continue;
      const std::string_view data = cel.raster.data;
      const auto [raster, isNew] = rasters.try_emplace(data.data());
      checkpoint(isNew ? 64 + data.size() : 64);
      if (isNew) raster->second = XXH3_64bits(data.data(), data.size());
      const std::array place{cel.at.x, cel.at.y, cel.opacity, document_.layers[layer].opacity};
      std::uint64_t& hash = hashes[topOf_[layer]];
      hash = XXH3_64bits_withSeed(place.data(), sizeof place, hash + raster->second);
    }
  }
  return hashes;
}

std::vector<int> LayeredFile::layersDrawnIn(const Frame& frame) const {
  std::vector<int> drawn;
  const DrawingOrder order = drawingOrder(document_, frame);
  for (const int layer : order.at(noParent)) {
    if (drawn.empty() || drawn.back() != topOf_[layer]) drawn.push_back(topOf_[layer]);
  }
  return drawn;
}

void LayeredFile::noteBlendModes(std::vector<std::string>& notes) const {
  std::set<int> blending;
  for (std::size_t i = 0; i < topOf_.size(); ++i) {
    const Layer& layer = document_.layers[i];
    const bool reachesOtherLayers = document_.blendsGroups ? layer.parent == noParent : !layer.group;
    if (layer.shown && layer.blend != Blend::Normal && reachesOtherLayers) blending.insert(topOf_[i]);
  }
  for (const int top : blending) {
    notes.push_back(fmt::format(
        "layer \"{}\" has a blend mode, which cannot be kept apart: it is drawn as normal over the layers behind it",
        names_[top]));
  }
}

Result<std::vector<std::string>> LayeredFile::describeLayers(SourceOutline& outline) {
  if (std::ssize(tops_) > flipbook::limits::layers) {
    return fail(fmt::format("has {} layers, but a character has at most {}: put some into groups", tops_.size(),
                            flipbook::limits::layers));
  }
  showOnly(noTop);
  if (const auto within = checkWork(document_); !within) return std::unexpected(within.error());
  outline.layers.clear();
  outline.layerOrders.clear();
  const std::vector<std::uint64_t> hashes = layerHashes();
  for (std::size_t i = 0; i < tops_.size(); ++i)
    outline.layers.push_back({names_[i], document_.layers[tops_[i]].visible, hashes[i]});

  std::vector<std::string> notes;
  noteBlendModes(notes);
  std::optional<int> splitIn;
  for (int number = 0; number < std::ssize(document_.frames); ++number) {
    const std::vector<int> drawn = layersDrawnIn(document_.frames[number]);
    if (!splitIn && std::set(drawn.begin(), drawn.end()).size() < drawn.size()) splitIn = number;
    if (std::vector<int> order = orderOfAllLayers(drawn, tops_.size()); !std::ranges::is_sorted(order))
      outline.layerOrders[number] = std::move(order);
  }
  if (splitIn) {
    notes.push_back(fmt::format(
        "in frame {}, a z-index puts a layer between those of a group, which is drawn in one piece", *splitIn + 1));
  }
  return notes;
}

Result<Bitmap> LayeredFile::paint(std::string_view name) {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) return fail(fmt::format("has no layer \"{}\"", name));
  showOnly(static_cast<int>(found - names_.begin()));
  auto source = startSource(std::vector(document_.frames.size(), document_.size));
  if (!source) return std::unexpected(source.error());
  auto done = checkWork(document_);
  if (done) done = layOutSource(*source);
  if (done) done = paintFrames(document_, *source);
  if (!done) return std::unexpected(done.error());
  return std::move(source->pixels);
}

}  // namespace fb::ase
