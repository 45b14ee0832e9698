#include "edits/part_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

using NameWords = std::vector<std::string>;

/// Back to front, as they are usually drawn.
constexpr std::string_view commonLayerWords =
    "shadow wing tail body base skin head face ear eye nose mouth sock feet shoe boot leg pants trousers skirt torso "
    "shirt top dress clothes clothing outfit robe armor armour jacket coat belt arm hand glove shoulder neck cape "
    "cloak "
    "quiver backpack beard facial hair glasses mask hat hood helmet headgear accessory accessories shield tool weapon "
    "sword bow gun effect";
/// A file of such a name says whom a part fits, not what it is.
constexpr std::string_view bodyTypeWords =
    "male female child teen adult muscular pregnant thin universal either default sheet spritesheet";
/// A folder of such a name says nothing of what is in it.
constexpr std::string_view storageFolderWords =
    "part layer sprite sheet spritesheet image img png art asset export output graphic gfx texture character download "
    "desktop document picture tmp temp";
/// `hair_back` and `hair_front` are worn together, so each is a layer.
constexpr std::string_view placeWords = "back behind bg background front fg foreground left right";

/// Returns the word's place in the list, or none. Case and a plural's `s` are passed over.
std::optional<int> placeInWordList(std::string_view list, std::string_view word) {
  const std::vector<std::string_view> words = split(list, ' ');
  const std::string lower = lowerAscii(word);
  auto found = std::ranges::find(words, lower);
  if (found == words.end() && lower.ends_with('s')) found = std::ranges::find(words, lower.substr(0, lower.size() - 1));
  return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
}

bool isInWordList(std::string_view list, std::string_view word) { return placeInWordList(list, word).has_value(); }
bool isSameNameWord(std::string_view a, std::string_view b) { return lowerAscii(a) == lowerAscii(b); }

/// Splits at `_`, `-`, `.` and spaces, and within `redHat2`.
NameWords wordsOfName(std::string_view name) {
  NameWords words;
  char last = ' ';
  const auto separates = [](char letter) { return std::string_view("_-. \t").contains(letter); };
  for (const char letter : validUtf8(name)) {
    if (!separates(letter)) {
      if (separates(last) || isCamelCaseBreak(last, letter) || (isDigit(letter) && !isDigit(last)))
        words.emplace_back();
      words.back() += letter;
    }
    last = letter;
  }
  return words;
}

std::string joinedNameWords(const NameWords& words) { return fmt::format("{}", fmt::join(words, "_")); }

/// Drops the words at either end that the sheet's name has there too, as `knight` and `walk` in `knight_hat_walk`.
NameWords withoutSheetWords(NameWords words, const NameWords& sheet) {
  words.erase(words.begin(), std::ranges::mismatch(words, sheet, isSameNameWord).in1);
  const auto shared = std::mismatch(words.rbegin(), words.rend(), sheet.rbegin(), sheet.rend(), isSameNameWord).first;
  words.erase(shared.base(), words.end());
  return words;
}

/// Returns the last few folders of the file that the sheet is not in too, the outermost first.
NameWords tellingFolders(const Path& file, const Path& sheet) {
  constexpr std::size_t mostFolders = 5;
  const Path own = file.parent_path(), other = sheet.parent_path();
  NameWords folders;
  for (auto at = std::mismatch(own.begin(), own.end(), other.begin(), other.end()).first; at != own.end(); ++at) {
    const std::string name = validUtf8(trimmed(utf8(*at)));
    if (isInWordList(storageFolderWords, name)) {
      folders.clear();
    } else if (!name.empty() && !at->has_root_path() && !isInWordList(bodyTypeWords, name)) {
      folders.push_back(name);
    }
  }
  if (folders.size() > mostFolders) folders.erase(folders.begin(), folders.end() - mostFolders);
  return folders;
}

