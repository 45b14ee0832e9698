// Both syntaxes: a blank line ends a page, a line with a colon is a field, and any other line is a name.
#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

#include "base/cancellation.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/atlas/atlas_text.hpp"
#include "import/formats/source_formats.hpp"

namespace fb {
namespace {

/// A page or a region, with its fields. The first thing that is wrong with them is kept.
struct GdxEntry {
  struct Field {
    std::string_view text;
    std::size_t line = 0;
  };
  std::string_view name;
  std::size_t line = 0;
  std::map<std::string_view, Field> fields;
  std::optional<Error> error;

  bool has(std::string_view key) const { return fields.contains(key); }
  std::string_view text(std::string_view key) const { return has(key) ? fields.at(key).text : ""; }

  void refuse(std::string_view key, std::string_view cause) {
    if (error) return;
    error = Error{.place = fmt::format("line {}", has(key) ? fields.at(key).line : line),
                  .cause = fmt::format("{} of \"{}\" {}", key, name,
                                       has(key) ? cause : "is missing: the file is damaged or cut off")};
  }

  template <std::size_t Count>
  std::array<int, Count> numbers(std::string_view key) {
    std::array<int, Count> values{};
    bool valid = std::cmp_equal(std::ranges::count(text(key), ',') + 1, Count);
    for (std::size_t i = 0; valid && i < Count; ++i) {
      const auto value = parseNumber<int>(split(text(key), ',')[i]);
      valid = value && *value >= -maxSourceCoordinate && *value <= maxSourceCoordinate;
      if (valid) values[i] = *value;
    }
    if (!valid)
      refuse(key, fmt::format("must be {}, of at most {}", counted(Count, "whole number"), maxSourceCoordinate));
    return values;
  }

  template <class Pair>
  Pair pair(std::string_view key) {
    const auto [first, second] = numbers<2>(key);
    return {first, second};
  }
};

RegionTurn readGdxTurn(GdxEntry& entry) {
  const std::string turn = lowerAscii(entry.text("rotate"));
  if (turn == "true" || turn == "90") return RegionTurn::CounterClockwise;
  if (turn == "180") return RegionTurn::Half;
  if (turn == "270") return RegionTurn::Clockwise;
  if (entry.has("rotate") && turn != "false" && turn != "0")
    entry.refuse("rotate", "must be true, false, 90, 180 or 270");
  return RegionTurn::None;
}

AtlasRegion readGdxRegion(GdxEntry& entry) {
  AtlasRegion region{.name = std::string(entry.name), .turn = readGdxTurn(entry)};
  if (entry.has("xy")) {
    region.corner = entry.pair<Point>("xy");
    region.size = entry.pair<Size>("size");
  } else {
    const auto [x, y, w, h] = entry.numbers<4>("bounds");
    region.corner = {x, y};
    region.size = {w, h};
  }
  Point offset = entry.has("offset") ? entry.pair<Point>("offset") : Point{};
  if (entry.has("orig")) region.untrimmed = entry.pair<Size>("orig");
  if (entry.has("offsets")) {
    const auto [x, y, w, h] = entry.numbers<4>("offsets");
    offset = {x, y};
    region.untrimmed = {w, h};
  }
  if (region.untrimmed == Size{}) region.untrimmed = region.size;
  region.trim = {offset.x, region.untrimmed.h - offset.y - region.size.h};  // The offset is from the bottom.
  return region;
}

class GdxParser {
 public:
  Result<AtlasText> read(std::string_view text) {
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    for (std::size_t start = 0, number = 1; start <= text.size(); ++number) {
      checkpoint(128);
      const std::size_t end = std::min(text.find(lineEnd, start), text.size());
      if (const auto done = readLine(trimmed(text.substr(start, end - start)), number); !done)
        return std::unexpected(done.error());
      start = end + 1;
    }
    if (const auto done = closeEntry(); !done) return std::unexpected(done.error());
    if (!atlas_.regions.empty() && atlas_.regions.back().page + 1 < atlas_.pages.size()) {
      return fail(fmt::format("is cut off: page \"{}\" has no regions", atlas_.pages.back().image));
    }
    for (auto& [name, members] : numbered_) {
      std::ranges::sort(members);
      SourceTag& tag = atlas_.animations.emplace_back(name);
      for (const auto& [index, frame] : members) tag.frames.push_back(frame);
    }
    return std::move(atlas_);
  }

 private:
  Result<> readLine(std::string_view line, std::size_t number) {
    constexpr std::size_t maxFields = 100;
    // The name of an image may start with a drive, as in `C:\art`.
    const std::size_t colon = line.find(':', !entry_ && line.find_first_of("/\\") == 2 ? 2 : 0);
    if (colon != std::string_view::npos) {
      if (!entry_ && atlas_.pages.empty()) return {};  // Fields of the whole file, which libGDX skips too.
      if (!entry_ || entry_->fields.size() == maxFields) {
        return std::unexpected(
            Error{.place = fmt::format("line {}", number), .cause = "a name should come here, not a field"});
      }
      entry_->fields[trimmed(line.substr(0, colon))] = {trimmed(line.substr(colon + 1)), number};
      return {};
    }
    const bool startsPage = !entry_;
    if (auto done = closeEntry(); !done || line.empty()) return done;
    entry_ = GdxEntry{line, number};
    isPage_ = startsPage;
    return {};
  }

  Result<> closeEntry() {
    if (!entry_) return {};
    if (std::max(atlas_.regions.size() + (isPage_ ? 0 : 1), atlas_.pages.size()) > maxSourceFrames)
      return tooManyFrames();
    GdxEntry entry = *std::exchange(entry_, std::nullopt);
    // A blank line that an editor left between two regions starts no page.
    if (isPage_ && (atlas_.pages.empty() || !(entry.has("xy") || entry.has("bounds")))) {
      atlas_.pages.push_back({std::string(entry.name), {}, entry.text("pma") == "true"});
      if (entry.has("size")) atlas_.pages.back().size = entry.pair<Size>("size");
    } else {
      addRegion(entry);
    }
    if (entry.error) return std::unexpected(*entry.error);
    return {};
  }

  void addRegion(GdxEntry& entry) {
    // In the old syntax every region ends with its index, which shows whether the last one is whole.
    if (atlas_.regions.empty()) alwaysIndexed_ = entry.has("xy") && entry.has("index");
    AtlasRegion region = readGdxRegion(entry);
    region.page = atlas_.pages.size() - 1;
    const int index = entry.has("index") || (alwaysIndexed_ && entry.has("xy")) ? entry.numbers<1>("index")[0] : -1;
    if (index >= 0) {
      numbered_[region.name].emplace_back(index, static_cast<int>(atlas_.regions.size()));
      region.name += fmt::format("_{}", index);
    }
    atlas_.regions.push_back(std::move(region));
  }

  AtlasText atlas_;
  std::optional<GdxEntry> entry_;
  bool isPage_ = false, alwaysIndexed_ = false;
  std::map<std::string, std::vector<std::pair<int, int>>> numbered_;  ///< By name: each index, with its region.
};

Result<AtlasText> parseLibgdxAtlas(std::string_view bytes) {
  const auto text = decodeText(bytes);
  if (!text) return std::unexpected(text.error());
  return GdxParser().read(*text);
}

}  // namespace

extern const SourceFormat libgdxImport{.extension = ".atlas", .parseAtlas = parseLibgdxAtlas};

}  // namespace fb
