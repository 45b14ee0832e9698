#include "import/like/like.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/clip_edits.hpp"
#include "import/like/cell_pairing.hpp"
#include "import/like/other_facing.hpp"
#include "import/like/sheets_like.hpp"
#include "model/new_ids.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

/// Returns text such as `frames 2, 5-7`, from ascending indices.
std::string frameNumbersText(const std::vector<int>& indices) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(indices[first] + 1)
                                 : fmt::format("{}-{}", indices[first] + 1, indices[last] + 1));
  }
  return fmt::format("{} {}", indices.size() == 1 ? "frame" : "frames", fmt::join(runs, ", "));
}

/// Moves the model's clips onto the new sheets. Clips and frames keep their ids, so every link between them holds.
class ClipTransfer {
 public:
  ClipTransfer(const Project& model, std::span<const ModelSheet> sheets, SheetsLike& like)
      : model_(model), imported_(like.imported), project_(like.imported.project) {
    for (const ModelSheet& sheet : sheets) {
      const auto id = like.counterparts.find(sheet.sheet.id);
      if (id == like.counterparts.end()) continue;
      Sheet& own = *project_.editSheet(id->second);
      const Bitmap& pixels = *imported_.pixels.at(own.id);
      const Pair& pair = pairs_.emplace(sheet.sheet.id, Pair{sheet, own, pixels, {sheet, own, pixels}}).first->second;
      if (const auto scale = pair.cells.commonScale()) {
        own.pivot = sheet.sheet.pivot.transform(*scale);
        own.pivotFrom = sheet.sheet.pivotFrom;
      }
    }
  }

  Clip transferred(const Clip& original) {
    Clip clip = original;
    clip.layerOrder.clear();
    clip.tag.clear();
    noteBlankFrames(original);
    if (clip.motion.frames.empty()) return clip;
    const CellRef first = clip.motion.frames.front().cell;
    if (const auto pair = pairs_.find(first.sheet); pair != pairs_.end()) {
      clip.motion.pivot = clip.motion.pivot.transform(pair->second.cells.scaleOf(first.key));
      if (hasSameTag(pair->second, original.tag)) clip.tag = original.tag;
    }
    for (Frame& frame : clip.motion.frames) transferFrame(frame, original.motion, clip.motion);
    return clip;
  }

 private:
  struct Pair {
    const ModelSheet& model;
    const Sheet& sheet;
    const Bitmap& pixels;
    CellPairing cells;
  };

  /// A clip goes on following a tag only if that means the same frames in both files.
  static bool hasSameTag(const Pair& pair, const std::string& name) {
    const auto &tags = pair.sheet.source->tags, &modelTags = pair.model.sheet.source->tags;
    const auto own = std::ranges::find(tags, name, &SourceTag::name);
    const auto models = std::ranges::find(modelTags, name, &SourceTag::name);
    return own != tags.end() && models != modelTags.end() && own->frames == models->frames;
  }

  void transferFrame(Frame& frame, const Motion& original, const Motion& motion) const {
    checkpoint(256);
    frame.layerOrder.clear();
    if (!pairs_.contains(frame.cell.sheet)) {
      // It stays, without a drawing, so that the states and events still play as in the model.
      frame.cell = {project_.sheets.front()->id, {CellKey::lostRow, 0}};
      return;
    }
    const Pair& pair = pairs_.at(frame.cell.sheet);
    const CellScale scale = pair.cells.scaleOf(frame.cell.key);
    const PointF pivot = scale(pivotOf(model_, original, frame));
    // Unless the artist has placed the pivot, cells that fit tightly round other drawings stand on their own feet.
    const bool takesPivot = frame.pivot || original.pivot || pair.model.sheet.pivot || pair.cells.commonScale();
    frame.cell = {pair.sheet.id, pair.cells.counterpart(frame.cell.key)};
    frame.pivot = frame.pivot.transform(scale);
    if (takesPivot && pivotOf(project_, motion, frame) != pivot) frame.pivot = pivot;
    for (flipbook::Box& box : frame.boxes) box.rect = scale(box.rect);
    for (FramePoint& point : frame.points) point.at = scale(point.at);
    frame.move = scale(frame.move);
  }

  /// Returns why a frame with that cell shows nothing now, or an empty text if it shows as much as in the model.
  const std::string& whyBlank(CellRef cell) {
    const auto [known, isNew] = reasons_.try_emplace(cell);
    std::string& reason = known->second;
    if (!isNew) return reason;
    const auto found = pairs_.find(cell.sheet);
    if (found == pairs_.end())
      return reason = fmt::format("blank, as no sheet is given for {}", sheetName(*model_.findSheet(cell.sheet)));
    const Pair& pair = found->second;
    const auto rect = cellRect(pair.sheet, pair.cells.counterpart(cell.key));
    if (!rect) {
      reason = fmt::format("blank, as {} has no such cell", sheetName(pair.sheet));
    } else if (pair.model.inked.contains(cell.key) && !hasInk(pair.pixels, *rect)) {
      reason = fmt::format("blank, as {} is empty there", sheetName(pair.sheet));
    }
    return reason;
  }

