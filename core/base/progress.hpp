#pragma once

#include <functional>

#include "base/error.hpp"

namespace fb {

/// A callback that gets the fraction done, from 0 to 1, on the working thread. It returns false to cancel. It may be
/// empty.
using Progress = std::function<bool(double fraction)>;

constexpr std::string_view cancelledCause = "cancelled";
inline bool isCancelled(const Error& error) { return error.cause == cancelledCause; }

/// Fails if the work is to stop.
inline Result<> reportProgress(const Progress& progress, double fraction) {
  if (progress && !progress(fraction)) return fail(std::string(cancelledCause));
  return {};
}

inline Result<> reportProgress(const Progress& progress, std::size_t done, std::size_t all) {
  return reportProgress(progress, static_cast<double>(done) / static_cast<double>(all));
}

/// Returns the progress of a step that covers `from` to `to` of the whole.
inline Progress progressPart(Progress whole, double from, double to) {
  if (!whole) return {};
  return [whole = std::move(whole), from, to](double fraction) { return whole(from + (fraction * (to - from))); };
}

/// Returns the progress of step `index` of `count` equal steps.
inline Progress progressOfItem(Progress whole, std::size_t index, std::size_t count) {
  const double share = 1 / static_cast<double>(count);
  return progressPart(std::move(whole), share * static_cast<double>(index), share * static_cast<double>(index + 1));
}

}  // namespace fb
