// Plays knight.json by a fixed script, on a machine, a player and a crowd, and hashes all that they show and report.
// The hash must be the same with every compiler and system, or replays and lockstep games would drift apart.
#include <flipbook/crowd.hpp>
#include <flipbook/flipbook.hpp>

#include <cstring>
#include <iostream>
#include <random>

namespace {

/// It changes only if the play rules, knight.json or this script do.
constexpr std::uint64_t pinnedHash = 0x1327ff8176a06340;
constexpr int ticks = 100'000;
constexpr int crowdSize = 37;

/// FNV-1a, over numbers instead of bytes.
struct Hash {
  std::uint64_t value = 14695981039346656037U;

  void add(std::int64_t number) { value = (value ^ static_cast<std::uint64_t>(number)) * 1099511628211U; }

  void addRect(flipbook::RectF rect) {
    for (const float each : {rect.x, rect.y, rect.w, rect.h}) {
      std::int32_t bits = 0;
      std::memcpy(&bits, &each, sizeof bits);
      add(bits);
    }
  }

  void addPlayer(const flipbook::Player& player) {
    const flipbook::Pose pose = player.pose();
    for (const int each : {static_cast<int>(player.clip()), player.frame(), pose.image, pose.rect.x}) add(each);
    for (const bool each : {player.finished(), pose.flipX, pose.flipY}) add(each ? 1 : 0);
    add(player.time().count());
    addRect(pose.dest);
    addRect(pose.box("hit").value_or(flipbook::RectF{}));
  }

  void operator()(const flipbook::Event& event) {
    for (const char letter : event.name) add(letter);
    add(static_cast<int>(event.kind));
    add(event.count);
  }
};

std::uint64_t run(const flipbook::Descriptor& knight) {
  // The standard fixes this generator's numbers, but not those of its distributions.
  std::mt19937 random(1);
  const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
  const auto anyClip = [&] { return static_cast<flipbook::ClipId>(below(static_cast<int>(knight.clips.size()))); };
  flipbook::Machine machine(knight);
  flipbook::Player player(knight);
  flipbook::Crowd crowd(knight, crowdSize);
  for (int i = 0; i < crowdSize; ++i) crowd.add(anyClip());

  Hash hash;
  for (int tick = 0; tick < ticks; ++tick) {
    // Drawn one by one: the order in which arguments are evaluated differs between compilers.
    const int action = below(200);
    const int x = below(9) - 4;
    const int y = below(9) - 4;
    const auto sprite = static_cast<std::size_t>(below(crowdSize));
    if (action < 6) machine.set("speed", x / 2.0);
    if (action / 4 == 2) machine.set("held", x > 1 ? 1 : 0);
    if (action == 12) machine.fire("hurt");
    if (action / 10 == 2) machine.face(x, y);
    if (action == 30) machine.setSkin(x > 0 ? "green" : "");
    if (action == 31) player.play(anyClip());
    if (action == 32) player.queue(anyClip());
    if (action == 33) player.setSpeed(x / 3.0);
    if (action == 34) player.release();
    if (action / 10 == 4) crowd.play(sprite, anyClip());
    if (action == 50) crowd.release(sprite);

    const double seconds = action == 199 ? 7.3 : 1.0 / (60 + y);
    machine.advance(seconds, hash);
    player.advance(seconds, hash);
    crowd.advance(
        seconds, [&](std::size_t changed) { hash.add(crowd.frame(changed)); },
        [&](std::size_t /*sprite*/, const flipbook::Event& event) { hash(event); });
    hash.add(static_cast<int>(machine.state()));
    for (const flipbook::Player& each : {machine.player(), player, crowd.player(sprite)}) hash.addPlayer(each);
  }
  return hash.value;
}

}  // namespace

int main(int argc, char** argv) {
  const flipbook::Loaded knight = flipbook::load(argc > 1 ? argv[1] : "knight.json");
  if (!knight) {
    std::cerr << knight.error << '\n';
    return 1;
  }
  const std::uint64_t hash = run(*knight);
  std::cout << std::hex << hash << '\n';
  if (hash != pinnedHash) std::cerr << "It should be " << std::hex << pinnedHash << '\n';
  return hash == pinnedHash ? 0 : 1;
}
