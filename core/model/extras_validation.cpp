// Validates marks, skins, attachments and exports.
#include <set>

#include <functional>

#include "base/text.hpp"
#include "model/validation.hpp"

namespace fb {
namespace {

template <class Items, class Name>
Result<> checkNamesIn(std::string_view list, const Items& items, Name nameOf) {
  std::set<std::string_view> seen;
  for (const auto& item : items) {
    const std::string& name = std::invoke(nameOf, item);
    const auto refuse = [&](std::string cause) {
      return invalidAt(fmt::format("{}[{}]", list, &item - items.data()), std::move(cause));
    };
    if (name.empty()) return refuse("needs a name");
    if (name != validUtf8(name)) return refuse("its name is not UTF-8 text");
    if (!seen.insert(name).second) return refuse(fmt::format("another is named \"{}\"", name));
  }
  return {};
}

bool isNearCell(float x, float y) { return std::abs(x) <= maxPivotDistance && std::abs(y) <= maxPivotDistance; }

Result<> checkExportTarget(const ExportTarget& target) {
  if (target.file.empty()) return invalidAt("file", "is empty");
  if (target.scale < 1 || target.scale > 64) return invalidAt("scale", "must be from 1 to 64");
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
  for (const auto& [name, at] : frame.points) {
    if (!isNearCell(at.x, at.y)) return invalidAt("points", fmt::format("\"{}\" is too far from the cell", name));
  }
  auto valid = checkNamesIn("boxes", frame.boxes, &flipbook::Box::name);
  if (valid) valid = checkNamesIn("points", frame.points, &flipbook::NamedPoint::name);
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
