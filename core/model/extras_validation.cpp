// Validates marks, skins, attachments and exports.
#include <functional>

#include "base/text.hpp"
#include "model/validation.hpp"

namespace fb {
namespace {

bool isNearCell(float x, float y) { return std::abs(x) <= maxPivotDistance && std::abs(y) <= maxPivotDistance; }

Result<> checkExportTarget(const ExportTarget& target) {
  if (target.file.empty()) return invalidAt("file", "is empty");
  if (std::isnan(target.scale) || target.scale < smallestScale || target.scale > largestScale)
    return invalidAt("scale", fmt::format("must be from {} to {}", smallestScale, largestScale));
  const PackOptions pack = target.pack.value_or(PackOptions{});
  if (pack.padding < 0 || pack.padding > 256) return invalidAt("pack.padding", "must be from 0 to 256");
  if (pack.extrude < 0 || pack.extrude > 256) return invalidAt("pack.extrude", "must be from 0 to 256");
  if (pack.maxSize < 1 || pack.maxSize > 16384) return invalidAt("pack.maxSize", "must be from 1 to 16384");
  return {};
}

}  // namespace

Result<> validateMarks(const Frame& frame) {
  for (const auto& [name, rect] : frame.boxes) {
    if (isEmpty(rect)) return invalidAt("boxes", fmt::format("\"{}\" has no area", name));
    if (!isNearCell(rect.x, rect.y) || !isNearCell(rect.w, rect.h))
      return invalidAt("boxes", fmt::format("\"{}\" is too far from the cell", name));
  }
  for (const auto& [name, at, angle, behind] : frame.points) {
    if (std::isnan(angle) || std::abs(angle) > 360)
      return invalidAt("points", fmt::format("the angle of \"{}\" must be from -360 to 360", name));
    if (!isNearCell(at.x, at.y)) return invalidAt("points", fmt::format("\"{}\" is too far from the cell", name));
  }
  if (std::ssize(frame.values) > flipbook::limits::frameValues)
    return invalidAt("values", fmt::format("a frame has at most {} values", flipbook::limits::frameValues));
  for (const flipbook::Value& value : frame.values) {
    if (!std::isfinite(value.number) || value.text != validUtf8(value.text))
      return invalidAt("values", fmt::format("\"{}\" is neither a number nor UTF-8 text", value.name));
  }
  if (!isNearCell(frame.move.x, frame.move.y)) return invalidAt("move", "is too far");
  auto valid = checkNamesIn("boxes", frame.boxes, &flipbook::Box::name);
  if (valid) valid = checkNamesIn("points", frame.points, &FramePoint::name);
  if (valid) valid = checkNamesIn("values", frame.values, &flipbook::Value::name);
  if (valid) valid = checkNamesIn("events", frame.events, std::identity());
  if (valid) valid = checkNamesIn("spans", frame.spans, std::identity());
  return valid;
}

Result<> validateExtras(const Project& project) {
  if (auto valid = checkNamesIn("skins", project.skins, &Skin::name); !valid) return valid;
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, image] : skin.images) {
      if (!project.findSheet(sheet))
        return invalidAt("skins", fmt::format("no sheet has the id {}", std::to_underlying(sheet)));
    }
  }
  for (const auto& [point, clip] : project.attachments) {
    if (!project.findClip(clip))
      return invalidAt("attachments", fmt::format("no clip has the id {}", std::to_underlying(clip)));
  }
  for (std::size_t i = 0; i < project.exports.size(); ++i) {
    if (const auto valid = checkExportTarget(project.exports[i]); !valid)
      return invalidItem("exports", i, valid.error());
  }
  return {};
}

}  // namespace fb
