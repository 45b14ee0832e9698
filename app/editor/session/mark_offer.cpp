#include "editor/session/mark_offer.hpp"

#include "base/cancellation.hpp"
#include "edits/directions.hpp"

namespace fb {

MarkOffer::MarkOffer(const Document& document) {
  if (document.file().empty()) return;
  for (const Shared<Clip>& clip : document.project().clips) openedClips_.insert(clip->id);
}

void MarkOffer::follow(const Document& document) {
  if (document.inGesture()) return;
  const std::size_t step = document.history().position();
  std::erase_if(metSince_, [&](const auto& met) { return met.second > step; });
  bool lacksAny = false;
  for (const Shared<Clip>& clip : document.project().clips) {
    if (openedClips_.contains(clip->id)) continue;
    for (const MarkPurpose purpose : markPurposes) {
      const MarkNeed need{clip->id, purpose};
      if (metSince_.contains(need)) continue;
      if (hasMarksFor(document.project(), *clip, purpose))
        metSince_[need] = step;
      else
        lacksAny = true;
    }
  }
  needs_ = lacksAny && !isDeclined_ ? unmetMarkNeeds(document.project()) : std::set<MarkNeed>{};
  std::erase_if(needs_,
                [&](const MarkNeed& need) { return openedClips_.contains(need.first) || metSince_.contains(need); });
  ++version_;
  listMarks();
}

Result<> MarkOffer::update(const Document& document, const WornPixels& worn) {
  if (!isOutOfDate(document) || !found_.update(version_, [&] { return search(document, worn); })) return {};
  listMarks();
  if (!*found_.result()) return std::unexpected(found_.result()->error());
  return {};
}

bool MarkOffer::isOutOfDate(const Document& document) const {
  return !document.inGesture() && (found_.isWorking() || (!needs_.empty() && found_.isOutOfDate(version_)));
}

bool MarkOffer::hasTickedMarks() const {
  return std::ranges::any_of(marks_, [&](const LikelyMark& mark) { return isTicked(mark.need.second); });
}

MarkOffer::Work MarkOffer::search(const Document& document, const WornPixels& worn) const {
  return [project = document.project(), pixels = document.pixels(), worn, needs = needs_](const Progress& progress) {
    return runCancellable(progress, [&]() -> Result<std::vector<LikelyMark>> {
      const std::vector<ClipId> clips = originalsOf(project, listEntries(project));
      return findLikelyMarks(project, inkOfOutfit(project, pixels, worn, cellsOfClips(project, clips)), needs);
    });
  };
}

void MarkOffer::toggle(MarkPurpose purpose) {
  wasTaken_ = false;
  if (unticked_.erase(purpose) == 0) unticked_.insert(purpose);
}

void MarkOffer::decline(const Document& document) {
  isDeclined_ = true;
  follow(document);
}

void MarkOffer::reopen(const Document& document) {
  isDeclined_ = false;
  openedClips_.clear();
  metSince_.clear();
  unticked_.clear();
  follow(document);
}

void MarkOffer::listMarks() {
  marks_.clear();
  if (!found_.result() || !*found_.result()) return;
  std::ranges::copy_if(**found_.result(), std::back_inserter(marks_),
                       [&](const LikelyMark& mark) { return needs_.contains(mark.need); });
}

}  // namespace fb
