#include "check/check.hpp"

#include <fmt/format.h>

#include <set>

#include "base/cancellation.hpp"
#include "check/rules/table.hpp"
#include "storage/followed_machine.hpp"

namespace fb {

std::vector<Warning> check(const Project& stored, const SheetPixels& pixels, const Progress& progress) {
  Project project = stored;
  const Following following = followMachine(project);
  const Baked baked = project.machine->states.empty() ? Baked{} : bake(project);
  // A cancel inside one rule must stop the others too.
  bool cancelled = false;
  double done = 0;
  const Progress overall = [&](double fraction) {
    done = std::max(done, fraction);  // A checkpoint does not know what its rule has reported directly.
    cancelled = cancelled || !reportProgress(progress, done);
    return !cancelled;
  };
  const auto share = [](std::size_t rules) { return static_cast<double>(rules) / checkRules.size(); };

  PartFindings parts{pixels};
  if (!project.stack->layers.empty())
    tryToFinish(progress ? progressPart(overall, 0, 0) : Progress(), [&] { parts = examineParts(project, pixels); });

  Warnings found;
  for (std::size_t i = 0; overall(share(i)) && i < checkRules.size(); ++i) {
    const std::size_t before = found.size();
    const CheckInput input{project, pixels, baked, progressPart(overall, share(i), share(i + 1)), following, parts};
    tryToFinish(progress ? input.progress : Progress(), [&] { checkRules[i].run(input, found); });
    for (Warning& warning : std::span(found).subspan(before)) warning.rule = checkRules[i].name;
  }
  const std::set<std::string> dismissed(project.dismissed.begin(), project.dismissed.end());
  std::erase_if(found, [&](const Warning& warning) { return dismissed.contains(warning.key()); });
  return found;
}

}  // namespace fb
