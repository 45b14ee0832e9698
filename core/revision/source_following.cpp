#include "revision/source_following.hpp"

#include <set>

#include "import/source_sheet.hpp"
#include "model/new_ids.hpp"
#include "revision/source_matching.hpp"

namespace fb {
namespace {

using Boxes = std::vector<flipbook::Box>;

std::optional<RectF> boxNamed(const Boxes& boxes, const std::string& name) {
  const auto found = std::ranges::find(boxes, name, &flipbook::Box::name);
  return found == boxes.end() ? std::nullopt : std::optional(found->rect);
}

void putBox(Boxes& boxes, const std::string& name, std::optional<RectF> rect) {
  const auto found = std::ranges::find(boxes, name, &flipbook::Box::name);
  if (found == boxes.end()) {
    if (rect) boxes.push_back({name, *rect});
  } else if (rect) {
    found->rect = *rect;
  } else {
    boxes.erase(found);
  }
}

/// Takes over each value that the user has not edited. In a tag's clip, a change in the source also overrides an edit.
void followSourceFrame(Frame& frame, const Frame& old, const SourceFrame& before, const SourceFrame& after, bool tagged,
                       bool wasUntimed) {
  const bool retimed = tagged && !wasUntimed && before.duration != after.duration;
  if (old.duration == before.duration || retimed) frame.duration = after.duration;
  for (const Boxes* boxes : {&before.boxes, &after.boxes}) {
    for (const flipbook::Box& box : *boxes) {
      const auto was = boxNamed(before.boxes, box.name);
      const auto is = boxNamed(after.boxes, box.name);
      if ((was && boxNamed(old.boxes, box.name) == was) || (tagged && was != is)) putBox(frame.boxes, box.name, is);
    }
  }
}

/// An atlas need not time its frames. If it then gains times, those have not been changed, and so override no edit.
bool isUntimedAtlas(const Sheet& sheet) {
  const auto isDefault = [](const SourceFrame& frame) { return frame.duration == defaultFrameTime; };
  const std::string extension = lowerExtension(sheet.image);
  return (extension == ".xml" || extension == ".atlas") && std::ranges::all_of(sheet.source->frames, isDefault);
}

const SourceTag* findTag(const SourceOutline& outline, const std::string& name) {
  const auto found = std::ranges::find(outline.tags, name, &SourceTag::name);
  return found == outline.tags.end() ? nullptr : &*found;
}

class SourceFollower {
 public:
  SourceFollower(Project& project, const Project& old, SheetId sheet, std::span<const int> places)
      : project_(project),
        old_(old),
        sheet_(*project.findSheet(sheet)),
        before_(*old.findSheet(sheet)->source),
        after_(*sheet_.source),
        places_(places),
        wasUntimed_(isUntimedAtlas(*old.findSheet(sheet))) {}

  void run() {
    std::vector<SourceTag> added;
    std::ranges::copy_if(after_.tags, std::back_inserter(added),
                         [&](const SourceTag& tag) { return !findTag(before_, tag.name); });
    for (const SourceTag& tag : before_.tags) successors_[&tag] = successorOf(tag, added);

    for (std::size_t clip = 0; clip < old_.clips.size(); ++clip) followFrames(clip);
    for (std::size_t clip = 0; clip < old_.clips.size(); ++clip) {
      if (const SourceTag* tag = oldTagOf(clip)) followTag(clip, *tag, successors_.at(tag));
    }
    addTagClips(project_, sheet_.id, added);
  }

 private:
  /// Returns the old source's number for a frame of the old project, or `goneFrame` if it shows something else.
  int oldNumberOf(const Frame& frame) const {
    return frame.cell.sheet == sheet_.id ? sourceFrameOf(frame.cell.key, places_.size()).value_or(goneFrame)
                                         : goneFrame;
  }

  /// Two sources may have a tag of one name, so the clip must also show a frame of this one's.
  const SourceTag* oldTagOf(std::size_t clip) const {
    const SourceTag* tag = findTag(before_, old_.clips[clip]->tag);
    const auto isInTag = [&](const Frame& frame) { return std::ranges::count(tag->frames, oldNumberOf(frame)) > 0; };
    return tag != nullptr && std::ranges::any_of(old_.clips[clip]->motion.frames, isInTag) ? tag : nullptr;
  }

  std::set<int> placesOf(const SourceTag& tag) const {
    std::set<int> places;
    for (const int frame : tag.frames) places.insert(places_[frame]);
    return places;
  }

  /// Returns the new tag of the same name. Failing that, a tag in `added` with mostly the same frames counts as a
  /// rename, and is removed from `added`.
  const SourceTag* successorOf(const SourceTag& tag, std::vector<SourceTag>& added) const {
    if (const SourceTag* same = findTag(after_, tag.name)) return same;
    const std::set<int> places = placesOf(tag);
    const auto renamed = std::ranges::find_if(added, [&](const SourceTag& other) {
      const std::set<int> frames(other.frames.begin(), other.frames.end());
      const std::size_t shared = std::ranges::count_if(frames, [&](int frame) { return places.contains(frame); });
      return 2 * shared > std::max(frames.size(), places.size());
    });
    if (renamed == added.end()) return nullptr;
    const SourceTag* successor = findTag(after_, renamed->name);
    added.erase(renamed);
    return successor;
  }

