// Saves and restores a player. Only what a game could notice is saved, so the bytes do not depend on the shortcuts that
// `advance` took. Games keep these bytes: a change of their layout needs a new version.
#include <flipbook/player.hpp>

#include <cstdlib>

#include "lookup.hpp"
#include "saved_coding.hpp"

namespace flipbook {
namespace {

/// The key of the names of a frame's spans, each with a zero byte after it.
std::uint64_t keyOfSpans(const Frame& frame) {
  std::uint64_t key = keyOf({});
  for (const std::string& name : frame.spans) key = keyOf({name.c_str(), name.size() + 1}, key);
  return key;
}

/// Finds the frame that lists the open spans. If that has changed, the first with the same list serves as well.
std::pair<ClipId, int> readOpenSpans(SavedReader& in, const Descriptor& descriptor) {
  const auto savedClip = findByKey<ClipId>(descriptor.clips, in.key());
  const auto savedFrame = static_cast<int>(in.upTo(INT32_MAX, 4));
  const std::uint64_t key = in.key();
  const auto listsThem = [&](const Clip* clip, int index) {
    const Frame* frame = clip != nullptr ? elementAt(clip->frames, index) : nullptr;
    return frame != nullptr && keyOfSpans(*frame) == key;
  };
  if (listsThem(descriptor.clip(savedClip), savedFrame)) return {savedClip, savedFrame};
  for (int id = 0; const Clip* clip = descriptor.clip(ClipId{id}); ++id) {
    for (int frame = 0; frame < static_cast<int>(clip->frames.size()); ++frame) {
      if (listsThem(clip, frame)) return {ClipId{id}, frame};
    }
  }
  return {ClipId::None, 0};
}

}  // namespace

SavedBytes Player::save() const {
  SavedBytes saved;
  SavedWriter out(saved, SavedKind::Player);
  write(out);
  out.finish();
  return saved;
}

RestoreResult Player::restore(const void* bytes, std::size_t size) {
  if (descriptor_ == nullptr) return {RestoreResult::Problem::NoDescriptor};
  SavedReader in(bytes, size, SavedKind::Player);
  Player restored;
  if (!restored.read(in, *descriptor_)) in.refuse(RestoreResult::Problem::MissingClip);
  const RestoreResult result = in.finish();
  if (result) *this = restored;
  return result;
}

void Player::write(SavedWriter& out) const {
  const bool hasClip = clip_ != ClipId::None, hasQueued = queuedClip_ != ClipId::None;
  const bool hasSkin = skin() != SkinId::None, hasSpans = openSpanClip_ != ClipId::None;
  out.flags({hasClip, hasQueued, hasSkin, hasSpans, hasSpans && flags_.spansInterrupted, hasClip && flags_.justStarted,
             flags_.frameEventsPending != 0, finished(), released(), paused(), flags_.backwards != 0, flipX(),
             flipY()});
  out.number(4, std::abs(speed_));
  out.number(4, flags_.speedRemainder);
  if (hasClip) {
    out.key(currentClip().name);
    out.number(8, time().count());
  }
  if (hasQueued) out.key(descriptor_->clip(queuedClip_)->name);
  if (hasSkin) out.key(elementAt(descriptor_->skins, skin())->name);
  if (hasSpans) {
    const Clip& clip = *descriptor_->clip(openSpanClip_);
    out.key(clip.name);
    out.number(4, flags_.openSpanFrame);
    out.number(8, keyOfSpans(clip.frames[flags_.openSpanFrame]));
  }
}

/// Fills in a player that is new. If its clip is missing, it returns false and the player shows nothing.
bool Player::read(SavedReader& in, const Descriptor& descriptor) {
  descriptor_ = &descriptor;
  const auto [hasClip, hasQueued, hasSkin, hasSpans, spansInterrupted, justStarted, eventsPending, isFinished,
              isReleased, isPaused, backwards, flipsX, flipsY] = in.flags<13>();
  in.require(hasClip || !(hasQueued || justStarted || eventsPending || isFinished || isReleased));
  flags_.spansInterrupted = spansInterrupted;
  flags_.justStarted = justStarted;
  flags_.frameEventsPending = eventsPending;
  flags_.finished = isFinished;
  flags_.released = isReleased;
  flags_.paused = isPaused;
  flags_.backwards = backwards;
  setFlip(flipsX, flipsY);
  speed_ = static_cast<std::int32_t>(in.upTo(std::int64_t{limits::speed} * normalSpeed, 4)) * (backwards ? -1 : 1);
  flags_.speedRemainder = static_cast<std::uint32_t>(in.upTo(normalSpeed - 1, 4)) & 0xFFFFFU;

  const auto readClip = [&](ClipId& clip, std::uint32_t& hash) {
    clip = findByKey<ClipId>(descriptor.clips, in.key());
    if (canPlay(clip)) hash = hashName(descriptor.clip(clip)->name);
    return canPlay(clip);
  };
  if (hasClip) {
    readClip(clip_, clipHash_);
    timeAtChange_ = Flicks(in.upTo(longestTime.count(), 8));
  }
  if (hasQueued && !readClip(queuedClip_, queuedHash_)) in.refuse(RestoreResult::Problem::MissingClip);
  if (hasSkin) {
    const Skin* found = elementAt(descriptor.skins, findByKey<SkinId>(descriptor.skins, in.key()));
    if (found == nullptr || !setSkin(found->name)) in.refuse(RestoreResult::Problem::MissingSkin);
  }
  if (hasSpans) {
    const auto [clip, frame] = readOpenSpans(in, descriptor);
    setOpenSpans(clip, frame);
  }
  // The clip may have changed since, just as after a reload.
  return rebind(descriptor) || !hasClip;
}

}  // namespace flipbook
