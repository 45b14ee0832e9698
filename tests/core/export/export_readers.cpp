#include "core/export/export_readers.hpp"

#include <gif_lib.h>
#include <libdeflate.h>
#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <iterator>

#include "base/text.hpp"

namespace fb {
namespace {

using Tree = nlohmann::ordered_json;
using PlayedClips = std::map<std::string, PlayedClip>;

Tree treeOf(const Path& file) { return Tree::parse(support::readText(file)); }
Path sibling(const Path& file, const std::string& name) { return file.parent_path() / pathFromUtf8(name); }

/// `dest` is relative to the pivot.
Bitmap staged(const Path& image, Rect rect, double x, double y) {
  const Bitmap pixels = readImage(image).value();
  if (isEmpty(rect) || intersection(rect, pixels.bounds()) != rect)
    throw std::out_of_range("a frame is not in its image");
  return support::onStage(pixels, rect, {static_cast<float>(x), static_cast<float>(y)});
}

Bitmap stagedJsonFrame(const Path& image, const Tree& frame) {
  const auto place = [&](const char* axis, const char* side) {
    const double trim = frame.at("trimmed") ? frame.at("spriteSourceSize").at(axis).get<double>() : 0;
    return trim - (frame.at("anchor").at(axis).get<double>() * frame.at("sourceSize").at(side).get<double>());
  };
  const Tree& rect = frame.at("frame");
  return staged(image, {rect.at("x"), rect.at("y"), rect.at("w"), rect.at("h")}, place("x", "w"), place("y", "h"));
}

void readAsepriteExport(const Path& file, PlayedClips& clips) {
  const Tree json = treeOf(file);
  for (const Tree& tag : json.at("meta").at("frameTags")) {
    EXPECT_EQ(tag.at("direction"), "forward");
    PlayedClip& clip = clips[tag.at("name")];
    clip.loops = tag.value("repeat", "0") == "0";
    for (int i = tag.at("from"); i <= tag.at("to"); ++i) {
      const Tree& frame = json.at("frames").at(std::to_string(i));
      clip.steps.push_back({stagedJsonFrame(sibling(file, json.at("meta").at("image")), frame), frame.at("duration")});
    }
  }
}

void readTexturePackerExport(const Path& file, PlayedClips& clips) {
  const Tree json = treeOf(file);
  for (const auto& [name, frames] : json.at("animations").items()) {
    const Tree& timing = json.at("meta").at("clips").at(name);
    clips[name].loops = timing.at("loop");
    for (const std::string frame : frames) {
      clips[name].steps.push_back(
          {stagedJsonFrame(sibling(file, json.at("meta").at("image")), json.at("frames").at(frame)),
           1000 / timing.at("fps").get<double>()});
    }
  }
}

void readPhaserExport(const Path& file, PlayedClips& clips) {
  const Tree atlas = treeOf(file), animations = treeOf(Path(file).replace_extension(".anims.json"));
  std::map<std::string, std::pair<Path, Tree>> frames;
  for (const Tree& texture : atlas.at("textures")) {
    for (const Tree& frame : texture.at("frames"))
      frames[frame.at("filename")] = {sibling(file, texture.at("image")), frame};
  }
  for (const Tree& animation : animations.at("anims")) {
    PlayedClip& clip = clips[animation.at("key")];
    clip.loops = animation.at("repeat") == -1;
    for (const Tree& step : animation.at("frames")) {
      const auto& [image, frame] = frames.at(step.at("frame"));
      clip.steps.push_back(
          {stagedJsonFrame(image, frame), step.value("duration", 1000 / animation.at("frameRate").get<double>())});
    }
  }
}

/// The whole numbers in a line.
std::vector<int> numbersIn(std::string_view line) {
  std::string text(line);
  std::ranges::replace_if(text, [](char c) { return c != '-' && (c < '0' || c > '9'); }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<int>(stream), std::istream_iterator<int>()};
}

void replaceEvery(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

void readGodotExport(const Path& file, PlayedClips& clips) {
  const std::string text = support::readText(file);
  const std::size_t listStart = text.find("\nanimations = ");
  const std::vector<std::string_view> lines = split(std::string_view(text).substr(0, listStart), '\n');
  std::map<int, Path> images;
  std::map<int, Bitmap> textures;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].starts_with("[ext_resource"))
      images[numbersIn(lines[i].substr(lines[i].rfind(" id="))).back()] =
          sibling(file, std::string(split(lines[i], '"').at(3)));
    if (!lines[i].starts_with("[sub_resource type=\"AtlasTexture")) continue;
    const std::vector<int> region = numbersIn(lines.at(i + 2).substr(14)),
                           margin = numbersIn(lines.at(i + 3).substr(14));
    textures[numbersIn(lines[i]).back()] =
        staged(images.at(numbersIn(lines.at(i + 1)).back()), {region.at(0), region.at(1), region.at(2), region.at(3)},
               margin.at(0) - ((region[2] + margin.at(2)) / 2.0), margin.at(1) - ((region[3] + margin.at(3)) / 2.0));
  }
  std::string list = text.substr(listStart + 14);  // Nearly JSON.
  for (const auto& [id, texture] : textures) {
    replaceEvery(list, "SubResource(" + std::to_string(id) + ")", std::to_string(id));
    replaceEvery(list, "SubResource(\"" + std::to_string(id) + "\")", std::to_string(id));
  }
  replaceEvery(list, "\"name\": &", "\"name\": ");
  for (const Tree& animation : Tree::parse(list)) {
    PlayedClip& clip = clips[animation.at("name")];
    clip.loops = animation.at("loop");
    for (const Tree& frame : animation.at("frames")) {
      const double ticks = frame.is_object() ? frame.at("duration").get<double>() : 1;
      clip.steps.push_back({textures.at(frame.is_object() ? frame.at("texture") : frame).clone(),
                            ticks * 1000 / animation.at("speed").get<double>()});
    }
  }
}