  void followFrames(std::size_t clip) {
    const SourceTag* tag = oldTagOf(clip);
    const SourceTag* successor = tag != nullptr ? successors_.at(tag) : nullptr;
    const std::set<int> staying =
        successor != nullptr ? std::set(successor->frames.begin(), successor->frames.end()) : std::set<int>();
    for (std::size_t i = 0; i < old_.clips[clip]->motion.frames.size(); ++i) {
      const Frame& old = old_.clips[clip]->motion.frames[i];
      const int number = oldNumberOf(old);
      if (number == goneFrame || places_[number] == goneFrame) continue;
      Frame& frame = project_.clips[clip].edit().motion.frames[i];
      followSourceFrame(frame, old, before_.frames[number], after_.frames[places_[number]], tag != nullptr,
                        wasUntimed_);
      if (successor != nullptr && !staying.contains(places_[number])) leaving_.try_emplace(places_[number], frame);
    }
  }

  void followTag(std::size_t position, const SourceTag& before, const SourceTag* after) {
    Clip& clip = project_.clips[position].edit();
    clip.tag = after != nullptr ? after->name : "";
    if (after == nullptr) return;
    if (clip.name == before.name && project_.findClip(after->name) == nullptr) clip.name = after->name;
    const bool keepsRepeat = wasUntimed_ && clip.motion.repeat != before.repeat;
    if (before.repeat != after->repeat && !keepsRepeat) clip.motion.repeat = after->repeat;
    if (before.playOrder != after->playOrder) clip.motion.playOrder = after->playOrder;

    std::vector<int> numbers;
    for (const Frame& frame : old_.clips[position]->motion.frames) numbers.push_back(oldNumberOf(frame));
    newFrameIds_ = newIds(clip.motion.frames, after->frames.size());
    newFrames_ = 0;
    clip.motion.frames = numbers == before.frames ? asTagged(clip.motion.frames, numbers, *after)
                                                  : asEdited(clip.motion.frames, numbers, before, *after);
  }

  /// A frame that moves over from another tag keeps its marks and pivot.
  Frame newFrame(int number) {
    Frame frame = leaving_.contains(number) ? leaving_.at(number) : frameOfSource(sheet_, number);
    frame.id = newFrameIds_[newFrames_++];
    return frame;
  }

  /// `numbers` are those of `frames` in the old source.
  std::vector<Frame> asTagged(std::span<const Frame> frames, std::span<const int> numbers, const SourceTag& tag) {
    std::multimap<int, const Frame*> unused;
    for (std::size_t i = 0; i < frames.size(); ++i) unused.emplace(places_[numbers[i]], &frames[i]);
    std::vector<Frame> result;
    for (const int number : tag.frames) {
      const auto kept = unused.lower_bound(number);
      const bool known = kept != unused.end() && kept->first == number;
      result.push_back(known ? *kept->second : newFrame(number));
      if (known) unused.erase(kept);
    }
    return result;
  }

  /// Keeps the order that the clip was given in Flipbook. A new frame comes after the one that it follows in the tag.
  std::vector<Frame> asEdited(std::span<const Frame> frames, std::span<const int> numbers, const SourceTag& before,
                              const SourceTag& after) {
    const std::set<int> was(before.frames.begin(), before.frames.end());
    const std::set<int> is(after.frames.begin(), after.frames.end());
    std::vector<Frame> result;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      if (!was.contains(numbers[i]) || is.contains(places_[numbers[i]])) result.push_back(frames[i]);
    }
    std::set<int> known = placesOf(before);
    std::ptrdiff_t at = 0;
    for (const int number : after.frames) {
      const auto shown = std::ranges::find(result, CellRef{sheet_.id, keyOfSourceFrame(number)}, &Frame::cell);
      if (shown != result.end()) {
        at = shown - result.begin() + 1;
      } else if (known.insert(number).second) {
        result.insert(result.begin() + at++, newFrame(number));
      }
    }
    return result;
  }

  Project& project_;
  const Project& old_;
  const Sheet& sheet_;
  const SourceOutline &before_, &after_;
  std::span<const int> places_;
  bool wasUntimed_;
  std::map<const SourceTag*, const SourceTag*> successors_;
  std::map<int, Frame> leaving_;  ///< By new number: frames that are no longer in the tag of their clip.
  FrameIds newFrameIds_;          ///< Enough for every frame of the tag that is being followed.
  std::size_t newFrames_ = 0;
};

}  // namespace

void followSource(Project& project, const Project& old, SheetId sheet, std::span<const int> places) {
  SourceFollower(project, old, sheet, places).run();
}

}  // namespace fb
