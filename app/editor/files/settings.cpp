#include "editor/files/settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "platform/files.hpp"

namespace fb {
namespace {

constexpr std::size_t maxRecentFiles = 10;

Settings settingsFromJson(const nlohmann::json& json) {
  Settings settings;
  for (const std::string& file : json.value("recent", std::vector<std::string>{})) {
    if (settings.recent.size() < maxRecentFiles) settings.recent.push_back(pathFromUtf8(file));
  }
  const auto [width, height] = json.value("window", std::pair(0, 0));
  settings.window = {width, height};
  settings.splitters = json.value("splitters", settings.splitters);
  settings.maximised = json.value("maximised", false);
  return settings;
}

}  // namespace

void Settings::addRecentFile(const Path& file) {
  const Path whole = absolutePath(file);
  std::erase_if(recent, [&](const Path& other) { return other == whole || isSameFile(other, whole); });
  recent.insert(recent.begin(), whole);
  recent.resize(std::min(recent.size(), maxRecentFiles));
}

Settings loadSettings(const Path& file) {
  try {
    return settingsFromJson(nlohmann::json::parse(readFile(file).value_or("{}")));
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

Result<> saveSettings(const Settings& settings, const Path& file) {
  std::vector<std::string> recent(settings.recent.size());
  std::ranges::transform(settings.recent, recent.begin(), [](const Path& each) { return utf8(each); });
  nlohmann::json json = {
      {"recent", recent}, {"window", {settings.window.w, settings.window.h}}, {"splitters", settings.splitters}};
  if (settings.maximised) json["maximised"] = true;

  return writeFile(file, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace fb
