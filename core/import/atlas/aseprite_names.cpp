#include "import/atlas/aseprite_names.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/source/frame_numbers.hpp"

namespace fb {
namespace {

using LabelIndex = std::map<std::string, std::vector<int>, std::less<>>;

/// Bytes outside ASCII count as letters.
bool isWordByte(unsigned char c) { return c > 127 || std::isalnum(c) != 0; }

bool isWordByteAt(std::string_view text, std::size_t at) { return at < text.size() && isWordByte(text[at]); }

std::string_view withoutArtExtension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name;
  const std::string extension = lowerAscii(name.substr(dot));
  const bool known = extension == ".aseprite" || extension == ".ase" || extension == ".gif" ||
                     std::ranges::count(imageExtensions, extension) > 0;
  return known ? name.substr(0, dot) : name;
}

struct LabelMatch {
  std::size_t from = 0, to = 0;
  bool marked = false;  ///< It stands as in Aseprite's own pattern.
};

/// `mark` is the character that Aseprite's own pattern puts before such a label. A marked label wins, then one that
/// is a word of its own, then a later one, since the title comes first and may hold any word.
std::optional<LabelMatch> findLabel(std::string_view name, const LabelIndex& labels, char mark) {
  constexpr std::size_t longestName = 300;
  std::optional<LabelMatch> best;
  std::tuple<bool, int, std::size_t, std::size_t> bestRank;
  int lookUpsLeft = 4 * longestName;
  for (std::size_t from = name.size() - std::min(name.size(), longestName); from < name.size(); ++from) {
    for (std::size_t to = from + 1; to <= name.size() && lookUpsLeft-- > 0; ++to) {
      checkpoint(16);
      const std::string_view text = name.substr(from, to - from);
      const auto found = labels.lower_bound(text);
      if (found == labels.end() || !found->first.starts_with(text)) break;
      const bool joinedBefore = isWordByteAt(name, from - 1), joinedAfter = isWordByteAt(name, to);
      const bool marked =
          from > 0 && name[from - 1] == mark && (mark == '(' ? name.substr(to).starts_with(')') : !joinedAfter);
      if (found->first != text || (joinedAfter && !nameDigits.contains(name[to])) ||
          (joinedBefore && text.size() < 3) ||
          (!marked && text.find_first_not_of(nameDigits) == std::string_view::npos)) {
        continue;
      }
      const std::tuple rank(marked, (joinedBefore ? 0 : 2) + (joinedAfter ? 0 : 1), to, text.size());
      if (best && rank <= bestRank) continue;
      best = {from, to, marked};
      bestRank = rank;
    }
  }
  return best;
}

/// Leaves a space, so that the numbers on both sides stay apart.
void cutOut(std::string& name, const LabelMatch& match) {
  const bool bracketed = match.marked && name[match.from - 1] == '(';
  const std::size_t from = match.from - (match.marked ? 1 : 0);
  name.replace(from, match.to + (bracketed ? 1 : 0) - from, 1, ' ');
}

LabelIndex labelsOfTags(std::span<const FrameRange> ranges, TagLabel kind) {
  constexpr std::size_t mostCuts = 8;
  LabelIndex labels;
  for (int tag = 0; const FrameRange& range : ranges) {
    checkpoint(256 + range.name.size());
    const std::string& name = range.name;
    if (!name.empty()) labels[name].push_back(tag);
    for (std::size_t at = 1, cuts = 0; kind != TagLabel::WholeName && at < name.size() && cuts < mostCuts; ++at) {
      const bool startsWord = isWordByteAt(name, at);
      if (startsWord == isWordByteAt(name, at - 1) || startsWord != (kind == TagLabel::EndOfName)) continue;
      labels[startsWord ? name.substr(at) : name.substr(0, at)].push_back(tag);
      ++cuts;
    }
    ++tag;
  }
  return labels;
}

LabelIndex labelsOfLayers(const AtlasText& atlas) {
  LabelIndex labels;
  for (int i = 0; const AtlasLayer& layer : atlas.layers) {
    checkpoint(256);
    if (!layer.isGroup && !layer.name.empty()) labels[layer.name].push_back(i);
    ++i;
  }
  if (!atlas.layers.empty()) return labels;
  for (const AtlasRegion& region : atlas.regions) {
    checkpoint(256);
    const std::size_t open = region.name.rfind(" ("), close = region.name.rfind(')');
    if (open == std::string::npos || close == std::string::npos || close <= open + 2) return {};
    // A number in brackets, as in `icon (2)`, marks a copy of a file.
    if (region.name.find_first_not_of(nameDigits, open + 2) == close) return {};
    labels.try_emplace(region.name.substr(open + 2, close - open - 2), 1, static_cast<int>(labels.size()));
  }
  return labels;
}

class ItemNameReader {
 public:
  explicit ItemNameReader(const AtlasText& atlas) : atlas_(atlas) {
    for (const AtlasRegion& region : atlas.regions) rests_.emplace_back(withoutArtExtension(region.name));
    names_.items.resize(rests_.size());
  }

