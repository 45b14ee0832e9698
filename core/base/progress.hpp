#pragma once

#include <functional>

#include "base/error.hpp"

namespace fb {

/// Told how much is done, from 0 to 1, on the thread that does the work. False cancels. May be empty.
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

/// For a step that takes that part of the whole.
inline Progress progressPart(Progress whole, double from, double to) {
  if (!whole) return {};
  return [whole = std::move(whole), from, to](double fraction) { return whole(from + (fraction * (to - from))); };
}

/// For one of `count` steps that take equal parts of the whole.
inline Progress progressOfItem(Progress whole, std::size_t index, std::size_t count) {
  const double share = 1 / static_cast<double>(count);
  return progressPart(std::move(whole), share * static_cast<double>(index), share * static_cast<double>(index + 1));
}

}  // namespace fb
