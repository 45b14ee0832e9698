#include "export/loading/layer_loading.hpp"

#include <numeric>

#include "base/cancellation.hpp"
#include "export/loading/job_images.hpp"
#include "export/loading/part_images.hpp"
#include "export/packing/cell_layout.hpp"
#include "import/layered_sources.hpp"

namespace fb {
namespace {

/// What a cell shows, trimmed. It has no variants if the cell is blank.
struct CellDrawing {
  SkinVariants variants;
  Rect ink;

  bool operator==(const CellDrawing& other) const {
    const auto same = [](const BitmapRef& a, const BitmapRef& b) { return a == b || hasSamePixels(*a, *b); };
    return ink == other.ink && std::ranges::equal(variants, other.variants, same);
  }
};

CellDrawing drawingOfCell(const TrimmedCells& cells, std::size_t cell) {
  const auto [drawing, ink] = cells.cells[cell];
  return isEmpty(ink) ? CellDrawing{} : CellDrawing{cells.drawings[drawing], ink};
}

CellDrawing drawingIn(const SkinVariants& picture, Rect rect) {
  const AtlasCell cell{&picture, rect};
  return drawingOfCell(trimCells({&cell, 1}), 0);
}

/// A cell is a sprite that the job had at the start. Frames that show it in several layer orders may need a sprite for
/// each; those are its looks.
class LayerLoader {
 public:
  LayerLoader(ExportJob& job, const Project& project, bool keepsLayers, Scaler* scaler)
      : job_(job),
        stack_(*project.stack),
        keepsLayers_(keepsLayers),
        isScaled_(scaler != nullptr),
        parts_(job, project, scaler),
        cells_(job.descriptor.sprites),
        cellsOfSheet_(spritesOfEachImage(job.descriptor)),
        lookOfOrder_(cells_.size()) {
    for (const flipbook::Clip& clip : job.descriptor.clips) {
      for (const flipbook::Frame& frame : clip.frames) lookOfOrder_[frame.sprite].emplace(frame.layerOrder, -1);
    }
  }

  Result<> load() {
    for (std::size_t sheet = 0; sheet < cellsOfSheet_.size(); ++sheet) {
      const auto stage = ProgressStage::step(sheet, cellsOfSheet_.size());
      const auto outfit = loadParts(sheet);
      if (!outfit) return std::unexpected(outfit.error());
      addLooks(sheet, *outfit);
    }
    listSprites();
    keepUsedImages(job_);
    return {};
  }

 private:
  /// The drawings of a part on one sheet. Both lists follow that sheet's cells.
  struct WornPart {
    TrimmedCells drawings;
    std::vector<flipbook::Sprite> sprites;  ///< Empty unless the layers are kept.
  };
  using Outfit = std::map<int, WornPart>;  ///< Indexed by layer.

  struct Look {
    std::size_t cell = 0;
    flipbook::Sprite sprite;
  };
  /// A look that no part's image holds.
  struct OwnLook {
    std::size_t look = 0;
    CellDrawing drawing;
  };

  /// Only one part's whole picture is in memory at a time.
  Result<Outfit> loadParts(std::size_t sheet) {
    std::vector<flipbook::Sprite> cells;
    for (const std::size_t cell : cellsOfSheet_[sheet]) cells.push_back(cells_[cell]);
    PartReader reader(job_.sheets[sheet], job_.variants[sheet].front());
    Outfit outfit;
    for (int index = 0; index < std::ssize(stack_.layers); ++index) {
      const auto stage = ProgressStage::step(index, stack_.layers.size() + 1);
      const Layer& layer = stack_.layers[index];
      for (std::size_t done = 0; const Part& part : layer.parts) {
        const auto ofPart = ProgressStage::step(done++, layer.parts.size());
        if (!keepsLayers_ && part.id != layer.worn) continue;
        auto picture = parts_.read(reader, part, sheet, cells);
        if (!picture) return std::unexpected(picture.error());
        if (picture->variants.empty()) continue;
        auto sprites = keepsLayers_ ? parts_.store(layer, part, *picture, cells) : std::vector<flipbook::Sprite>();
        for (std::size_t i = 0; i < sprites.size(); ++i) {
          if (!isEmpty(sprites[i].rect)) spritesOfPart_[part.id][cellsOfSheet_[sheet][i]] = sprites[i];
        }
        if (part.id == layer.worn) outfit[index] = {std::move(picture->drawings), std::move(sprites)};
      }
    }
    return outfit;
  }

  CellDrawing flattened(const Outfit& outfit, std::size_t place, Size size, int order, bool isAseprite) const {
    std::vector<int> layers(stack_.layers.size());
    std::iota(layers.begin(), layers.end(), 0);
    std::vector<PlacedDrawing> drawings;
    for (const int layer : order < 0 ? layers : job_.descriptor.layerOrders[order]) {
      const auto worn = outfit.find(layer);
      if (worn == outfit.end()) continue;
      const auto [drawing, ink] = worn->second.drawings.cells[place];
      if (!isEmpty(ink)) drawings.push_back({&worn->second.drawings.drawings[drawing], {ink.x, ink.y}});
    }
    if (drawings.empty()) return {};
    const auto draw = isAseprite ? drawOverLikeAseprite : drawOver;
    return drawingIn(drawTogether(drawings, size, job_.descriptor.skins.size(), draw), {0, 0, size.w, size.h});
  }

