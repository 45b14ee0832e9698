// Keeps the events of one step, for the game to read afterwards.
#pragma once

#include <deque>
#include <memory>
#include <tuple>

#include "conversions.hpp"

namespace flipbook::c {

/// The first events of a step are kept whole. A very long step has millions, but they are the same few again and again,
/// so each of the rest is kept as an index into a list of the different ones.
class EventLog {
 public:
  EventLog() { first_.reserve(roomAtFirst); }

  void clear() noexcept {
    first_.clear();
    rest_.reset();
    isComplete_ = true;
  }
  /// Once memory has run out, it keeps no more until it is cleared.
  void add(const Event& event, const StringPool& strings) noexcept;

  bool isComplete() const { return isComplete_; }
  std::int32_t size() const { return countOf(first_) + static_cast<std::int32_t>(rest_ ? rest_->order.size() : 0); }
  /// Null if the index is out of range.
  const flipbook_event* at(std::int32_t index) const;

 private:
  static constexpr std::size_t roomAtFirst = 16, mostKeptWhole = 256;

  /// All that tells two events of one step apart. The name is known by its address, however long it is.
  using Key = std::tuple<const char*, Event::Kind, ClipId, int, std::int64_t, double, double>;
  struct KeyHash {
    std::size_t operator()(const Key& key) const noexcept;
  };
  struct Rest {
    std::vector<flipbook_event> different;
    std::unordered_map<Key, std::uint32_t, KeyHash> indices;
    std::deque<std::uint32_t> order;
  };

  flipbook_event convert(const Event& event, const StringPool& strings);
  void addToRest(const Event& event, const StringPool& strings);

  std::vector<flipbook_event> first_;
  std::unique_ptr<Rest> rest_;
  bool isComplete_ = true;
  std::string goneState_;  ///< The name in an `Exit`, if the descriptor has never had it. A step has at most one.
};

}  // namespace flipbook::c
