// Finds what keeps a project from having all of the machine that it follows.
#include <fmt/format.h>

#include "check/rules/table.hpp"
#include "storage/followed_machine.hpp"

namespace fb {
namespace {

void warnOfLeaderError(const Error& error, Warnings& found) {
  found.push_back({fmt::format("The states cannot be followed, and are as last seen. {}.", describe(error)),
                   {},
                   Warning::Fix{"Make my own copy", [](Project& project) { project.machineFrom.clear(); }}});
}

}  // namespace

void findLostMachine(const CheckInput& input, Warnings& found) {
  const Leader& leader = input.following.leader;
  if (!leader.error || leader.isCircle) return;
  warnOfLeaderError(*leader.error, found);
  found.back().file = leader.files.back();
}

void findMachineCircle(const CheckInput& input, Warnings& found) {
  if (input.following.leader.isCircle) warnOfLeaderError(*input.following.leader.error, found);
}

void findMissingClips(const CheckInput& input, Warnings& found) {
  for (const UnboundState& state : input.following.unbound) {
    checkpoint(costOfWarning);
    std::string message = input.following.describe(state) + '.';
    message.front() = 'T';
    found.push_back({std::move(message), {.state = state.state}});
    if (!state.missingClips.empty()) found.back().missingClip = state.missingClips.front();
  }
}

}  // namespace fb