/// By position, as the oldest readers go.
void readLibgdxExport(const Path& file, PlayedClips& clips) {
  const Tree index = treeOf(Path(file).replace_extension(".libgdx.json"));
  const std::string text = support::readText(file);
  const std::vector<std::string_view> lines = split(text, '\n');
  std::map<std::string_view, std::map<int, Bitmap>> regions;
  Path image;
  for (std::size_t i = 0; i + 1 < lines.size();) {
    if (lines[i].empty()) {
      image = sibling(file, std::string(lines[i + 1]));
      i += 6;
      continue;
    }
    EXPECT_FALSE(lines[i].contains(':'));
    const auto xy = numbersIn(lines.at(i + 2)), size = numbersIn(lines.at(i + 3)), whole = numbersIn(lines.at(i + 4));
    const auto offset = numbersIn(lines.at(i + 5));
    regions[lines[i]][numbersIn(lines.at(i + 6)).at(0)] =
        staged(image, {xy.at(0), xy.at(1), size.at(0), size.at(1)}, offset.at(0) - index.at("pivot")[0].get<double>(),
               whole.at(1) - offset.at(1) - size[1] - index.at("pivot")[1].get<double>());
    i += 7;
  }
  for (const Tree& entry : index.at("clips")) {
    PlayedClip& clip = clips[entry.at("name")];
    clip.loops = entry.at("loop");
    for (const auto& [number, stage] : regions.at(entry.at("regions").get<std::string>())) {
      clip.steps.push_back({stage.clone(), 1000 / entry.at("fps").get<double>()});
    }
  }
}

void readStarlingExport(const Path& file, PlayedClips& clips) {
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file(file.c_str()));
  const pugi::xml_node root = document.child("TextureAtlas");
  std::map<std::string, pugi::xml_node> sorted;
  for (const pugi::xml_node node : root.children("SubTexture")) sorted[node.attribute("name").value()] = node;
  for (const pugi::xml_node animation : root.children("Animation")) {
    const std::string name = animation.attribute("name").value();
    clips[name].loops = animation.attribute("loop").as_bool();
    for (const auto& [frame, node] : sorted) {
      if (!frame.starts_with(animation.attribute("prefix").value())) continue;
      const auto whole = [&](const char* key) { return node.attribute(key).as_int(); };
      clips[name].steps.push_back({staged(sibling(file, root.attribute("imagePath").value()),
                                          {whole("x"), whole("y"), whole("width"), whole("height")},
                                          -whole("frameX") - node.attribute("pivotX").as_double(),
                                          -whole("frameY") - node.attribute("pivotY").as_double()),
                                   1000 / animation.attribute("fps").as_double()});
    }
  }
}