  /// Returns a sprite that shows the drawing without an image of its own, if there is one.
  std::optional<flipbook::Sprite> storedSprite(const Outfit& outfit, std::size_t place, Size size,
                                               const CellDrawing& drawing) const {
    if (!keepsLayers_) return std::nullopt;
    if (drawing.variants.empty()) return flipbook::Sprite{.size = size};
    for (const auto& [layer, worn] : outfit) {
      if (drawingOfCell(worn.drawings, place) == drawing) return worn.sprites[place];
    }
    return std::nullopt;
  }

  void addLooks(std::size_t sheet, const Outfit& outfit) {
    std::vector<OwnLook> own;
    for (std::size_t place = 0; place < cellsOfSheet_[sheet].size(); ++place) {
      const std::size_t cell = cellsOfSheet_[sheet][place], firstLook = looks_.size();
      std::vector<CellDrawing> seen;
      for (auto& [order, look] : lookOfOrder_[cell]) {
        const CellDrawing drawing =
            flattened(outfit, place, cells_[cell].size, order, !job_.sheets[sheet].source->layers.empty());
        const auto known = std::ranges::find(seen, drawing);
        look = static_cast<int>(firstLook + (known - seen.begin()));
        if (known != seen.end()) continue;
        seen.push_back(drawing);
        const auto stored = storedSprite(outfit, place, cells_[cell].size, drawing);
        if (!stored) own.push_back({looks_.size(), drawing});
        looks_.push_back({cell, stored.value_or(cells_[cell])});
      }
    }
    const auto isInSheet = [&](const OwnLook& each) {
      return drawingIn(job_.variants[sheet], looks_[each.look].sprite.rect) == each.drawing;
    };
    if (!own.empty() && (isScaled_ || !std::ranges::all_of(own, isInSheet))) addOutfitImage(sheet, own);
  }

  void addOutfitImage(std::size_t sheet, std::span<const OwnLook> own) {
    std::vector<Rect> wanted;
    for (const OwnLook& each : own) wanted.push_back(looks_[each.look].sprite.rect);
    const CellLayout layout = layOutInPlace(wanted, job_.descriptor.images[sheet].size);
    std::vector<PlacedDrawing> drawings;
    for (std::size_t i = 0; i < own.size(); ++i) {
      const auto& [variants, ink] = own[i].drawing;
      if (!variants.empty()) drawings.push_back({&variants, {layout.cells[i].x + ink.x, layout.cells[i].y + ink.y}});
    }
    const int image =
        addDrawnImage(job_, sheet, layout.size, drawTogether(drawings, layout.size, job_.descriptor.skins.size()),
                      {imageLabel(job_, sheet, "outfit")});
    for (std::size_t i = 0; i < own.size(); ++i) {
      looks_[own[i].look].sprite.image = image;
      looks_[own[i].look].sprite.rect = layout.cells[i];
    }
  }

  /// The sprites of frames come first, since each part has a list as long as theirs.
  void listSprites() {
    flipbook::Descriptor& descriptor = job_.descriptor;
    descriptor.sprites.clear();
    for (const Look& look : looks_) descriptor.sprites.push_back(look.sprite);
    for (flipbook::Clip& clip : descriptor.clips) {
      for (flipbook::Frame& frame : clip.frames) {
        frame.sprite = lookOfOrder_[frame.sprite].at(frame.layerOrder);
        if (!keepsLayers_) frame.layerOrder = -1;
      }
      clip.prepare();
    }
    if (!keepsLayers_) {
      descriptor.layers.clear();
      descriptor.layerOrders.clear();
      return;
    }
    for (std::size_t i = 0; i < looks_.size(); ++i) listed_.try_emplace(keyOf(looks_[i].sprite), i);
    for (std::size_t layer = 0; layer < stack_.layers.size(); ++layer) {
      for (std::size_t part = 0; part < stack_.layers[layer].parts.size(); ++part)
        descriptor.layers[layer].parts[part].sprites = listSpritesOf(stack_.layers[layer].parts[part]);
    }
  }

  std::vector<int> listSpritesOf(const Part& part) {
    const std::map<std::size_t, flipbook::Sprite> sprites = std::move(spritesOfPart_[part.id]);
    std::vector<int> indices(looks_.size(), -1);
    for (std::size_t i = 0; i < looks_.size(); ++i) {
      checkpoint(128);
      const auto own = sprites.find(looks_[i].cell);
      if (own == sprites.end()) continue;
      const auto [entry, isNew] = listed_.try_emplace(keyOf(own->second), job_.descriptor.sprites.size());
      if (isNew) job_.descriptor.sprites.push_back(own->second);
      indices[i] = entry->second;
    }
    return indices;
  }

  using SpriteKey = std::array<int, 9>;
  static SpriteKey keyOf(const flipbook::Sprite& sprite) {
    const auto& [image, rect, trim, size] = sprite;
    return {image, rect.x, rect.y, rect.w, rect.h, trim.x, trim.y, size.w, size.h};
  }

  ExportJob& job_;
  const LayerStack& stack_;
  bool keepsLayers_, isScaled_;
  PartImages parts_;
  std::vector<flipbook::Sprite> cells_;
  std::vector<std::vector<std::size_t>> cellsOfSheet_;
  std::vector<std::map<int, int>> lookOfOrder_;  ///< For each cell, and each layer order that it is shown in.
  std::vector<Look> looks_;
  std::map<PartId, std::map<std::size_t, flipbook::Sprite>> spritesOfPart_;  ///< For each cell that is not blank.
  std::map<SpriteKey, int> listed_;
};

}  // namespace

Result<> flattenLayers(ExportJob& job, const Project& project) {
  return LayerLoader(job, project, false, nullptr).load();
}

Result<> loadLayers(ExportJob& job, const Project& project, Scaler* scaler) {
  return LayerLoader(job, project, true, scaler).load();
}

}  // namespace fb
