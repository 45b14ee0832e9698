// A frame's events and spans. A player remembers the frame whose spans it last reported, and reports the difference
// from the frame that shows, so beginnings and ends pair up however it got there.
#include <flipbook/player.hpp>

#include "lookup.hpp"

namespace flipbook {
namespace {

using SpanNames = std::vector<std::string>;

/// Reports, under each of `names` that `except` lacks, one event.
void reportMissing(const SpanNames* names, const SpanNames* except, Event event, Handler onEvent) {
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

void Player::holdSpans(ClipId clip, int frame) {
  const SpanNames* spans = spansOf(descriptor_, clip, frame);
  spanClip_ = spans != nullptr ? clip : ClipId::None;
  state_.spanFrame = static_cast<std::uint32_t>(frame) & 0x1FFFFFU;
  spanHash_ = hashNames(spans);
}

/// Everything is reported, even if the handler of the first event leaves the clip.
std::int64_t Player::reportFrame(Handler onEvent) {
  const bool entering = state_.entering;
  if (entering) state_.fresh = state_.entering = false;
  if (!onEvent) state_.unreported = true;
  if (!onEvent || !(entering || state_.unreported)) return 0;

  const Event ending{Event::Kind::SpanEnd, {}, spanClip_, static_cast<int>(state_.spanFrame)};
  const Event beginning{Event::Kind::Frame, {}, clip_, frame()};
  const bool continues = !state_.interrupted;
  state_.interrupted = state_.unreported = false;
  holdSpans(state_.finished ? ClipId::None : clip_, beginning.frame);
  const SpanNames* before = spansOf(descriptor_, ending.clip, ending.frame);
  const SpanNames* now = spansOf(descriptor_, spanClip_, beginning.frame);
  const Frame* entered = entering ? &current().frames[static_cast<std::size_t>(beginning.frame)] : nullptr;

  reportMissing(before, continues ? now : nullptr, ending, onEvent);
  std::size_t work = now != nullptr ? now->size() * now->size() : 0;
  if (entered != nullptr) {
    for (const std::string& name : entered->events)
      onEvent({Event::Kind::Frame, name, beginning.clip, beginning.frame});
    work += entered->events.size();
  }
  reportMissing(now, continues ? before : nullptr, beginning, onEvent);
  return static_cast<std::int64_t>(work);
}

void Player::endInterruptedSpans(Handler onEvent) {
  if (!onEvent || !state_.interrupted) return;
  const Event ending{
      Event::Kind::SpanEnd, {}, std::exchange(spanClip_, ClipId::None), static_cast<int>(state_.spanFrame)};
  reportMissing(spansOf(descriptor_, ending.clip, ending.frame), nullptr, ending, onEvent);
}

/// After a reload, any frame with the same spans can supply their names.
void Player::findSpansAgain() {
  const auto same = [&](ClipId clip, int frame) { return hashNames(spansOf(descriptor_, clip, frame)) == spanHash_; };
  if (spanClip_ == ClipId::None || same(spanClip_, state_.spanFrame)) return;
  for (int id = 0; const Clip* clip = descriptor_->clip(ClipId{id}); ++id) {
    for (int frame = 0; frame < static_cast<int>(clip->frames.size()); ++frame) {
      if (same(ClipId{id}, frame)) return holdSpans(ClipId{id}, frame);
    }
  }
  spanClip_ = ClipId::None;
}

}  // namespace flipbook
