// Saved players, machines and outfits: what is refused changes nothing, and what is accepted must also play, and save.
#include <flipbook/flipbook.hpp>

#include "fuzz/targets.hpp"

namespace fuzz {
namespace {

const flipbook::Descriptor& savedKnight() {
  static const flipbook::Loaded knight =
      flipbook::load(fb::Path(FLIPBOOK_SOURCE_DIR) / "tests/embedding/game/knight.json");
  require(static_cast<bool>(knight), knight.error);
  return *knight;
}

/// Puts the right CRC-32 at the end. A fuzzer would hardly ever get past that by chance.
std::string withRightChecksum(std::string_view input) {
  std::string bytes(input.substr(0, std::max<std::size_t>(input.size(), 4) - 4));
  std::uint32_t sum = UINT32_MAX;
  for (const unsigned char byte : bytes) {
    sum ^= byte;
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
  }
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(~sum >> shift);
  return bytes;
}

template <class Object>
std::string eventsOfPlaying(Object& object) {
  std::string events;
  for (const double seconds : {0.0, 0.017, 0.2, 3.0}) {
    object.advance(seconds, [&](const flipbook::Event& event) { events.append(event.name) += ' '; });
    object.pose();
  }
  return events;
}

/// An outfit has no events, so this lists what it draws.
std::string eventsOfPlaying(flipbook::Outfit& outfit) {
  std::string drawn;
  for (const flipbook::DrawItem& item :
       outfit.drawList(flipbook::poseOf(savedKnight(), savedKnight().findClip("charge"), 3)))
    drawn.append(item.layer) += ' ';
  return drawn;
}

template <class Object>
void restoreAndPlay(std::string_view bytes) {
  Object object(savedKnight()), again(savedKnight());
  if constexpr (!std::is_same_v<Object, flipbook::Outfit>) object.advance(0.15);
  const auto before = object.save();
  if (!object.restore(bytes)) return require(object.save() == before, "a refusal changes nothing");
  require(static_cast<bool>(again.restore(object.save())), "what was restored can be saved and restored");
  require(again.save() == object.save(), "restoring and saving changes no byte");
  require(eventsOfPlaying(again) == eventsOfPlaying(object), "both fire the same events");
  require(again.save() == object.save(), "both end alike");
  require(static_cast<bool>(again.restore(object.save())), "what has played on can be restored");
}

void testSavedState(std::string_view input, const fb::Path& /*folder*/) {
  for (const std::string& bytes : {std::string(input), withRightChecksum(input)}) {
    restoreAndPlay<flipbook::Player>(bytes);
    restoreAndPlay<flipbook::Machine>(bytes);
    restoreAndPlay<flipbook::LargeMachine>(bytes);
    restoreAndPlay<flipbook::Outfit>(bytes);
  }
}

std::vector<std::string> savedStateSeeds(const fb::Path& /*folder*/) {
  const flipbook::Descriptor& knight = savedKnight();
  std::vector<std::string> seeds;
  const auto keep = [&](const auto& object) {
    const flipbook::SavedBytes saved = object.save();
    seeds.emplace_back(saved.begin(), saved.end());
  };
  const auto listen = [](const flipbook::Event& /*event*/) {};
  for (const flipbook::Clip& clip : knight.clips) {
    flipbook::Player player(knight, clip.name);
    player.setSkin("green");
    player.queue(flipbook::ClipId{0});
    player.advance(0.1, listen);
    keep(player);
  }
  flipbook::Outfit outfit(knight);
  outfit.wear("hat", "helmet");
  outfit.wear("body", "");
  outfit.hold("hand", "stand");
  keep(outfit);
  flipbook::Machine machine(knight);
  machine.face(-1, 1);
  for (const flipbook::State& state : knight.machine.states) {
    machine.enter(knight.machine.findState(state.name));
    keep(machine);
    for (const flipbook::Parameter& parameter : knight.machine.parameters) {
      for (const double value : {1, 0}) {
        machine.set(parameter.name, value);
        keep(machine);
        machine.advance(0.1, listen);
      }
    }
  }
  return seeds;
}

}  // namespace

const Target savedState{"saved-state", testSavedState, savedStateSeeds};

}  // namespace fuzz
