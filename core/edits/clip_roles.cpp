#include "edits/clip_roles.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

struct RoleWords {
  ClipRole role;
  std::vector<std::string_view> words;
};

/// Of two roles that fit equally well, the first wins.
const std::vector<RoleWords>& wordsOfRoles() {
  static const std::vector<RoleWords> table{
      {ClipRole::Die, split("dead death die dying", ' ')},
      {ClipRole::Attack,
       split("attack atk slash thrust stab swing strike punch kick bite claw smash melee shoot cast", ' ')},
      {ClipRole::Hurt, split("hurt hit damage", ' ')},
      {ClipRole::Gesture, split("roll throw spell celebrat", ' ')},
      {ClipRole::Jump, split("jump rise leap", ' ')},
      {ClipRole::Fall, split("fall drop", ' ')},
      {ClipRole::Run, split("run walk sprint move", ' ')},
      {ClipRole::Idle, split("idle stand rest wait", ' ')},
      {ClipRole::Land, {"land"}},
  };
  return table;
}

/// Returns the runs of letters in lower case: `hero` and `atk` for `heroAtk_2`.
std::vector<std::string> lettersOfWords(std::string_view name) {
  const auto isLetter = [](char c) { return isLowerCase(c) || isUpperCase(c); };
  std::vector<std::string> words;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (!isLetter(name[i])) continue;
    if (i == 0 || !isLetter(name[i - 1]) || isCamelCaseBreak(name[i - 1], name[i])) words.emplace_back();
    words.back() += name[i];
  }
  for (std::string& word : words) word = lowerAscii(word);
  return words;
}

/// How surely a name says a word. `run` is in `grunt`, `herorun`, `Runner`, and `run` or `running`.
enum class WordFit : std::uint8_t { None, EndsTheName, StartsAWord, WholeWord };

WordFit fitOf(const std::vector<std::string>& name, std::string_view word) {
  WordFit fit = !name.empty() && name.back().ends_with(word) ? WordFit::EndsTheName : WordFit::None;
  for (const std::string& each : name) {
    if (!each.starts_with(word)) continue;
    if (each.size() == word.size() || each.ends_with("ing")) return WordFit::WholeWord;
    fit = WordFit::StartsAWord;
  }
  return fit;
}

std::pair<ClipRole, WordFit> surestRole(const std::vector<std::string>& name) {
  std::pair surest(ClipRole::Other, WordFit::None);
  for (const auto& [role, words] : wordsOfRoles()) {
    for (const std::string_view word : words) {
      if (const WordFit fit = fitOf(name, word); fit > surest.second) surest = {role, fit};
    }
  }
  return surest;
}

}  // namespace

ClipRole roleInName(std::string_view name) { return surestRole(lettersOfWords(name)).first; }

bool saysRoleWord(std::string_view name, std::string_view word) {
  const std::vector<std::string> words = lettersOfWords(name);
  const WordFit fit = fitOf(words, word);
  return fit != WordFit::None && fit == surestRole(words).second;
}

std::vector<std::string_view> wordsOfRole(ClipRole role) {
  const auto found = std::ranges::find(wordsOfRoles(), role, &RoleWords::role);
  return found == wordsOfRoles().end() ? std::vector<std::string_view>{} : found->words;
}

std::string_view usualName(ClipRole role) {
  if (role == ClipRole::Die) return "die";
  return role == ClipRole::Other ? "" : wordsOfRole(role).front();
}

}  // namespace fb
