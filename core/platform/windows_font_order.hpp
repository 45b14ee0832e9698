// Which of the fonts of Windows to try first. It calls nothing of Windows, so that every system can test it.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fb {

/// Returns the families that Windows uses for its own interface. Chinese, Japanese and Korean share characters but draw
/// them differently, so their fonts come in the order of `languages`, which are tags such as `zh-TW`.
inline std::vector<std::string_view> preferredWindowsFonts(std::span<const std::string> languages) {
  struct Script {
    std::vector<std::string_view> tags, families;
  };
  std::array scripts{
      Script{{"ja"}, {"Yu Gothic UI", "Meiryo UI", "MS UI Gothic"}},
      Script{{"zh-CN", "zh-SG", "zh-Hans"}, {"Microsoft YaHei UI", "SimSun"}},
      Script{{"zh-TW", "zh-HK", "zh-MO", "zh-Hant"}, {"Microsoft JhengHei UI", "PMingLiU"}},
      Script{{"ko"}, {"Malgun Gothic", "Gulim"}},
  };
  const auto firstLanguageOf = [&](const Script& script) {
    return std::ranges::find_if(languages, [&](const std::string& language) {
      return std::ranges::any_of(script.tags, [&](std::string_view tag) {
        return language.starts_with(tag) && (language.size() == tag.size() || language[tag.size()] == '-');
      });
    });
  };
  std::ranges::stable_sort(scripts, {}, firstLanguageOf);

  std::vector<std::string_view> families{"Segoe UI"};
  for (const Script& script : scripts) families.insert(families.end(), script.families.begin(), script.families.end());
  families.insert(families.end(), {"Leelawadee UI", "Nirmala UI", "Ebrima", "Gadugi", "Segoe UI Symbol"});
  return families;
}

}  // namespace fb
