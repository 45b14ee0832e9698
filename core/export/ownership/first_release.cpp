#include "export/ownership/first_release.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/drawings.hpp"
#include "export/ownership/file_names.hpp"
#include "export/ownership/named_files.hpp"
#include "image/image_file.hpp"
#include "image/png_chunks.hpp"
#include "image/zlib_stream.hpp"
#include "import/sheet_loading.hpp"

namespace fb {
namespace {

/// The first release compressed all rows at once, where `encodePng` takes them in strips.
std::string pngInOnePiece(const Bitmap& pixels) {
  std::vector<std::uint8_t> rows;
  rows.reserve(pixels.pixels().size_bytes() + pixels.height());
  for (int y = 0; y < pixels.height(); ++y) {
    checkpoint(pixels.width());
    const auto* row = reinterpret_cast<const std::uint8_t*>(&pixels.at(0, y));
    rows.push_back(0);
    rows.insert(rows.end(), row, row + (pixels.width() * sizeof(Rgba)));
  }
  ZlibWriter writer;
  writer.add(rows);
  std::string png = pngStart(pixels.size());
  appendPngChunk(png, "IDAT", writer.finish());
  appendPngChunk(png, "IEND", "");
  return png;
}

/// A paint program that saves the file makes other bytes, even of the same pixels.
bool isEncodedByFlipbook(const Path& file, const std::string& bytes) {
  const auto pixels = readImage(file);
  return pixels && (bytes == encodePng(*pixels) || bytes == pngInOnePiece(*pixels));
}

/// Whether `file` shows the sheet as it is now, or as the project last saw it.
bool showsSheet(const Path& file, const Sheet& sheet) {
  const auto copy = readImage(file);
  if (!copy) return false;
  if (sheet.drawings->contains(wholeSheet) && isRememberedImage(sheet, *copy)) return true;
  const auto current = loadSheetPixels(sheet);
  return current && looksTheSame(*copy, **current);
}

/// Whether `name` is `stem` and `extension`, with or without a number such as `_2` between them.
bool isNumberedName(std::string_view name, std::string_view stem, std::string_view extension) {
  if (name.size() < stem.size() + extension.size() || !name.starts_with(stem) || !name.ends_with(extension))
    return false;
  const std::string_view number = name.substr(stem.size(), name.size() - stem.size() - extension.size());
  return number.empty() || (number.starts_with('_') && parseNumber<unsigned>(number.substr(1)));
}

class RecordInference {
 public:
  RecordInference(const FolderListing& listing, const std::string& mainName, const Project& project)
      : listing_(listing), project_(project), mainName_(mainName), stem_(portableStem(pathFromUtf8(mainName))) {}

