#include "model/new_ids.hpp"

#include <numeric>
#include <random>
#include <unordered_set>

namespace fb {
namespace {

thread_local int repeatableScopes = 0;

int randomIdNumber() {
  std::random_device entropy;
  return std::uniform_int_distribution(lowestRandomId, highestId)(entropy);
}

}  // namespace

RepeatableIds::RepeatableIds() { ++repeatableScopes; }
RepeatableIds::~RepeatableIds() { --repeatableScopes; }

std::vector<int> newIdNumbers(std::span<const int> taken, std::size_t count) {
  std::vector<int> numbers(count);
  if (repeatableScopes > 0) {
    std::iota(numbers.begin(), numbers.end(), taken.empty() ? 1 : std::ranges::max(taken) + 1);
    return numbers;
  }

  thread_local int next = randomIdNumber();
  const auto maxSteps = static_cast<int>(count + taken.size());
  if (next > highestId - maxSteps) next = lowestRandomId;
  std::unordered_set<int> inTheWay;
  for (const int number : taken) {
    if (number >= next && number < next + maxSteps) inTheWay.insert(number);
  }
  for (int& number : numbers) {
    while (inTheWay.contains(next)) ++next;
    number = next++;
  }
  return numbers;
}

}  // namespace fb
