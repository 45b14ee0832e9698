// Finds links that may mean either of two parts, because the file gave both one id.
#include "check/rules/table.hpp"

namespace fb {

void findDoubledIds(const CheckInput& input, Warnings& found) {
  for (const DoubledId& doubled : input.project.doubledIds) {
    auto ambiguity = ambiguityOf(input.project, doubled);
    if (!ambiguity) continue;
    const auto forget = [doubled](Project& project) { std::erase(project.doubledIds, doubled); };
    found.push_back({std::move(*ambiguity),
                     {.clip = doubled.clip, .frame = doubled.frame},
                     Warning::Fix{"They are right now", forget}});
  }
}

}  // namespace fb
