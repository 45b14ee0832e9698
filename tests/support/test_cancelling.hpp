#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "base/progress.hpp"

namespace support {

/// Runs `work` to its end, and then cancels it at each call of its progress in turn. `work` returns whether it
/// finished. Returns the fractions of the first run.
inline std::vector<double> cancelAtEveryCall(const std::function<bool(const fb::Progress&)>& work) {
  std::vector<double> fractions;
  EXPECT_TRUE(work([&](double done) {
    fractions.push_back(done);
    return true;
  }));
  EXPECT_TRUE(!fractions.empty() && fractions.front() >= 0 && fractions.back() <= 1);
  EXPECT_TRUE(std::ranges::is_sorted(fractions)) << "the progress went backwards";
  for (std::size_t last = 1; last <= fractions.size(); ++last) {
    std::size_t calls = 0;
    EXPECT_FALSE(work([&](double) { return ++calls != last; })) << "it finished, though cancelled at call " << last;
    EXPECT_EQ(calls, last) << "it went on after it was cancelled";
  }
  return fractions;
}

/// Whether there is a value. Any error but a cancel fails the test.
template <class T>
bool finished(const fb::Result<T>& result) {
  EXPECT_TRUE(result || isCancelled(result.error())) << describe(result.error());
  return result.has_value();
}

/// The longest stretch of the work, from 0 to 1, in which the progress was not called.
inline double longestSilence(const std::vector<double>& fractions) {
  double longest = 0, previous = 0;
  for (const double fraction : fractions) {
    longest = std::max(longest, fraction - previous);
    previous = fraction;
  }
  return std::max(longest, 1 - previous);
}

}  // namespace support
