// Which of the fonts of Windows to try first. It calls nothing of Windows, so that every system can test it.
#pragma once

#include <algorithm>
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
  std::vector<Script> scripts{
      Script{{"ja"}, {"Yu Gothic UI", "Meiryo UI", "MS UI Gothic"}},
      Script{{"zh-CN", "zh-SG", "zh-Hans"}, {"Microsoft YaHei UI", "SimSun"}},
      Script{{"zh-TW", "zh-HK", "zh-MO", "zh-Hant"}, {"Microsoft JhengHei UI", "PMingLiU"}},
      Script{{"ko"}, {"Malgun Gothic", "Gulim"}},
  };
  auto unordered = scripts.begin();
  for (const std::string& language : languages) {
    const auto isLanguage = [&](std::string_view tag) {
      return language == tag || language.starts_with(std::string(tag) + '-');
    };
    const auto found = std::find_if(unordered, scripts.end(),
                                    [&](const Script& script) { return std::ranges::any_of(script.tags, isLanguage); });
    if (found != scripts.end()) std::rotate(unordered++, found, found + 1);
  }

  std::vector<std::string_view> families{"Segoe UI"};
  for (const Script& script : scripts) families.insert(families.end(), script.families.begin(), script.families.end());
  families.insert(families.end(), {"Leelawadee UI", "Nirmala UI", "Ebrima", "Gadugi", "Segoe UI Symbol"});
  return families;
}

}  // namespace fb
