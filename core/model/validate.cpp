// The rules of project.hpp. Places are named as the project file has them.
#include <fmt/format.h>

#include <unordered_set>

#include "base/text.hpp"
#include "image/image_file.hpp"
#include "model/ids.hpp"
#include "model/project.hpp"
#include "model/validation.hpp"

namespace fb {
namespace {

Result<> checkPivot(std::optional<PointF> pivot) {
  if (!pivot || (std::abs(pivot->x) <= maxPivotDistance && std::abs(pivot->y) <= maxPivotDistance)) return {};
  return invalidAt("pivot", "is too far from the cell");
}

Result<> checkSheetRect(const std::string& place, Rect rect) {
  if (isEmpty(rect) || std::min(rect.x, rect.y) < 0 || std::max({rect.x, rect.y, rect.w, rect.h}) > longestImageSide) {
    return invalidAt(place, fmt::format("must have an area, and numbers from 0 to {}", longestImageSide));
  }
  return {};
}

Result<> checkSetAside(const Sheet& sheet) {
  if (std::ssize(sheet.setAside) > maxCells)
    return invalidAt("setAside", fmt::format("a sheet has at most {}", maxCells));
  for (std::size_t i = 0; i < sheet.setAside.size(); ++i) {
    if (auto valid = checkSheetRect(fmt::format("setAside[{}]", i), sheet.setAside[i]); !valid) return valid;
  }
  for (std::size_t i = 0; i < sheet.newDrawings.size(); ++i) {
    if (auto valid = checkSheetRect(fmt::format("newDrawings[{}]", i), sheet.newDrawings[i]); !valid) return valid;
  }
  return {};
}

Result<> checkFreeCell(const Sheet& sheet, const FreeCell& cell) {
  if (auto valid = checkSheetRect("rect", cell.rect); !valid) return valid;
  if (cell.file.empty() == isLooseFrames(sheet)) {
    return invalidAt("file", "a cell has a file if, and only if, its sheet has no image");
  }
  return checkPivot(cell.pivot);
}

Result<> checkFreeCells(const Sheet& sheet) {
  if (isLooseFrames(sheet) && sheet.freeCells.empty()) return invalidAt("image", "is empty");
  if (isLooseFrames(sheet) && sheet.grid) return invalidAt("grid", "loose frames have none");
  if (std::ssize(sheet.freeCells) > maxCells)
    return invalidAt("cells", fmt::format("a sheet has at most {}", maxCells));
  const IdIndex<int> ids(sheet.freeCells);
  for (std::size_t i = 0; i < sheet.freeCells.size(); ++i) {
    auto valid = checkId(ids, sheet.freeCells[i].id, i);
    if (valid) valid = checkFreeCell(sheet, sheet.freeCells[i]);
    if (!valid) return invalidItem("cells", i, valid.error());
  }
  return {};
}

class Validator {
 public:
  Validator(const Project& project, const Project& known)
      : project_(project), known_(known), sheets_(project.sheets), clips_(project.clips), knownClips_(known.clips) {
    sheetsRemain_ =
        std::ranges::all_of(known.sheets, [&](const auto& sheet) { return sheets_.find(sheet->id).has_value(); });
  }

  Result<> check() const {
    for (std::size_t i = 0; i < project_.sheets.size(); ++i) {
      if (const auto valid = checkSheet(i); !valid) return invalidItem("sheets", i, valid.error());
    }
    for (std::size_t i = 0; i < project_.clips.size(); ++i) {
      if (const auto valid = checkClip(i); !valid) return invalidItem("clips", i, valid.error());
    }
    if (auto valid = validateLayers(project_); !valid) return valid;
    if (auto valid = validateExtras(project_); !valid) return valid;
    if (auto valid = validateMachine(project_, clips_, project_.machine.sharesWith(known_.machine)); !valid)
      return valid;
    if (auto valid = validateScene(project_); !valid) return valid;
    return checkNamesDiffer();
  }

 private:
  const Shared<Clip>* knownClip(ClipId id) const {
    const auto position = knownClips_.find(id);
    return position ? &known_.clips[*position] : nullptr;
  }