  FileRecord infer(std::string_view mainBytes) {
    NamedFiles named = readNamedFiles(isPngData(mainBytes) ? "" : mainBytes);
    if (named.format.empty() && isPngName(mainName_)) named = namedBesidePng();
    format_ = named.format;
    if (format_.empty()) return {};
    ownStem_ = stem_ + '.' + (format_ == "flipbook" ? "atlas" : format_);
    addImages(named);
    if (format_ == "phaser") addText(stem_ + ".anims.json", fmt::format(R"("key": "{}", "frame": ")", stem_));
    if (format_ == "libgdx") addText(ownStem_ + ".json", R"("regions": ")");
    if (format_ == "sheet") addText(ownStem_ + ".json", fmt::format(R"("image": "{}")", mainName_));
    if (format_ == "frames" && isPngName(mainName_)) addText(ownStem_ + ".json", R"("files": [)");
    if (format_ == "unity") addUnityAssets();
    if (format_ == "aseprite" || format_ == "texturepacker") addFurtherPages(".json");
    if (format_ == "starling") addFurtherPages(".xml");
    addSkins();
    return std::move(record_);
  }

 private:
  /// Where the main file is named as a PNG, the files beside it tell the format.
  NamedFiles namedBesidePng() const {
    for (const char* index : {".sheet.json", ".frames.json"}) {
      const std::string text = listing_.read(stem_ + index);
      NamedFiles named = readNamedFiles(readRecord(text) ? "" : text);
      if (named.format == "frames" || (named.format == "sheet" && named.paths.front() == mainName_)) return named;
    }
    return {listing_.hasFile(mainName_ + ".meta") ? "unity" : ""};
  }

  void add(const std::string& name, std::string_view bytes, bool written) {
    record_.files.push_back({name, written ? std::optional(contentHash(bytes)) : std::nullopt});
  }

  void addText(const std::string& name, std::string_view sign) {
    if (const std::string text = listing_.read(name); text.contains(sign)) add(name, text, true);
  }

  void addImages(const NamedFiles& named) {
    for (const std::string& path : named.paths) {
      const auto name = listing_.nameOf(path);
      if (!name || !isPngName(*name)) continue;
      addImage(*name, format_ == "frames" || isNumberedName(*name, ownStem_, ".png") || isSkinOfPage(*name));
    }
  }

  /// A name that the export did not make up is a sheet's. That may be art which lay there, so only a copy counts.
  void addImage(const std::string& name, bool hasMadeUpName) {
    if (name == mainName_ || !images_.insert(name).second) return;
    const std::string bytes = listing_.read(name);
    const Path file = listing_.pathOf(name);
    add(name, bytes, isPngData(bytes) && (hasMadeUpName ? isEncodedByFlipbook(file, bytes) : isCopyOfSheet(name)));
  }

  bool isCopyOfSheet(const std::string& name) const {
    return std::ranges::any_of(project_.sheets, [&](const Shared<Sheet>& sheet) {
      if (isLooseFrames(*sheet)) return false;
      const std::string stem = portableStem(sheet->image);
      if (isNumberedName(name, stem, ".png")) return showsSheet(listing_.pathOf(name), *sheet);
      const bool isConverted = isNumberedName(name, stem + ".keyed", ".png") ||
                               isNumberedName(name, portableName(utf8(sheet->image.filename())), ".png");
      return isConverted && isEncodedByFlipbook(listing_.pathOf(name), listing_.read(name));
    });
  }

  bool isSkinOfPage(const std::string& name) const {
    const std::size_t at = name.rfind(".skin-");
    if (at == std::string::npos) return false;
    const std::string page = name.substr(0, at) + ".png";
    return page == mainName_ || images_.contains(page);
  }

  /// Only a descriptor names the images of its skins.
  void addSkins() {
    if (format_ == "flipbook" || format_ == "frames" || format_ == "sheet") return;
    for (const std::string& name : listing_.files()) {
      if (isPngName(name) && isSkinOfPage(name)) addImage(name, true);
    }
  }

  void addFurtherPages(std::string_view extension) {
    for (const std::string& name : listing_.files()) {
      if (!name.starts_with(ownStem_ + '_') || !isNumberedName(name, ownStem_, extension)) continue;
      const std::string text = listing_.read(name);
      const NamedFiles named = readNamedFiles(text);
      if (named.format != format_) continue;
      add(name, text, true);
      addImages(named);
    }
  }

  /// A clip is this export's if it shows one of its textures. Unity adds fields to a clip that is edited there.
  void addUnityAssets() {
    std::vector<std::string> guids;
    for (const std::string& name : listing_.files()) {
      if (name != mainName_ && !isNumberedName(name, ownStem_, ".png")) continue;
      const std::string meta = listing_.read(name + ".meta");
      const std::size_t at = meta.find("guid: ");
      if (at == std::string::npos) continue;
      guids.push_back(meta.substr(at, std::string_view("guid: ").size() + 32));
      addImage(name, true);
      add(name + ".meta", meta, true);
    }
    for (const std::string& name : listing_.files()) {
      if (!name.starts_with(stem_ + '_') || !name.ends_with(".anim")) continue;
      const std::string text = listing_.read(name);
      const auto isShown = [&](const std::string& guid) { return text.contains(guid); };
      if (text.contains("m_ObjectHideFlags") || std::ranges::none_of(guids, isShown)) continue;
      add(name, text, true);
      addText(name + ".meta", "guid: ");
    }
  }

  const FolderListing& listing_;
  const Project& project_;
  std::string mainName_, stem_, ownStem_, format_;
  std::set<std::string> images_;
  FileRecord record_;
};

}  // namespace

bool looksTheSame(const Bitmap& a, const Bitmap& b) {
  checkpoint(a.pixels().size());
  const auto same = [](Rgba x, Rgba y) { return x == y || (x.a == 0 && y.a == 0); };
  return a.size() == b.size() && std::ranges::equal(a.pixels(), b.pixels(), same);
}

FileRecord inferRecord(const FolderListing& listing, const std::string& mainName, std::string_view mainBytes,
                       const Project& project) {
  return RecordInference(listing, mainName, project).infer(mainBytes);
}

}  // namespace fb
