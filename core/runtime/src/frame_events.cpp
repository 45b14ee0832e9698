// Fires a frame's events, and begins and ends its spans. A player remembers which spans are open and fires only the
// difference from the frame that shows. So each beginning gets one end, even across seeks and changes of clip.
#include <flipbook/player.hpp>

#include "lookup.hpp"

namespace flipbook {
namespace {

using SpanNames = std::vector<std::string>;

/// Fires `event` once for each different name that is in `names` but not in `except`. Null is an empty list.
void fireForEachSpan(const SpanNames* names, const SpanNames* except, Event event, Handler onEvent) {
  if (names == nullptr) return;
  for (auto name = names->begin(); name != names->end(); ++name) {
    if (std::find(names->begin(), name, *name) != name) continue;
    if (except != nullptr && std::find(except->begin(), except->end(), *name) != except->end()) continue;
    event.name = *name;
    onEvent(event);
  }
}

const SpanNames* spansOf(const Descriptor* descriptor, ClipId id, int frame) {
  const Clip* clip = id != ClipId::None ? descriptor->clip(id) : nullptr;
  const Frame* found = clip != nullptr ? elementAt(clip->frames, frame) : nullptr;
  return found != nullptr && !found->spans.empty() ? &found->spans : nullptr;
}

std::uint32_t hashNames(const SpanNames* names) {
  std::uint32_t hash = 0;
  if (names == nullptr) return hash;
  for (const std::string& name : *names) hash = hash * 31 + hashName(name);
  return hash;
}

}  // namespace

void Player::setOpenSpans(ClipId clip, int frame) {
  const SpanNames* spans = spansOf(descriptor_, clip, frame);
  openSpanClip_ = spans != nullptr ? clip : ClipId::None;
  flags_.openSpanFrame = static_cast<std::uint32_t>(frame) & 0x1FFFFFU;
  openSpanHash_ = hashNames(spans);
}

/// Fires the ends of spans, then the frame's events, then the beginnings of spans. All of them fire, even if the
/// handler changes the clip on the first. Returns a measure of the work done, which counts toward a step's limit.
std::int64_t Player::fireFrameEvents(Handler onEvent) {
  const bool eventsPending = flags_.frameEventsPending;
  if (eventsPending) flags_.justStarted = flags_.frameEventsPending = false;
  if (!onEvent) flags_.spansOutOfDate = true;
  if (!onEvent || !(eventsPending || flags_.spansOutOfDate)) return 0;

  const Event ending{Event::Kind::SpanEnd, {}, openSpanClip_, static_cast<int>(flags_.openSpanFrame)};
  const Event beginning{Event::Kind::Frame, {}, clip_, frame()};
  const bool spansCarryOn = !flags_.spansInterrupted;
  flags_.spansInterrupted = flags_.spansOutOfDate = false;
  setOpenSpans(flags_.finished ? ClipId::None : clip_, beginning.frame);
  const SpanNames* oldSpans = spansOf(descriptor_, ending.clip, ending.frame);
  const SpanNames* newSpans = spansOf(descriptor_, openSpanClip_, beginning.frame);
  const Frame* entered = eventsPending ? &currentClip().frames[static_cast<std::size_t>(beginning.frame)] : nullptr;

  fireForEachSpan(oldSpans, spansCarryOn ? newSpans : nullptr, ending, onEvent);
  std::size_t cost = newSpans != nullptr ? newSpans->size() * newSpans->size() : 0;
  if (entered != nullptr) {
    for (const std::string& name : entered->events)
      onEvent({Event::Kind::Frame, name, beginning.clip, beginning.frame});
    cost += entered->events.size();
  }
  fireForEachSpan(newSpans, spansCarryOn ? oldSpans : nullptr, beginning, onEvent);
  return static_cast<std::int64_t>(cost);
}

void Player::endInterruptedSpans(Handler onEvent) {
  if (!onEvent || !flags_.spansInterrupted) return;
  const Event ending{
      Event::Kind::SpanEnd, {}, std::exchange(openSpanClip_, ClipId::None), static_cast<int>(flags_.openSpanFrame)};
  fireForEachSpan(spansOf(descriptor_, ending.clip, ending.frame), nullptr, ending, onEvent);
}

/// A reload may have moved the frame that lists the open spans. Any frame with the same list serves as well.
void Player::rebindOpenSpans() {
  const auto hasOpenSpans = [&](ClipId clip, int frame) {
    return hashNames(spansOf(descriptor_, clip, frame)) == openSpanHash_;
  };
  if (openSpanClip_ == ClipId::None || hasOpenSpans(openSpanClip_, flags_.openSpanFrame)) return;
  for (int id = 0; const Clip* clip = descriptor_->clip(ClipId{id}); ++id) {
    for (int frame = 0; frame < static_cast<int>(clip->frames.size()); ++frame) {
      if (hasOpenSpans(ClipId{id}, frame)) return setOpenSpans(ClipId{id}, frame);
    }
  }
  openSpanClip_ = ClipId::None;
}

}  // namespace flipbook