  Result<> checkSheet(std::size_t position) const {
    const Sheet& sheet = *project_.sheets[position];
    if (auto valid = checkId(sheets_, sheet.id, position); !valid) return valid;
    const auto known = findById(known_.sheets, sheet.id);
    if (known != known_.sheets.end() && known->sharesWith(project_.sheets[position])) return {};
    if (auto valid = checkFreeCells(sheet); !valid) return valid;
    if (auto valid = checkSetAside(sheet); !valid) return valid;
    if (sheet.background) {
      if (auto valid = validate(*sheet.background); !valid) return valid;
    }
    if (sheet.size.w < 0 || sheet.size.h < 0 || std::int64_t{sheet.size.w} * sheet.size.h > maxImagePixels) {
      return invalidAt("size", "must be from no pixels to as many as 16384x16384");
    }
    if (sheet.grid) {
      if (const auto valid = validate(*sheet.grid, sheet.size); !valid) return invalidAt("grid", valid.error().cause);
    }
    const auto isShare = [](float share) { return share >= 0 && share <= 1; };
    if (!isShare(sheet.pivotFrom.x) || !isShare(sheet.pivotFrom.y))
      return invalidAt("pivotFrom", "must be from 0 to 1");
    return checkPivot(sheet.pivot);
  }

  Result<> checkClip(std::size_t position) const {
    const Shared<Clip>& clip = project_.clips[position];
    if (auto valid = checkId(clips_, clip->id, position); !valid) return valid;
    if (auto valid = checkMirror(*clip); !valid) return valid;
    const Shared<Clip>* known = knownClip(clip->id);
    if (sheetsRemain_ && known != nullptr && known->sharesWith(clip)) return {};
    if (clip->name.empty()) return invalidAt("name", "a clip needs a name");
    if (clip->name != validUtf8(clip->name)) return invalidAt("name", "is not UTF-8 text");
    return checkMotion(clip->motion);
  }

  Result<> checkMirror(const Clip& clip) const {
    if (clip.mirrorOf == ClipId::None) return {};
    const auto original = clips_.find(clip.mirrorOf);
    if (!original)
      return invalidAt("mirrorOf", fmt::format("no clip has the id {}", std::to_underlying(clip.mirrorOf)));
    if (project_.clips[*original]->mirrorOf != ClipId::None) return invalidAt("mirrorOf", "names a mirrored copy");
    if (!clip.motion.frames.empty()) return invalidAt("frames", "a mirrored copy has no frames of its own");
    return {};
  }

  Result<> checkMotion(const Motion& motion) const {
    if (motion.repeat < 0 || motion.repeat > maxRepeats) {
      return invalidAt("repeat", fmt::format("must be from 0 to {}", maxRepeats));
    }
    if (std::ssize(motion.frames) > flipbook::limits::framesInClip) {
      return invalidAt("frames", fmt::format("a clip has at most {}", flipbook::limits::framesInClip));
    }
    const IdIndex<FrameId> frames(motion.frames);
    for (std::size_t i = 0; i < motion.frames.size(); ++i) {
      auto valid = checkId(frames, motion.frames[i].id, i);
      if (valid) valid = checkFrame(motion.frames[i]);
      if (!valid) return invalidItem("frames", i, valid.error());
    }
    return checkPivot(motion.pivot);
  }

  Result<> checkFrame(const Frame& frame) const {
    if (!sheets_.find(frame.cell.sheet)) {
      return invalidAt("sheet", fmt::format("no sheet has the id {}", std::to_underlying(frame.cell.sheet)));
    }
    if (frame.cell.key.row < CellKey::lostRow || frame.cell.key.column < 0)
      return invalidAt("cell", "cannot be negative");
    if (frame.duration < shortestFrameTime || frame.duration > longestFrameTime) {
      return invalidAt("ms", "a frame lasts from 1 ms to an hour");
    }
    if (auto valid = validateMarks(frame); !valid) return valid;
    return checkPivot(frame.pivot);
  }

  Result<> checkNamesDiffer() const {
    const auto keptItsName = [&](const Shared<Clip>& clip) {
      const Shared<Clip>* known = knownClip(clip->id);
      return known != nullptr && (known->sharesWith(clip) || (*known)->name == clip->name);
    };
    if (std::ranges::all_of(project_.clips, keptItsName)) return {};
    std::unordered_set<std::string_view> names(project_.clips.size());
    for (std::size_t i = 0; i < project_.clips.size(); ++i) {
      const std::string& name = project_.clips[i]->name;
      if (names.insert(name).second) continue;
      return invalidAt(fmt::format("clips[{}].name", i), fmt::format("another clip is named \"{}\"", name));
    }
    return {};
  }

  const Project& project_;
  const Project& known_;
  IdIndex<SheetId> sheets_;
  IdIndex<ClipId> clips_, knownClips_;
  bool sheetsRemain_ = true;  ///< If not, even a known clip may show a sheet that is gone.
};

}  // namespace

Result<> validate(const Project& project, const Project* known) {
  const Project nothing;
  return Validator(project, known != nullptr ? *known : nothing).check();
}

}  // namespace fb
