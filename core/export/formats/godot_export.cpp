// A SpriteFrames resource. Godot has no pivot and centres each frame, so margins make the pivot the centre.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <set>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_atlas.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/engine_settings.hpp"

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
  std::string_view textureType, idQuote, namePrefix, regionFields;
  std::string id(std::size_t index) const { return fmt::format("{0}{1}{0}", idQuote, index + 1); }

  std::string animation(const Animation& animation, std::span<const std::string> frames, double fps) const {
    return fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {}{},\n\"speed\": {}\n}}",
                       fmt::join(frames, ", "), animation.loops, namePrefix, godotString(animation.name),
                       godotFloat(fps));
  }

  /// With a `filter`, each page is wrapped in a CanvasTexture, the only texture that can carry one.
  std::string resource(const FlatAtlas& atlas, std::span<const std::string> animations, std::string_view uid = {},
                       std::optional<int> filter = {}) const {
    const std::size_t pages = atlas.pages.size();
    std::string text = fmt::format("[gd_resource type=\"SpriteFrames\" load_steps={} format={}{}]\n\n",
                                   (filter ? 2 * pages : pages) + atlas.regions.size() + 1, format,
                                   uid.empty() ? "" : " uid=" + godotString(uid));
    for (std::size_t i = 0; i < pages; ++i) {
      text += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", textureType, godotString(atlas.pages[i].file),
                          id(i));
    }
    for (std::size_t i = 0; filter && i < pages; ++i) {
      text += fmt::format("\n[sub_resource type=\"CanvasTexture\" id=\"page_{}\"]\n", i + 1);
      text += fmt::format("diffuse_texture = ExtResource({})\ntexture_filter = {}\n", id(i), *filter);
    }
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
      checkpoint(512);
      const auto [page, rect, trim] = atlas.regions[i];
      text += fmt::format("\n[sub_resource type=\"AtlasTexture\" id={}]\n", id(i));
      text += filter ? fmt::format("atlas = SubResource(\"page_{}\")\n", page + 1)
                     : fmt::format("atlas = ExtResource({})\n", id(page));
      text += fmt::format("region = Rect2({}, {}, {}, {})\n", rect.x, rect.y, rect.w, rect.h);
      text += fmt::format("margin = Rect2({}, {}, {}, {})\n", trim.x, trim.y, atlas.canvas.size.w - rect.w,
                          atlas.canvas.size.h - rect.h);
      text += regionFields;
    }
    return text + fmt::format("\n[resource]\nanimations = [{}]\n", fmt::join(animations, ", "));
  }
};

/// Pixel art has hard edges and few colours. Soft edges, gradients and painting all make many more.
bool isPixelArt(const ExportJob& job) {
  constexpr std::size_t mostColours = 256, mostAlphas = 8;
  for (const SkinVariants& variants : job.variants) {
    std::set<std::uint32_t> colours, alphas;
    Rgba last;
    for (const Rgba pixel : variants.front()->pixels()) {
      checkpoint(1);
      if (pixel.a == 0 || std::exchange(last, pixel) == pixel) continue;
      colours.insert(std::bit_cast<std::uint32_t>(pixel));
      alphas.insert(pixel.a);
      if (colours.size() > mostColours || alphas.size() > mostAlphas) return false;
    }
  }
  return true;
}

/// Pixel art gets the nearest filter, where Godot's own default would blur it. What the user chose there is kept.
std::optional<int> godotFilter(ExportJob& job, std::string_view earlier) {
  constexpr int nearest = 1;
  if (const auto chosen = readGodotSettings(earlier).filter) return chosen;
  if (!isPixelArt(job)) return std::nullopt;
  if (earlier.starts_with("[gd_resource"))
    job.notes.emplace_back("its frames now carry a crisp filter, which only 2D nodes can draw: for 3D, use godot4_3d");
  return nearest;
}

/// A 3D node draws a CanvasTexture as a blank square.
enum class GodotNode { Sprite2D, Sprite3D };

template <GodotNode Node>
Result<> writeGodot4(ExportJob& job) {
  // `filter_clip` keeps a smooth filter from picking up the drawing next to a region.
  constexpr GodotDialect godot{3, "Texture2D", "\"", "&", "filter_clip = true\n"};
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
  const std::string earlier = readEarlierFile(job.target.file);
  const auto filter = Node == GodotNode::Sprite2D ? godotFilter(job, earlier) : std::nullopt;
  job.folder.addMain(godot.resource(*atlas, animations, readGodotSettings(earlier).uid, filter));
  return {};
}

Result<> writeGodot3(ExportJob& job) {
  constexpr GodotDialect godot{2, "Texture", "", "", ""};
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
    .write = writeGodot4<GodotNode::Sprite2D>,
    .purpose = "For an AnimatedSprite2D. Export into the Godot project’s folder.",
};

extern const ExportFormat godot4For3dExport{
    .name = "godot4_3d",
    .title = "Godot 4 SpriteFrames for 3D",
    .extension = ".tres",
    .write = writeGodot4<GodotNode::Sprite3D>,
    .purpose = "For an AnimatedSprite3D. The filter is left to the node.",
};

extern const ExportFormat godot3Export{
    .name = "godot3",
    .title = "Godot 3 SpriteFrames",
    .extension = ".tres",
    .write = writeGodot3,
    .purpose = "For an AnimatedSprite. Export into the Godot project’s folder.",
};

}  // namespace fb
