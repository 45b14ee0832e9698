// What a file of benchmarks adds to Google Benchmark's own macros:
//
//   BENCHMARK(ours);
//   BENCHMARK(theirs);
//   const bench::Ratio twiceAsFast("ours", "theirs", 0.5);
#pragma once

#include <benchmark/benchmark.h>

#include <optional>
#include <string>

namespace bench {

/// Has a row's time printed as a multiple of its baseline's, with whether it keeps within `atMost`.
struct Ratio {
  Ratio(std::string rowName, std::string baselineName, std::optional<double> limit = std::nullopt);

  std::string row, baseline;
  std::optional<double> atMost;
};

/// The row is this many bytes, not a time.
inline void reportBytes(benchmark::State& state, std::size_t bytes) {
  state.counters["bytes"] = static_cast<double>(bytes);
}

/// One iteration is this many pieces of work, and the row's time is given for one of them.
inline void timeEachOf(benchmark::State& state, std::size_t count) {
  state.counters["pieces"] = static_cast<double>(count);
}

}  // namespace bench