Bitmap stagedUnitySprite(const Path& folder, const YAML::Node& reference) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const Path& meta = entry.path();
    if (!utf8(meta).ends_with(".png.meta")) continue;
    const YAML::Node root = YAML::Load(support::readText(meta));
    if (root["guid"].Scalar() != reference["guid"].Scalar()) continue;
    const YAML::Node sheet = root["TextureImporter"]["spriteSheet"];
    for (const YAML::Node& sprite : sheet["sprites"]) {
      if (sprite["internalID"].Scalar() != reference["fileID"].Scalar()) continue;
      EXPECT_EQ(sheet["nameFileIdTable"][sprite["name"].Scalar()].Scalar(), sprite["internalID"].Scalar());
      const Path image = Path(meta).replace_extension();
      const auto side = [&](const char* key) { return sprite["rect"][key].as<int>(); };
      const Rect rect{side("x"), readImageSize(image)->h - side("y") - side("height"), side("width"), side("height")};
      return staged(image, rect, -sprite["pivot"]["x"].as<double>() * rect.w,
                    (sprite["pivot"]["y"].as<double>() - 1) * rect.h);
    }
  }
  throw std::out_of_range("a key refers to no sprite");
}

void readUnityExport(const Path& file, PlayedClips& clips) {
  const YAML::Node root = YAML::Load(support::readText(file))["AnimationClip"];
  EXPECT_EQ(root["m_Name"].Scalar(), utf8(file.stem()));
  PlayedClip& clip =
      clips[YAML::Load(support::readText(Path(file) += ".meta"))["NativeFormatImporter"]["userData"].Scalar()];
  clip.loops = root["m_AnimationClipSettings"]["m_LoopTime"].as<int>() == 1;
  const YAML::Node keys = root["m_PPtrCurves"][0]["curve"];
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto start = keys[i]["time"].as<double>();
    const double length =
        i + 1 < keys.size() ? keys[i + 1]["time"].as<double>() - start : 1 / root["m_SampleRate"].as<double>();
    clip.steps.push_back({stagedUnitySprite(file.parent_path(), keys[i]["value"]), length * 1000});
  }
  EXPECT_NEAR(root["m_AnimationClipSettings"]["m_StopTime"].as<double>() * 1000, clip.length(), 0.01);
}

/// A grid sheet or numbered frames.
void readIndexedExport(const Path& file, PlayedClips& clips) {
  const Tree index = treeOf(file);
  const Size cell{index.at("size")[0], index.at("size")[1]};
  for (const Tree& entry : index.at("clips")) {
    PlayedClip& clip = clips[entry.at("name")];
    clip.loops = entry.at("loop");
    const auto add = [&](const Tree& image, int column, int row) {
      clip.steps.push_back({staged(sibling(file, image), {column * cell.w, row * cell.h, cell.w, cell.h},
                                   -index.at("pivot")[0].get<double>(), -index.at("pivot")[1].get<double>()),
                            1000 / entry.at("fps").get<double>()});
    };
    for (const Tree& image : entry.value("files", Tree::array())) add(image, 0, 0);
    for (int i = 0; i < entry.value("count", 0); ++i) {
      const int number = entry.at("first").get<int>() + i, columns = index.at("columns");
      add(index.at("image"), number % columns, number / columns);
    }
  }
}

