#include "base/windows_path.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/characters.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"

namespace fb::windows_path {
namespace {

bool startsWithDrive(std::string_view path) {
  if (path.size() < 2 || path[1] != ':') return false;
  return isLowerCase(path[0]) || isUpperCase(path[0]);
}

/// Returns `C:` or `//server/share`.
std::string_view volumeOf(std::string_view path) {
  const std::string_view start = root(path);
  return start.ends_with('/') ? start.substr(0, start.size() - 1) : start;
}

std::vector<std::string_view> namesBelowRoot(std::string_view path) {
  std::vector<std::string_view> names;
  for (std::size_t start = root(path).size(); start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (end > start) names.push_back(path.substr(start, end - start));
    start = end + 1;
  }
  return names;
}

std::string withName(std::string path, std::string_view name) {
  if (!path.empty() && !path.ends_with('/')) path += '/';
  return path.append(name);
}

bool isDeviceName(std::string_view name) {
  const std::string stem = lowerAscii(trimmed(name.substr(0, name.find('.'))));
  constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
  constexpr std::array<std::string_view, 12> numbers{"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
  const bool isPort = stem.starts_with("com") || stem.starts_with("lpt");
  return std::ranges::count(devices, stem) > 0 || (isPort && std::ranges::count(numbers, stem.substr(3)) > 0);
}

}  // namespace

std::string plain(std::string_view path) {
  std::string text;
  for (const char given : path) {
    const char character = given == '\\' ? '/' : given;
    if (character != '/' || text.size() < 2 || text.back() != '/') text += character;
  }
  if (!text.starts_with("//?/") && !text.starts_with("//./")) return text;
  const std::string rest = text.substr(4);
  if (lowerAscii(rest).starts_with("unc/")) return "//" + rest.substr(4);
  return startsWithDrive(rest) ? rest : text;  // `//?/Volume{...}` has no plainer form, and works as a share does.
}

std::string_view root(std::string_view path) {
  if (startsWithDrive(path)) return path.substr(0, path.substr(2).starts_with('/') ? 3 : 2);
  if (!path.starts_with("//")) return path.substr(0, path.starts_with('/') ? 1 : 0);
  const std::size_t endOfServer = path.find('/', 2);
  return endOfServer == std::string_view::npos ? path : path.substr(0, path.find('/', endOfServer + 1));
}

bool isAbsolute(std::string_view path) { return root(path).size() > 2; }

std::string joined(std::string_view folder, std::string_view path) {
  if (isAbsolute(path)) return std::string(path);
  if (path.starts_with('/')) return std::string(volumeOf(folder)).append(path);
  if (startsWithDrive(path)) {
    if (lowerAscii(root(path)) != lowerAscii(volumeOf(folder))) return std::string(path);
    path.remove_prefix(2);
  }
  return withName(std::string(folder), path);
}

std::string normal(std::string_view path) {
  std::vector<std::string_view> names;
  for (const std::string_view name : namesBelowRoot(path)) {
    const std::size_t last = name.find_last_not_of(". ");
    if (name == ".." && !names.empty()) names.pop_back();
    if (last != std::string_view::npos) names.push_back(name.substr(0, last + 1));
  }
  std::string text(root(path));
  if (startsWithDrive(text) && text[0] >= 'a') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  for (const std::string_view name : names) text = withName(std::move(text), name);
  return text;
}

std::optional<std::string> relative(std::string_view path, std::string_view folder) {
  if (lowerAscii(root(path)) != lowerAscii(root(folder))) return std::nullopt;
  const std::vector<std::string_view> to = namesBelowRoot(path), from = namesBelowRoot(folder);
  const auto [down, up] = std::ranges::mismatch(to, from, {}, foldedCase, foldedCase);
  std::vector<std::string_view> steps(static_cast<std::size_t>(from.end() - up), "..");
  steps.insert(steps.end(), down, to.end());
  return steps.empty() ? "." : fmt::format("{}", fmt::join(steps, "/"));
}

std::string extended(std::string_view path) {
  std::string text(path);
  if (root(path) == path && !path.ends_with('/')) text += '/';  // Without it, this would be the volume as a device.
  if (startsWithDrive(text)) {
    text.insert(0, "//?/");
  } else if (text.starts_with("//") && !text.starts_with("//?/") && !text.starts_with("//./")) {
    text.insert(2, "?/UNC/");
  }
  std::ranges::replace(text, '/', '\\');
  return text;
}

std::optional<std::string> problemWithName(std::string_view name) {
  if (const std::size_t at = name.find_first_of("<>:\"|?*"); at != std::string_view::npos)
    return fmt::format("Windows allows no {} in a name", name[at]);
  if (isDeviceName(name)) return fmt::format("Windows keeps the name \"{}\" for a device", name);
  return std::nullopt;
}

}  // namespace fb::windows_path
