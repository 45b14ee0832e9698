// The artist's work as a value. Ids link its parts, never names or positions.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/shared.hpp"
#include "model/clip.hpp"
#include "model/doubled_ids.hpp"
#include "model/export_target.hpp"
#include "model/layer.hpp"
#include "model/machine.hpp"
#include "model/scene.hpp"
#include "model/sheet.hpp"
#include "model/skin.hpp"

namespace fb {

/// Maps the place of an object in the file to its unknown fields, each a key and its value as JSON text.
using UnknownFields = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;

struct Project {
  std::vector<Shared<Sheet>> sheets;
  std::vector<Shared<Clip>> clips;
  Shared<Machine> machine;
  /// The project whose machine this one follows, or empty. `machine` is then that one as last seen, on this one's
  /// clips.
  Path machineFrom;
  bool facesLeft = false;  ///< The art is drawn facing left.
  Shared<LayerStack> stack;
  Scene scene;
  std::vector<Skin> skins;
  std::map<std::string, ClipId> attachments;  ///< Maps a point's name to the clip that is held there.
  std::vector<std::string> dismissed;         ///< The keys of the warnings that `check` leaves out.
  std::vector<ExportTarget> exports;
  bool exportOnSave = false;
  std::vector<DoubledId> doubledIds;
  Shared<UnknownFields> unknownFields;  ///< What the file held that this version does not know, to be saved again.
  bool operator==(const Project&) const = default;

  const Sheet* findSheet(SheetId id) const;
  const Clip* findClip(ClipId id) const;
  const Clip* findClip(std::string_view name) const;
  /// Returns the clip's motion or, for a mirrored copy, the original's, unmirrored.
  const Motion& motionOf(const Clip& clip) const;

  /// These return null for an unknown id. They copy the part first if another project value shares it.
  Sheet* editSheet(SheetId id);
  Clip* editClip(ClipId id);
  Motion* editMotion(ClipId id);  ///< For a mirrored copy, this is its source's motion.
};

std::optional<Rect> cellRect(const Project& project, CellRef cell);
/// The cell's sheet must be in the project.
Size cellSize(const Project& project, CellRef cell);
/// Returns the frame's pivot, else the clip's, the sheet's, its free cell's, or the bottom centre of its cell.
PointF pivotOf(const Project& project, const Motion& motion, const Frame& frame);

/// Checks every rule that this header states. Parts shared with `known`, a valid project, are not checked again.
Result<> validate(const Project& project, const Project* known = nullptr);

}  // namespace fb
