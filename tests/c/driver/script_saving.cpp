// The script lines that save, restore and reload.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>
#include <vector>

#include "names.hpp"
#include "script_runner.hpp"

namespace driver {
namespace {

using Bytes = std::vector<std::uint8_t>;

std::string savedHex(decltype(flipbook_player_save) save, std::uint64_t handle) {
  Bytes bytes(FLIPBOOK_MAX_SAVED_BYTES);
  bytes.resize(save(handle, bytes.data(), bytes.size()));
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::optional<Bytes> fromHex(std::string_view text) {
  if (text.size() % 2 != 0) return std::nullopt;
  Bytes bytes(text.size() / 2);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* const digits = &text[2 * i];
    if (std::from_chars(digits, digits + 2, bytes[i], 16).ptr != digits + 2) return std::nullopt;
  }
  return bytes;
}

/// Why the bytes were refused, or "", as a JSON string.
std::string problemOf(decltype(flipbook_player_restore) restore, std::uint64_t handle, const Bytes& bytes) {
  return jsonText(restore(handle, bytes.data(), bytes.size(), nullptr) ? "" : flipbook_error());
}

}  // namespace

void ScriptRunner::save() {
  lastSaved_ = Saved{machineRuns_ ? savedHex(flipbook_machine_save, machine_) : savedHex(flipbook_player_save, player_),
                     savedHex(flipbook_outfit_save, outfit_)};
  print_(fmt::format(R"({{"saved": "{}", "outfit": "{}"}})", lastSaved_->playhead, lastSaved_->outfit));
}

void ScriptRunner::restore(const Json& value) {
  const auto hasText = [&](const char* key) { return value.contains(key) && value[key].is_string(); };
  std::optional<Saved> saved;
  if (value.is_boolean() && value.get<bool>()) saved = lastSaved_;
  if (hasText("saved") && hasText("outfit")) saved = Saved{value["saved"], value["outfit"]};
  const auto playhead = saved ? fromHex(saved->playhead) : std::nullopt;
  const auto outfit = saved ? fromHex(saved->outfit) : std::nullopt;
  if (!playhead || !outfit) throw Refusal(R"("restore" takes a line that "save" printed, or true for the last one)");
  print_(fmt::format(R"({{"problem": {}, "outfitProblem": {}}})",
                     machineRuns_ ? problemOf(flipbook_machine_restore, machine_, *playhead)
                                  : problemOf(flipbook_player_restore, player_, *playhead),
                     problemOf(flipbook_outfit_restore, outfit_, *outfit)));
}

void ScriptRunner::reload(const Json& file) {
  if (!file.is_string()) throw Refusal(R"("reload" takes the text of a descriptor)");
  const flipbook_descriptor old = std::exchange(descriptor_, parse(file.get<std::string>()));
  const bool playerFound = flipbook_player_rebind(player_, descriptor_);
  const bool machineFound = flipbook_machine_rebind(machine_, descriptor_);
  const bool outfitFound = flipbook_outfit_rebind(outfit_, descriptor_);
  flipbook_descriptor_destroy(old);
  print_(fmt::format(R"({{"found": {}, "outfitFound": {}}})", machineRuns_ ? machineFound : playerFound, outfitFound));
}

}  // namespace driver