PlayedClip readGifExport(const Path& file) {
  const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
  const auto read = [](GifFileType* gif, GifByteType* bytes, int count) {
    auto& stream = *static_cast<std::ifstream*>(gif->UserData);
    return static_cast<int>(stream.read(reinterpret_cast<char*>(bytes), count).gcount());
  };
  std::ifstream stream(file, std::ios::binary);
  const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&stream, read, nullptr));
  if (!gif || DGifSlurp(gif.get()) != GIF_OK) throw std::runtime_error("not a GIF");
  PlayedClip clip{.loops = support::readText(file).contains(std::string_view("NETSCAPE2.0\3\1\0\0", 15))};
  for (int i = 0; i < gif->ImageCount; ++i) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), i, &control);
    EXPECT_EQ(control.DisposalMode, DISPOSE_BACKGROUND);
    const SavedImage& image = gif->SavedImages[i];
    Bitmap frame({image.ImageDesc.Width, image.ImageDesc.Height});
    for (std::size_t at = 0; at < frame.pixels().size(); ++at) {
      const GifColorType colour = image.ImageDesc.ColorMap->Colors[image.RasterBits[at]];
      if (image.RasterBits[at] != control.TransparentColor)
        frame.pixels()[at] = {colour.Red, colour.Green, colour.Blue, 255};
    }
    clip.steps.push_back({std::move(frame), control.DelayTime * 10.0});
  }
  return clip;
}

/// Each frame's data is put back in a PNG of its own, with no checksum, which stb does not read.
PlayedClip readApngExport(const Path& file) {
  const std::string bytes = support::readText(file);
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (const unsigned char byte : bytes.substr(at, size)) value = (value * 256) + byte;
    return value;
  };
  const auto bigEndian = [](std::size_t value) {
    std::string four;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) four += static_cast<char>(value >> shift);
    return four;
  };
  const support::TempFolder scratch;
  PlayedClip clip;
  for (std::size_t at = 8; at < bytes.size(); at += 12 + number(at, 4)) {
    const std::string type = bytes.substr(at + 4, 4);
    if (type == "acTL") clip.loops = number(at + 12, 4) == 0;
    if (type == "fcTL") clip.steps.push_back({{}, 1000.0 * number(at + 28, 2) / number(at + 30, 2)});
    if (type != "IDAT" && type != "fdAT") continue;
    const std::size_t skip = type == "fdAT" ? 4 : 0, size = number(at, 4) - skip;
    const std::string chunk = "IDAT" + bytes.substr(at + 8 + skip, size);
    support::writeText(scratch / "frame.png", bytes.substr(0, 33) + bigEndian(size) + chunk +
                                                  bigEndian(libdeflate_crc32(0, chunk.data(), chunk.size())) +
                                                  bytes.substr(bytes.size() - 12));
    clip.steps.back().stage = readImage(scratch / "frame.png").value();
  }
  return clip;
}

}  // namespace

double PlayedClip::length() const {
  double sum = 0;
  for (const Step& step : steps) sum += step.milliseconds;
  return sum;
}

const Bitmap& PlayedClip::at(double milliseconds) const {
  for (const Step& step : steps) {
    milliseconds -= step.milliseconds;
    if (milliseconds < 0) return step.stage;
  }
  throw std::out_of_range("the clip has ended");
}

PlayedClips readExport(std::string_view format, const std::vector<Path>& files) {
  struct Reader {
    std::string_view suffix;  ///< Of the files to start from.
    void (*read)(const Path&, PlayedClips&);
  };
  const std::map<std::string_view, Reader> readers{
      {"aseprite", {".json", readAsepriteExport}}, {"texturepacker", {".json", readTexturePackerExport}},
      {"phaser", {"hero.json", readPhaserExport}}, {"godot4", {".tres", readGodotExport}},
      {"godot4_3d", {".tres", readGodotExport}},   {"godot3", {".tres", readGodotExport}},
      {"libgdx", {".atlas", readLibgdxExport}},    {"starling", {".xml", readStarlingExport}},
      {"unity", {".anim", readUnityExport}},       {"sheet", {".json", readIndexedExport}},
      {"frames", {".json", readIndexedExport}}};
  if (!readers.contains(format)) {
    throw std::logic_error(std::string(format) +
                           " needs a function that reads its files back as its engine would. Add one to the table in "
                           "readExport, in tests/core/export/export_readers.cpp.");
  }
  PlayedClips clips;
  for (const Path& file : files) {
    if (utf8(file).ends_with(readers.at(format).suffix)) readers.at(format).read(file, clips);
  }
  return clips;
}

PlayedClip readMovingPicture(std::string_view format, const Path& file) {
  return format == "gif" ? readGifExport(file) : readApngExport(file);
}

}  // namespace fb
