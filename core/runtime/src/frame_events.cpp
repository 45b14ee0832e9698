// Fires a frame's move and events, and begins and ends its spans. A player remembers which spans are open and fires
// only the difference from the frame that shows. So each beginning gets one end, even across seeks and changes of clip.
#include <flipbook/player.hpp>

#include "lookup.hpp"

namespace flipbook {
namespace {

using SpanNames = std::vector<std::string>;

/// Fires `event` once for each different span that `frame` lists and `except` does not. Null lists none.
void fireForEachSpan(const Frame* frame, const Frame* except, const Event& event, Handler onEvent) {
  if (frame == nullptr) return;
  const SpanNames& names = frame->spans;
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (std::find(names.begin(), name, *name) != name) continue;
    if (except != nullptr && std::find(except->spans.begin(), except->spans.end(), *name) != except->spans.end())
      continue;
    onEvent({event.kind, *name, event.clip, event.frame, 1, frame->findValue(*name)});
  }
}

/// Null unless that frame lists spans.
const Frame* frameWithSpans(const Descriptor* descriptor, ClipId id, int frame) {
  const Clip* clip = id != ClipId::None ? descriptor->clip(id) : nullptr;
  const Frame* found = clip != nullptr ? elementAt(clip->frames, frame) : nullptr;
  return found != nullptr && !found->spans.empty() ? found : nullptr;
}

std::uint32_t hashNames(const Frame* frame) {
  std::uint32_t hash = 0;
  if (frame == nullptr) return hash;
  for (const std::string& name : frame->spans) hash = hash * 31 + hashName(name);
  return hash;
}

/// What finding one of a frame's values adds to the cost of an event.
std::size_t lookupCost(const Frame& frame) { return frame.values.size() / 8; }

}  // namespace

void Player::setOpenSpans(ClipId clip, int frame) {
  const Frame* spans = frameWithSpans(descriptor_, clip, frame);
  openSpanClip_ = spans != nullptr ? clip : ClipId::None;
  flags_.openSpanFrame = static_cast<std::uint32_t>(frame) & 0x1FFFFFU;
  openSpanHash_ = hashNames(spans);
}

/// Fires the ends of spans, then the frame's move and events, then the beginnings of spans. All fire, even if the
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
  const Frame* oldSpans = frameWithSpans(descriptor_, ending.clip, ending.frame);
  const Frame* newSpans = frameWithSpans(descriptor_, openSpanClip_, beginning.frame);
  const Frame* entered = eventsPending ? &currentClip().frames[static_cast<std::size_t>(beginning.frame)] : nullptr;
  const std::string_view clipName = entered != nullptr ? currentClip().name : std::string_view();
  const Move move = entered != nullptr && entered->moves() ? moveOfFrame(beginning.frame) : Move{};

  fireForEachSpan(oldSpans, spansCarryOn ? newSpans : nullptr, ending, onEvent);
  std::size_t cost =
      newSpans != nullptr ? newSpans->spans.size() * (newSpans->spans.size() + lookupCost(*newSpans)) : 0;
  if (entered != nullptr) {
    if (entered->moves()) onEvent({Event::Kind::Move, clipName, beginning.clip, beginning.frame, 1, nullptr, move});
    for (const std::string& name : entered->events)
      onEvent({Event::Kind::Frame, name, beginning.clip, beginning.frame, 1, entered->findValue(name)});
    cost += entered->events.size() * (1 + lookupCost(*entered));
  }
  fireForEachSpan(newSpans, spansCarryOn ? oldSpans : nullptr, beginning, onEvent);
  return static_cast<std::int64_t>(cost);
}

void Player::endInterruptedSpans(Handler onEvent) {
  if (!onEvent || !flags_.spansInterrupted) return;
  const Event ending{
      Event::Kind::SpanEnd, {}, std::exchange(openSpanClip_, ClipId::None), static_cast<int>(flags_.openSpanFrame)};
  fireForEachSpan(frameWithSpans(descriptor_, ending.clip, ending.frame), nullptr, ending, onEvent);
}

/// A reload may have moved the frame that lists the open spans. Any frame with the same list serves as well.
void Player::rebindOpenSpans() {
  const auto hasOpenSpans = [&](ClipId clip, int frame) {
    return hashNames(frameWithSpans(descriptor_, clip, frame)) == openSpanHash_;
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
