// A number can have any value, but a machine's conditions only tell a few ranges apart. So one value from each range
// is enough to try everything that the machine can do.
#pragma once

#include <flipbook/descriptor.hpp>

#include "check/rule_parts/ranking.hpp"

namespace fb {

/// For each parameter, one value from each range. Its default comes first, and the others rise.
std::vector<std::vector<double>> sampleValues(const flipbook::Graph& graph);

/// A sample gives each parameter one of its sample values. There is one for each combination, or for a fixed random
/// choice of them if there are too many. Sample 0 has the defaults. The graph must outlive this.
class ParameterSamples {
 public:
  explicit ParameterSamples(const flipbook::Graph& graph);

  std::size_t size() const { return size_; }
  /// The samples with which a transition's conditions hold, once its triggers have fired.
  IndexSet meeting(const flipbook::Transition& transition) const;

 private:
  const flipbook::Graph& graph_;
  std::size_t size_ = 0;
  std::vector<Ranking> byValue_;  ///< For each parameter, the samples.
};

}  // namespace fb