  std::optional<ItemNames> read(TagLabel labels, bool withLayers) {
    // A layer may be named like a tag, so only a marked one is taken before the tags.
    names_.markedLayers = withLayers && takeLayers(true);
    if (labels != TagLabel::None && !takeTags(labels)) return std::nullopt;
    names_.layered = names_.markedLayers || (withLayers && !atlas_.layers.empty() && takeLayers(false));
    takeNumbers();
    return std::move(names_);
  }

 private:
  bool takeLayers(bool markedOnly) {
    const LabelIndex labels = labelsOfLayers(atlas_);
    std::vector<LabelMatch> matches;
    for (const std::string& rest : rests_) {
      const auto match = findLabel(rest, labels, '(');
      if (!match || (markedOnly && !match->marked)) return false;
      matches.push_back(*match);
    }
    std::vector<std::string> rests = rests_;
    std::vector<int> layers;
    for (std::size_t i = 0; i < rests.size(); ++i) {
      const auto& named = labels.at(rests[i].substr(matches[i].from, matches[i].to - matches[i].from));
      cutOut(rests[i], matches[i]);
      layers.push_back(takeGroup(rests[i], named));
    }
    if (!markedOnly && std::ranges::count(layers, layers.front()) == std::ssize(layers)) return false;
    rests_ = std::move(rests);
    for (std::size_t i = 0; i < layers.size(); ++i) names_.items[i].layer = layers[i];
    return true;
  }

  /// Returns which of the layers of one name is meant.
  int takeGroup(std::string& rest, std::span<const int> layers) const {
    constexpr std::size_t mostTried = 16;
    if (atlas_.layers.empty()) return layers.front();
    for (const int layer : layers.first(std::min(layers.size(), mostTried))) {
      const std::string& group = atlas_.layers[layer].group;
      const std::size_t at = group.empty() ? std::string::npos : rest.rfind(group);
      if (at == std::string::npos || isWordByteAt(rest, at - 1) || isWordByteAt(rest, at + group.size())) continue;
      // A group that is named like the sprite must not take the title away.
      if (at == 0 && hasDefaultEnding(atlas_.regions.front().name)) continue;
      cutOut(rest, {at, at + group.size()});
      return layer;
    }
    return layers.front();
  }

  bool takeTags(TagLabel kind) {
    names_.tagsByLabel = labelsOfTags(atlas_.ranges, kind);
    std::set<std::string> found;
    bool marked = false;
    for (std::size_t i = 0; i < rests_.size(); ++i) {
      const auto match = findLabel(rests_[i], names_.tagsByLabel, '#');
      if (!match) continue;
      names_.items[i].label = rests_[i].substr(match->from, match->to - match->from);
      found.insert(names_.items[i].label);
      marked = marked || match->marked;
      // Aseprite's own pattern gives a tag of one frame no number, and one in the title must not pass for it.
      const FrameRange& tag = atlas_.ranges[names_.tagsByLabel.at(names_.items[i].label).front()];
      if (match->marked && match->to == rests_[i].size() && tag.from == tag.to) uncounted_.insert(i);
      cutOut(rests_[i], *match);
    }
    return found.size() > (kind == TagLabel::WholeName || marked ? 0 : 1);
  }

  void takeNumbers() {
    for (std::string& rest : rests_) rest = closedUp(rest);
    const std::vector<NumberedName> split = splitNumbers(rests_);
    for (std::size_t i = 0; i < split.size(); ++i) {
      checkpoint(128);
      ItemName& item = names_.items[i];
      if (!uncounted_.contains(i)) item.number = parseNumber<int>(split[i].number);
      item.title = item.number ? split[i].base : rests_[i];
      while (!item.title.empty() && std::string_view(" _-:/").contains(item.title.back())) item.title.pop_back();
      std::ranges::copy_if(item.title, std::back_inserter(item.sprite), isWordByte);
    }
  }

  static std::string closedUp(std::string_view name) {
    std::string result;
    for (const char c : trimmed(name)) {
      if (c != ' ' || !result.ends_with(' ')) result += c;
    }
    return result;
  }

  const AtlasText& atlas_;
  std::vector<std::string> rests_;  ///< The names, less what has been taken from them.
  std::set<std::size_t> uncounted_;
  ItemNames names_;
};

}  // namespace

bool hasDefaultEnding(std::string_view name) {
  const std::string_view stem = withoutArtExtension(name);
  const std::size_t space = stem.find_last_not_of(nameDigits);
  if (space == std::string_view::npos || stem[space] != ' ' || stem.size() == name.size()) return false;
  const std::string_view number = stem.substr(space + 1);
  return number == "0" || (!number.empty() && number[0] != '0');
}

std::optional<ItemNames> readItemNames(const AtlasText& atlas, TagLabel labels, bool withLayers) {
  return ItemNameReader(atlas).read(labels, withLayers);
}

}  // namespace fb
