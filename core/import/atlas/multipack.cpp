#include "import/atlas/multipack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

std::unexpected<Error> tooManyPages() {
  return fail(fmt::format("has too many pages: the limit is {}", maxAtlasPages));
}

class MultipackReader {
 public:
  MultipackReader(AtlasText& atlas, const Path& file) : atlas_(atlas), seen_{realPath(file)} {
    for (AtlasSourcePage& page : atlas.pages) page.text = file;
    texts_.push_back({file, std::move(atlas.related), std::move(atlas.namedAnimations), 0, atlas.regions.size()});
  }

  Result<std::vector<Path>> read() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows in the loop
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      const Path folder = texts_[i].file.parent_path();
      for (const std::string& name : std::vector(std::move(texts_[i].related))) {
        if (const auto joined = follow(folder, name); !joined) return std::unexpected(joined.error());
      }
    }
    if (const auto found = resolveAnimations(); !found) return std::unexpected(found.error());
    for (const std::string& name : missing_)
      atlas_.notes.push_back(fmt::format("its page \"{}\" is missing, so the frames on that are too", name));
    std::vector<Path> files;
    for (const Text& text : std::span(texts_).subspan(1)) files.push_back(text.file);
    return files;
  }

 private:
  struct Text {
    Path file;
    std::vector<std::string> related;
    std::vector<NamedAnimation> animations;
    std::size_t firstRegion = 0, endRegion = 0;
  };

  /// Like an image, a text may be named as it was on another machine.
  static std::optional<Path> findText(const Path& folder, const Path& named) {
    for (const Path& path : {joinPaths(folder, named), folder / named.filename()}) {
      if (disk::isFile(path)) return disk::spelling(absolutePath(path));
    }
    for (const disk::Entry& item : disk::entries(folder)) {
      checkpoint(costOfFileAccess);
      if (lowerAscii(utf8(item.path.filename())) == lowerAscii(utf8(named.filename()))) return item.path;
    }
    return std::nullopt;
  }

  Result<> follow(const Path& folder, std::string name) {
    checkpoint(256);
    std::ranges::replace(name, '\\', '/');
    if (!asked_.insert(folder / pathFromUtf8(name)).second) return {};
    if (asked_.size() > maxAtlasPages) return tooManyPages();
    const auto file = findText(folder, pathFromUtf8(name));
    if (!file) missing_.push_back(name);
    if (!file || !seen_.insert(realPath(*file)).second) return {};

    const auto bytes = readFile(*file, maxAtlasBytes);
    if (!bytes) return std::unexpected(bytes.error());
    bytesRead_ += bytes->size();
    if (bytesRead_ > maxAtlasBytes)
      return fail(fmt::format("the texts of its other pages are over the limit of {} MiB", maxAtlasBytes >> 20U));
    auto text = atlas_.parseRelated(*bytes);
    if (!text) return fail(*file, text.error());
    return append(std::move(*text), *file);
  }

  Result<> append(AtlasText text, const Path& file) {
    const std::size_t first = atlas_.regions.size();
    if (first + text.regions.size() > maxSourceFrames) return tooManyFrames();
    for (AtlasRegion& region : text.regions) {
      region.page += atlas_.pages.size();
      atlas_.regions.push_back(std::move(region));
    }
    for (AtlasSourcePage& page : text.pages) atlas_.pages.emplace_back(std::move(page)).text = file;
    if (!text.ranges.empty() || !text.slices.empty())
      atlas_.notes.push_back(fmt::format("left out the tags and slices of its page {}", utf8(file.filename())));
    texts_.push_back({file, std::move(text.related), std::move(text.namedAnimations), first, atlas_.regions.size()});
    return {};
  }

  /// A name means a frame of the animation's own text if there is one. Frames of one name are taken in turn.
  Result<std::vector<int>> framesOf(const NamedAnimation& animation, const Text& text) {
    std::map<std::string_view, std::size_t> uses;
    std::vector<int> frames;
    for (const std::string& name : animation.frames) {
      checkpoint(128);
      const auto found = regionsByName_.find(name);
      if (found == regionsByName_.end()) {
        const std::string why = missing_.empty() ? "" : fmt::format(", and its page \"{}\" is missing", missing_[0]);
        return fail(text.file, Error{.place = fmt::format("animations.{}[{}]", animation.name, frames.size()),
                                     .cause = fmt::format("no frame is named \"{}\"{}", name, why)});
      }
      std::span<const std::size_t> named(std::ranges::lower_bound(found->second, text.firstRegion),
                                         std::ranges::lower_bound(found->second, text.endRegion));
      if (named.empty()) named = found->second;
      if (named.size() > 1 && !std::exchange(hasNotedTwins_, true)) {
        atlas_.notes.push_back(fmt::format(R"({} frames are named "{}": animation "{}" takes them in turn)",
                                           named.size(), name, animation.name));
      }
      frames.push_back(static_cast<int>(named[uses[name]++ % named.size()]));
    }
    return frames;
  }

  /// Each page may list a whole animation, or only the part that it holds.
  std::vector<int> joined(std::vector<std::vector<int>> parts) const {
    std::set<int> all;
    for (const std::vector<int>& part : parts) all.insert(part.begin(), part.end());
    for (std::vector<int>& part : parts) {
      if (std::set(part.begin(), part.end()).size() == all.size()) return std::move(part);
    }
    std::vector<int> frames;
    for (const std::vector<int>& part : parts) frames.insert(frames.end(), part.begin(), part.end());
    std::ranges::stable_sort(frames, [&](int a, int b) {
      checkpoint(32);
      return naturalLess(atlas_.regions[a].name, atlas_.regions[b].name);
    });
    return frames;
  }

  Result<> resolveAnimations() {
    std::vector<std::string_view> order;
    std::map<std::string_view, std::vector<std::vector<int>>> parts;
    std::size_t total = 0;
    for (const Text& text : texts_) {
      for (const NamedAnimation& animation : text.animations) {
        total += animation.frames.size();
        if (total > maxTaggedFrames) return tooManyTagged();
        if (order.empty()) indexRegions();
        auto frames = framesOf(animation, text);
        if (!frames) return std::unexpected(frames.error());
        if (!parts.contains(animation.name)) order.emplace_back(animation.name);
        parts[animation.name].push_back(std::move(*frames));
      }
    }
    for (const std::string_view name : order)
      atlas_.animations.push_back({std::string(name), joined(std::move(parts[name]))});
    return {};
  }

  void indexRegions() {
    for (std::size_t i = 0; const AtlasRegion& region : atlas_.regions) {
      checkpoint(128);
      regionsByName_[region.name].push_back(i++);
    }
  }

  AtlasText& atlas_;
  std::vector<Text> texts_;
  std::set<Path> seen_, asked_;
  std::vector<std::string> missing_;
  std::map<std::string_view, std::vector<std::size_t>> regionsByName_;
  std::size_t bytesRead_ = 0;
  bool hasNotedTwins_ = false;
};

}  // namespace

Result<std::vector<Path>> joinRelatedTexts(AtlasText& atlas, const Path& file) {
  auto texts = MultipackReader(atlas, file).read();
  if (texts && atlas.pages.size() > maxAtlasPages) return tooManyPages();
  return texts;
}

}  // namespace fb
