// Runs the rows, and prints the least CPU time of each and the ratios to their baselines.
#include <fmt/format.h>

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "bench/bench.hpp"

namespace bench {
namespace {

/// Google Benchmark 1.8 renamed these members.
template <class Run>
std::optional<std::string> errorOf(const Run& run) {
  if constexpr (requires { run.skipped; })
    return run.skipped != 0 ? std::optional(run.skip_message) : std::nullopt;
  else
    return run.error_occurred ? std::optional(run.error_message) : std::nullopt;
}

std::vector<Ratio>& ratios() {
  static std::vector<Ratio> all;
  return all;
}

std::string timeText(double seconds) {
  for (const auto& [unit, name] : {std::pair{1.0, "s"}, {1e-3, "ms"}, {1e-6, "us"}}) {
    if (seconds >= unit) return fmt::format("{:.2f} {}", seconds / unit, name);
  }
  return fmt::format("{:.2f} ns", seconds * 1e9);
}

/// Other work on the machine only ever adds time, so the least of the repetitions is the truest.
class LeastTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string name = run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
      if (const auto error = errorOf(run)) {
        errors_[name] = *error;
        continue;
      }
      const auto pieces = run.counters.find("pieces");
      const double count =
          static_cast<double>(run.iterations) * (pieces != run.counters.end() ? pieces->second.value : 1);
      const auto bytes = run.counters.find("bytes");
      if (bytes != run.counters.end()) inBytes_.insert(name);
      const double time = bytes != run.counters.end() ? bytes->second.value : run.cpu_accumulated_time / count;
      double& least = seconds_.try_emplace(name, time).first->second;
      least = std::min(least, time);
    }
  }

  /// False if a row failed or a ratio is over its limit.
  bool print() const {
    bool allHold = errors_.empty();
    fmt::print("\n{:<34}{:>12}\n", "Row", "Least");
    for (const auto& [name, time] : seconds_)
      fmt::print("{:<34}{:>12}\n", name,
                 inBytes_.contains(name) ? fmt::format("{:.2f} MB", time / 1e6) : timeText(time));
    for (const auto& [name, error] : errors_) fmt::print("{:<34}FAILED: {}\n", name, error);
    fmt::print("\n{:<34}{:<34}{:>8}{:>9}\n", "Row", "Baseline", "Ratio", "At most");
    for (const Ratio& ratio : ratios()) {
      if (!seconds_.contains(ratio.row) || !seconds_.contains(ratio.baseline)) continue;
      const double value = seconds_.at(ratio.row) / seconds_.at(ratio.baseline);
      const bool holds = value <= ratio.atMost.value_or(value);
      const std::string verdict = fmt::format("{:>9.3f}  {}", ratio.atMost.value_or(0), holds ? "holds" : "MISSED");
      fmt::print("{:<34}{:<34}{:>8.3f}{}\n", ratio.row, ratio.baseline, value, ratio.atMost ? verdict : "");
      allHold = allHold && holds;
    }
    return allHold;
  }

 private:
  std::map<std::string, double> seconds_;
  std::map<std::string, std::string> errors_;
  std::set<std::string> inBytes_;
};

}  // namespace

Ratio::Ratio(std::string rowName, std::string baselineName, std::optional<double> limit)
    : row(std::move(rowName)), baseline(std::move(baselineName)), atMost(limit) {
  ratios().push_back(*this);
}

}  // namespace bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  bench::LeastTimes times;
  if (benchmark::RunSpecifiedBenchmarks(&times) == 0) return 2;
  return times.print() ? 0 : 1;
}