const Layer* layerCalled(const LayerStack& stack, std::string_view name) {
  const auto isCalled = [&](const Layer& layer) {
    return isSameNameWord(layer.name, name) || isSameNameWord(layer.name + 's', name) ||
           isSameNameWord(layer.name, std::string(name) + 's');
  };
  const auto found = std::ranges::find_if(stack.layers, isCalled);
  return found == stack.layers.end() ? nullptr : &*found;
}

/// Splits the words into a layer and a part, the word at `index` being the layer. Those before `first` are dropped.
PartNames namesAround(const NameWords& words, std::size_t index, std::size_t first) {
  NameWords layer{words[index]}, part;
  for (std::size_t i = first; i < words.size(); ++i) {
    if (i == index || isSameNameWord(words[i], layer[0]) || isSameNameWord(words[i] + 's', layer[0])) continue;
    (isInWordList(placeWords, words[i]) ? layer : part).push_back(words[i]);
  }
  if (part.empty() || isDigit(part.front().front())) part.insert(part.begin(), words[index]);
  const auto isBehind = [](const std::string& word) { return isInWordList("back behind bg background shadow", word); };
  return {joinedNameWords(layer), joinedNameWords(part), false, std::ranges::any_of(layer, isBehind)};
}

}  // namespace

PartNames guessPartNames(const Path& file, const Path& sheet, const LayerStack& stack) {
  const NameWords stem = wordsOfName(utf8(file.stem()));
  NameWords own = withoutSheetWords(stem, wordsOfName(utf8(sheet.stem())));
  std::erase_if(own, [](const std::string& word) { return isInWordList(bodyTypeWords, word); });
  NameWords words = tellingFolders(file, sheet);
  const std::size_t folders = words.size();
  // A number alone says nothing: `layer_2` beside `layer_1` keeps its whole name.
  if (folders == 0 && (own.empty() || isDigit(own.front().front()))) {
    const std::string whole = stem.empty() ? "part" : joinedNameWords(stem);
    return {whole, whole};
  }
  words.insert(words.end(), own.begin(), own.end());

  const auto known = std::ranges::find_if(words, [&](const std::string& word) {
    return layerCalled(stack, word) != nullptr || isInWordList(commonLayerWords, word);
  });
  std::size_t index = known - words.begin();
  if (known == words.end()) {
    // `tails/long.png` names its layer by the folder, and `tail_long.png` by itself.
    const std::size_t foldersUsed = own.empty() ? 2 : 1;
    index = own.size() > 1 ? folders : folders - std::min(folders, foldersUsed);
  }
  PartNames names = namesAround(words, index, std::min(index, folders));
  names.namesALayer = known != words.end();
  if (const Layer* layer = layerCalled(stack, names.layer)) names.layer = layer->name;
  return names;
}

bool isNamedAsBody(const Path& file) {
  const auto isBody = [](std::string_view word) { return isInWordList("body bodies base", word); };
  const NameWords words = wordsOfName(utf8(file.stem()));
  const auto isOtherLayer = [&](const std::string& word) {
    return !isBody(word) && isInWordList(commonLayerWords, word);
  };
  if (std::ranges::any_of(words, isOtherLayer)) return false;
  const NameWords folders = tellingFolders(file, {});
  return std::ranges::any_of(words, isBody) || (!folders.empty() && isBody(folders.back()));
}

std::string bodyPartName(const Path& file) {
  NameWords words = wordsOfName(utf8(file.stem()));
  if (words.size() > 1 && isSameNameWord(words[0], bodyLayerName) && !isDigit(words[1].front()))
    words.erase(words.begin());
  return words.empty() ? std::string(bodyLayerName) : joinedNameWords(words);
}

int usualDepthOfLayer(std::string_view name) {
  const NameWords words = wordsOfName(name);
  return placeInWordList(commonLayerWords, words.empty() ? "" : words.front())
      .value_or(std::numeric_limits<int>::max());
}

}  // namespace fb
