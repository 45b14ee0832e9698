#include "import/packs/strip_names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

constexpr std::string_view wordSeparators = " _-.()[]";

/// A word of a name, with the separators before it.
struct NameWord {
  std::string before, text;
};
using NameWords = std::vector<NameWord>;

NameWords wordsOfName(std::string_view name) {
  NameWords words;
  std::string before;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (wordSeparators.contains(name[i])) {
      before += name[i];
      continue;
    }
    const bool isBreak = i > 0 && isCamelCaseBreak(name[i - 1], name[i]);
    if (words.empty() || !before.empty() || isBreak) words.push_back({std::exchange(before, {})});
    words.back().text += name[i];
  }
  return words;
}

std::string joinedWords(const NameWords& words) {
  std::string name;
  for (const auto& [before, text] : words) {
    if (!name.empty()) name += before.find_first_of("()[]") == std::string::npos ? before : " ";
    name += text;
  }
  return name;
}

std::string wordWithoutNumber(const NameWord& word) {
  return lowerAscii(std::string_view(word.text).substr(0, word.text.find_last_not_of("0123456789") + 1));
}

/// True for `32x32`, `strip8` or `Sheet`.
bool describesTheFile(const NameWord& word) {
  constexpr std::array<std::string_view, 6> kinds{"strip", "sheet", "spritesheet", "sprite", "spr", "anim"};
  const std::string stem = wordWithoutNumber(word);
  const bool isSize = stem.ends_with('x') && stem.size() < word.text.size() &&
                      parseNumber<int>(std::string_view(stem).substr(0, stem.size() - 1));
  const bool isNumbered = stem.size() < word.text.size();
  return isSize || stem == "strip" || (!isNumbered && std::ranges::count(kinds, stem) > 0);
}

bool namesAnAction(const NameWord& word) {
  constexpr std::array<std::string_view, 22> actions{
      "idle", "stand", "walk", "run", "move", "jump", "fall",  "attack", "atk",    "shoot", "hit",
      "hurt", "death", "dead", "die", "dash", "roll", "climb", "fly",    "crouch", "swim",  "cast"};
  const std::string text = lowerAscii(word.text);
  return std::ranges::any_of(actions, [&](std::string_view action) {
    return text.starts_with(action) && (wordWithoutNumber(word) == action || text.ends_with("ing"));
  });
}

/// Only what comes before an action is a character's name: `walk_left` and `walk_right` must keep their `walk`.
void dropCharacterName(std::span<NameWords* const> names) {
  if (names.size() < 2) return;
  for (std::size_t shared = 0;; ++shared) {
    if (std::ranges::any_of(names, [&](const NameWords* words) { return words->size() <= shared; })) return;
    if (std::ranges::any_of(names, [&](const NameWords* words) { return namesAnAction((*words)[shared]); })) {
      for (NameWords* words : names) words->erase(words->begin(), words->begin() + static_cast<std::ptrdiff_t>(shared));
      return;
    }
    const std::string word = lowerAscii((*names.front())[shared].text);
    if (std::ranges::any_of(names, [&](const NameWords* words) { return lowerAscii((*words)[shared].text) != word; }))
      return;
  }
}

bool foldersShareAName(std::span<const Path> files, const std::vector<std::string>& names) {
  std::map<std::string, Path> folderOfName;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Path folder = files[i].parent_path();
    if (!names[i].empty() && folderOfName.try_emplace(lowerAscii(names[i]), folder).first->second != folder)
      return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> clipNamesOfStrips(std::span<const Path> files) {
  std::vector<NameWords> words(files.size());
  std::map<Path, std::vector<NameWords*>> byFolder;
  for (std::size_t i = 0; i < files.size(); ++i) {
    words[i] = wordsOfName(utf8(files[i].stem()));
    std::erase_if(words[i], describesTheFile);
    byFolder[files[i].parent_path()].push_back(&words[i]);
  }
  for (const auto& [folder, names] : byFolder) dropCharacterName(names);
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const NameWords& each : words) ++uses[names.emplace_back(joinedWords(each))];
  const bool namesFolders = foldersShareAName(files, names);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string folder = utf8(files[i].parent_path().filename());
    const bool isAlone = byFolder.at(files[i].parent_path()).size() == 1;
    if (names[i].empty()) {
      names[i] = isAlone && !folder.empty() ? folder : utf8(files[i].stem());
    } else if (namesFolders) {
      if (!folder.empty() && lowerAscii(folder) != lowerAscii(names[i])) names[i] = folder + "_" + names[i];
    } else if (uses[names[i]] > 1) {
      names[i] = utf8(files[i].stem());
    }
  }
  return names;
}

std::string actionInName(const Path& file) {
  const NameWords words = wordsOfName(utf8(file.stem()));
  const auto found = std::ranges::find_if(words, namesAnAction);
  return found == words.end() ? "" : lowerAscii(found->text);
}

bool isNamedAsPreview(const Path& file) {
  constexpr std::array<std::string_view, 10> kinds{"preview", "cover",  "thumbnail",  "thumb", "banner",
                                                   "mockup",  "sample", "screenshot", "promo", "palette"};
  return std::ranges::any_of(wordsOfName(utf8(file.stem())), [&](const NameWord& word) {
    return std::ranges::count(kinds, wordWithoutNumber(word)) > 0;
  });
}

}  // namespace fb
