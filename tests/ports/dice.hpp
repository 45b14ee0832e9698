// Seeded choices that come out the same with every standard library.
#pragma once

#include <nlohmann/json.hpp>

#include <random>

namespace ports {

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}

  /// Both ends are included.
  int between(int low, int high) { return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1)); }
  int below(std::size_t count) { return between(0, static_cast<int>(count) - 1); }
  bool percent(int chance) { return between(0, 99) < chance; }
  double fraction() { return static_cast<double>(random_()) / 4294967296.0; }

  template <class T>
  T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }
  const nlohmann::json& entryOf(const nlohmann::json& list) { return list.at(below(list.size())); }

 private:
  std::mt19937 random_;
};

}  // namespace ports
