#include "event_log.hpp"

namespace flipbook::c {

static_assert(numberOf(Event::Kind::Move) == FLIPBOOK_EVENT_MOVE);

std::size_t EventLog::KeyHash::operator()(const Key& key) const noexcept {
  std::size_t hash = 0;
  const auto mixIn = [&](auto part) { hash = hash * 1'000'003 + std::hash<decltype(part)>()(part); };
  std::apply([&](auto... parts) { (mixIn(parts), ...); }, key);
  return hash;
}

flipbook_event EventLog::convert(const Event& event, const StringPool& strings) {
  const char* name = strings.find(event.name);
  if (name == nullptr) {
    goneState_ = spelledForC(event.name);
    name = goneState_.c_str();
  }
  const bool hasValue = event.value != nullptr;
  const flipbook_value value = hasValue ? toC(*event.value, strings) : flipbook_value{"", "", 0, false};
  return {name,  numberOf(event.kind), numberOf(event.clip), event.frame, hasValue,
          value, event.count,          event.move.x,         event.move.y};
}

void EventLog::addToRest(const Event& event, const StringPool& strings) {
  if (!rest_) rest_ = std::make_unique<Rest>();
  const Key key{event.name.data(), event.kind, event.clip, event.frame, event.count, event.move.x, event.move.y};
  const auto [entry, isNew] = rest_->indices.try_emplace(key, static_cast<std::uint32_t>(rest_->different.size()));
  if (isNew) rest_->different.push_back(convert(event, strings));
  rest_->order.push_back(entry->second);
}

void EventLog::add(const Event& event, const StringPool& strings) noexcept {
  if (!isComplete_) return;
  try {
    first_.size() < mostKeptWhole ? first_.push_back(convert(event, strings)) : addToRest(event, strings);
  } catch (const std::bad_alloc&) {
    isComplete_ = false;
  }
}

const flipbook_event* EventLog::at(std::int32_t index) const {
  if (index < countOf(first_) || index >= size()) return itemAt(first_, index);
  return &rest_->different[rest_->order[static_cast<std::size_t>(index) - first_.size()]];
}

}  // namespace flipbook::c
