#pragma once

#include "editor/files/worn_pixels.hpp"
#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"
#include "proposals/likely_marks.hpp"

namespace fb {

/// The boxes and events that the editor proposes, found in the background, and the artist's answers to them.
class MarkOffer {
 public:
  using Work = Job<std::vector<LikelyMark>>::Work;

  /// The clips of a saved project are as the artist wants them, so they get no offer until `reopen`.
  explicit MarkOffer(const Document& document);

  /// Call it when the project changes.
  void follow(const Document& document);
  /// Call it every frame, once the worn parts are ready. It fails once for each search that could not be finished.
  Result<> update(const Document& document, const WornPixels& worn);
  bool isOutOfDate(const Document& document) const;

  /// They may be one edit behind, so their frames may no longer exist.
  const std::vector<LikelyMark>& marks() const { return marks_; }
  bool isOpen() const { return hasTickedMarks() || (!marks_.empty() && !wasTaken_); }
  bool isTicked(MarkPurpose purpose) const { return !unticked_.contains(purpose); }
  bool hasTickedMarks() const;
  /// Returns work that finds the marks in the project as it is now.
  Work search(const Document& document, const WornPixels& worn) const;

  void toggle(MarkPurpose purpose);
  void noteTaken() { wasTaken_ = true; }
  void decline(const Document& document);
  /// Forgets every answer, so that all that the clips lack is proposed.
  void reopen(const Document& document);

 private:
  void listMarks();

  std::set<ClipId> openedClips_;
  /// The undo step from which each need has been met. If the artist deletes those marks, they are not offered again.
  std::map<MarkNeed, std::size_t> metSince_;
  std::set<MarkNeed> needs_;
  std::set<MarkPurpose> unticked_;
  bool isDeclined_ = false, wasTaken_ = false;
  int version_ = 0;  ///< Differs whenever the marks must be found again.
  LatestResult<int, std::vector<LikelyMark>> found_;
  std::vector<LikelyMark> marks_;
};

}  // namespace fb
