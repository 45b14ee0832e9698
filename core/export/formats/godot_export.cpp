// A SpriteFrames resource. Godot has no pivot and centres each frame, so margins make the pivot the centre.
#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_atlas.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

/// Other characters stay raw, since Godot misreads `\u` above 127.
std::string godotString(std::string_view text) {
  constexpr std::string_view special = "\"\\\n\r\t", escapes = R"("\nrt)";
  std::string quoted = "\"";
  for (const char c : text) {
    const std::size_t at = special.find(c);
    quoted += at == std::string_view::npos ? std::string{c} : std::string{'\\', escapes[at]};
  }
  return quoted + '"';
}

/// Always writes a decimal point, so that Godot reads a float.
std::string godotFloat(double number) {
  const std::string text = fmt::format("{}", tidyNumber(number));
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// What the two versions spell differently.
struct GodotDialect {
  int format;
  std::string_view textureType, idQuote, namePrefix;
  std::string id(std::size_t index) const { return fmt::format("{0}{1}{0}", idQuote, index + 1); }

  std::string animation(const Animation& animation, std::span<const std::string> frames, double fps) const {
    return fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {}{},\n\"speed\": {}\n}}",
                       fmt::join(frames, ", "), animation.loops, namePrefix, godotString(animation.name),
                       godotFloat(fps));
  }

  std::string resource(const FlatAtlas& atlas, std::span<const std::string> animations) const {
    std::string text = fmt::format("[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n",
                                   atlas.pages.size() + atlas.regions.size() + 1, format);
    for (std::size_t i = 0; i < atlas.pages.size(); ++i) {
      text += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", textureType, godotString(atlas.pages[i].file),
                          id(i));
    }
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
      checkpoint(512);
      const auto [page, rect, trim] = atlas.regions[i];
      text += fmt::format("\n[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource({})\n", id(i), id(page));
      text += fmt::format("region = Rect2({}, {}, {}, {})\n", rect.x, rect.y, rect.w, rect.h);
      text += fmt::format("margin = Rect2({}, {}, {}, {})\n", trim.x, trim.y, atlas.canvas.size.w - rect.w,
                          atlas.canvas.size.h - rect.h);
    }
    return text + fmt::format("\n[resource]\nanimations = [{}]\n", fmt::join(animations, ", "));
  }
};

Result<> writeGodot4(ExportJob& job) {
  constexpr GodotDialect godot{3, "Texture2D", "\"", "&"};
  const auto atlas = flatAtlas(job, {.centredPivot = true});
  if (!atlas) return std::unexpected(atlas.error());
  std::vector<std::string> animations;
  for (const Animation& animation : atlas->animations) {
    const double tick = secondsOf(shortestStep(animation));
    std::vector<std::string> frames;
    frames.reserve(animation.steps.size());
    for (const auto [picture, duration] : animation.steps) {
      checkpoint(256);
      frames.push_back(fmt::format("{{\n\"duration\": {},\n\"texture\": SubResource({})\n}}",
                                   godotFloat(secondsOf(duration) / tick), godot.id(picture)));
    }
    animations.push_back(godot.animation(animation, frames, 1 / tick));
  }
  job.folder.addMain(godot.resource(*atlas, animations));
  return {};
}

Result<> writeGodot3(ExportJob& job) {
  constexpr GodotDialect godot{2, "Texture", "", ""};
  const auto atlas = flatAtlas(job, {.centredPivot = true});
  if (!atlas) return std::unexpected(atlas.error());
  std::vector<std::string> animations;
  for (const Animation& animation : atlas->animations) {
    const auto even = evenSteps(animation, job.notes);
    if (!even) return std::unexpected(even.error());
    std::vector<std::string> frames;
    for (const std::size_t picture : even->pictures)
      frames.push_back(fmt::format("SubResource({})", godot.id(picture)));
    animations.push_back(godot.animation(animation, frames, even->fps));
  }
  job.folder.addMain(godot.resource(*atlas, animations));
  return {};
}

}  // namespace

extern const ExportFormat godot4Export{
    .name = "godot4",
    .title = "Godot 4 SpriteFrames",
    .extension = ".tres",
    .write = writeGodot4,
    .purpose = "For an AnimatedSprite2D. Export into the Godot project’s folder.",
};

extern const ExportFormat godot3Export{
    .name = "godot3",
    .title = "Godot 3 SpriteFrames",
    .extension = ".tres",
    .write = writeGodot3,
    .purpose = "For an AnimatedSprite. Export into the Godot project’s folder.",
};

}  // namespace fb