  void noteBlankFrames(const Clip& clip) {
    std::map<std::string, std::vector<int>> framesByReason;
    for (int i = 0; i < std::ssize(clip.motion.frames); ++i) {
      if (const std::string& why = whyBlank(clip.motion.frames[i].cell); !why.empty()) framesByReason[why].push_back(i);
    }
    for (const auto& [why, frames] : framesByReason) {
      imported_.notes.push_back(fmt::format(R"({} of clip "{}" {} {})", frameNumbersText(frames), clip.name,
                                            frames.size() == 1 ? "is" : "are", why));
    }
  }

  const Project& model_;
  Imported& imported_;
  Project& project_;
  std::map<SheetId, Pair> pairs_;
  std::map<CellRef, std::string> reasons_;
};

void takeBehaviour(Project& project, const Project& model) {
  project.machine = model.machine;
  project.machineFrom = model.machineFrom;
  project.facesLeft = model.facesLeft;
  project.scene = model.scene;
  project.attachments = model.attachments;
  // A warning about the other's drawings says nothing of these.
  std::ranges::copy_if(model.dismissed, std::back_inserter(project.dismissed),
                       [](const std::string& key) { return key.contains(" state ") || key.contains(" transition "); });
  keepWindowsOnFrames(project, model);
}

std::string whatStaysWith(const Project& model) {
  std::vector<std::string> things;
  if (!model.stack->layers.empty()) things.push_back("the parts of " + counted(model.stack->layers.size(), "layer"));
  if (!model.skins.empty()) things.push_back(counted(model.skins.size(), "skin"));
  if (!model.exports.empty()) things.push_back(counted(model.exports.size(), "remembered export"));
  return fmt::format("{}", fmt::join(things, ", "));
}

/// The layer of the same name or, for the one that shows the sheets, the one that does so in `stack`.
const Layer* counterpartOf(const Layer& layer, const LayerStack& stack) {
  if (const Layer* named = stack.findLayer(layer.name)) return named;
  const auto showsSheets = [](const Layer& each) { return std::ranges::any_of(each.parts, &Part::showsSheets); };
  const auto found = std::ranges::find_if(stack.layers, showsSheets);
  return showsSheets(layer) && found != stack.layers.end() ? &*found : nullptr;
}

}  // namespace

Result<ImportedLike> importLike(const Project& model, const SheetPixels& modelPixels, std::span<const Path> files,
                                const ImportOptions& options, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<ImportedLike> {
    const RepeatableIds repeatable;
    std::vector<ModelSheet> sheets;
    sheets.reserve(model.sheets.size());
    for (const Shared<Sheet>& sheet : model.sheets)
      sheets.emplace_back(model, *sheet, modelPixels.contains(sheet->id) ? modelPixels.at(sheet->id).get() : nullptr);
    auto like = importSheetsLike(sheets, files, options);
    if (!like) return std::unexpected(like.error());
    Project& project = like->imported.project;
    ClipTransfer transfer(model, sheets, *like);
    for (const Shared<Clip>& clip : model.clips) project.clips.emplace_back(transfer.transferred(*clip));
    takeBehaviour(project, model);
    if (const auto valid = validate(project); !valid) return fail(files.front(), valid.error());
    ImportedLike made{std::move(like->imported), whatStaysWith(model)};
    for (const Shared<Sheet>& sheet : model.sheets) {
      if (!like->counterparts.contains(sheet->id)) made.notReplaced.push_back(sheet->id);
    }
    made.seemsTurned = seemsToFaceOtherWay(made.imported.project, made.imported.pixels, model, modelPixels);
    return made;
  });
}

SheetId shareSheet(Project& project, const Project& model, SheetId sheet) {
  const SheetId shared = addSheet(project, *model.findSheet(sheet));
  for (const Shared<Clip>& original : model.clips) {
    for (std::size_t i = 0; i < original->motion.frames.size(); ++i) {
      const CellRef cell = original->motion.frames[i].cell;
      if (cell.sheet == sheet) project.editClip(original->id)->motion.frames[i].cell = {shared, cell.key};
    }
  }
  return shared;
}

void takeLayerOrders(Project& project, const Project& model) {
  if (project.stack->layers.empty()) return;
  const auto translated = [&](const LayerOrder& order) {
    LayerOrder own;
    for (const LayerId id : order) {
      const Layer* layer = model.stack->findLayer(id);
      if (const Layer* same = layer != nullptr ? counterpartOf(*layer, *project.stack) : nullptr)
        own.push_back(same->id);
    }
    return own.size() > 1 ? own : LayerOrder();
  };
  const LayerOrder usual = completeOrder(*project.stack, translated(completeOrder(*model.stack, {})));
  std::ranges::sort(project.stack.edit().layers, {},
                    [&](const Layer& layer) { return std::ranges::find(usual, layer.id); });
  for (const auto& [facing, order] : model.stack->facingOrders) {
    if (LayerOrder own = translated(order); !own.empty()) project.stack.edit().facingOrders[facing] = std::move(own);
  }
  for (const Shared<Clip>& original : model.clips) {
    Clip* clip = project.editClip(original->id);
    if (clip == nullptr) continue;
    clip->layerOrder = translated(original->layerOrder);
    for (Frame& frame : clip->motion.frames) {
      if (const auto index = frameIndex(original->motion, frame.id))
        frame.layerOrder = translated(original->motion.frames[*index].layerOrder);
    }
  }
}

}  // namespace fb
