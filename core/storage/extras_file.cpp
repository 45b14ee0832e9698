#include "storage/extras_file.hpp"

#include <functional>

#include "base/colour.hpp"
#include "base/json/json_values.hpp"
#include "storage/stored_path.hpp"

namespace fb {
namespace {

Json writeSkin(const Skin& skin, const Path& folder) {
  Json json{{"name", skin.name}};
  for (const auto& [sheet, image] : skin.images) {
    json["images"].push_back({{"sheet", sheet}, {"image", writeStoredPath(image, folder)}});
  }
  putSwaps(json, skin.swaps);
  return json;
}

Skin readSkin(const JsonReader& json, const Path& folder) {
  Skin skin{.name = json["name"].text()};
  const auto images = json["images"].list([&](const JsonReader& each) {
    return std::pair(static_cast<SheetId>(each["sheet"].integer()), readStoredInput(each["image"], folder));
  });
  skin.images.insert(images.begin(), images.end());
  skin.swaps = readSwaps(json);
  return skin;
}

Json writeExport(const ExportTarget& target, const Path& folder) {
  Json json{{"file", writeStoredPath(target.file, folder)}};
  if (target.format != ExportTarget().format) json["format"] = target.format;
  if (const auto& pack = target.pack) {
    json["pack"] = {{"padding", pack->padding},
                    {"extrude", pack->extrude},
                    {"maxSize", pack->maxSize},
                    {"powerOfTwo", pack->powerOfTwo}};
  }
  if (target.clip != ClipId::None) json["clip"] = target.clip;
  if (target.scale != 1) json["scale"] = target.scale;
  if (target.filter != ScaleFilter::Auto) json["filter"] = scaleFilterNames[std::to_underlying(target.filter)];
  for (const auto& [layer, part] : target.wears) json["wears"].push_back({{"layer", layer}, {"part", part}});
  return json;
}

ExportTarget readExport(const JsonReader& json, const Path& folder) {
  ExportTarget target{.file = readStoredPath(json["file"], folder)};
  if (json["format"]) target.format = json["format"].text();
  if (const JsonReader pack = json["pack"]) {
    target.pack = {pack["padding"].integer(), pack["extrude"].integer(), pack["maxSize"].integer(),
                   pack["powerOfTwo"].flag()};
  }
  if (json["clip"]) target.clip = static_cast<ClipId>(json["clip"].integer());
  if (json["scale"]) target.scale = json["scale"].number();
  if (json["filter"]) target.filter = static_cast<ScaleFilter>(json["filter"].choice(scaleFilterNames));
  const auto wears = json["wears"].list([](const JsonReader& each) {
    return std::pair(static_cast<LayerId>(each["layer"].integer()), static_cast<PartId>(each["part"].integer()));
  });
  target.wears.insert(wears.begin(), wears.end());
  return target;
}

Json writeDoubledId(const DoubledId& doubled) {
  Json json{{"clip", doubled.clip}};
  if (doubled.frame != FrameId::None) json["frame"] = doubled.frame;
  json["had"] = doubled.sharedId;
  return json;
}

DoubledId readDoubledId(const JsonReader& json) {
  return {static_cast<ClipId>(json["clip"].integer()),
          static_cast<FrameId>(json["frame"] ? json["frame"].integer() : 0), json["had"].integer()};
}

}  // namespace

void putSwaps(Json& owner, const std::vector<Skin::Swap>& swaps) {
  for (const auto& [from, to] : swaps) owner["swaps"].push_back({{"from", hexColour(from)}, {"to", hexColour(to)}});
}

std::vector<Skin::Swap> readSwaps(const JsonReader& owner) {
  return owner["swaps"].list(
      [](const JsonReader& swap) { return Skin::Swap{swap["from"].colour(), swap["to"].colour()}; });
}

void putExtras(Json& json, const Project& project, const Path& folder) {
  for (const Skin& skin : project.skins) json["skins"].push_back(writeSkin(skin, folder));
  for (const auto& [point, clip] : project.attachments)
    json["attachments"].push_back({{"point", point}, {"clip", clip}});
  if (!project.dismissed.empty()) json["dismissed"] = project.dismissed;
  for (const ExportTarget& target : project.exports) json["exports"].push_back(writeExport(target, folder));
  if (project.exportOnSave) json["exportOnSave"] = true;
  for (const DoubledId& doubled : project.doubledIds) json["doubledIds"].push_back(writeDoubledId(doubled));
}

void readExtras(const JsonReader& json, Project& project, const Path& folder) {
  project.skins = json["skins"].list([&](const JsonReader& skin) { return readSkin(skin, folder); });
  const auto attachments = json["attachments"].list([](const JsonReader& each) {
    return std::pair(each["point"].text(), static_cast<ClipId>(each["clip"].integer()));
  });
  project.attachments.insert(attachments.begin(), attachments.end());
  project.dismissed = json["dismissed"].list(std::mem_fn(&JsonReader::text));
  project.exports = json["exports"].list([&](const JsonReader& target) { return readExport(target, folder); });
  project.exportOnSave = json["exportOnSave"].flag();
  project.doubledIds = json["doubledIds"].list(readDoubledId);
}

}  // namespace fb
