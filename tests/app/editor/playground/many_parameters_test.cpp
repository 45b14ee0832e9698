// The playground with a machine at the limit of parameters.
#include <gtest/gtest.h>

#include "editor/playground/playground.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

TEST(ManyParameters, ThePlaygroundAndARehearsalKeepAValueForEach) {
  support::Wired wired;
  Project& project = wired.project;
  const StateId idle = wired.state("idle", 2), cheer = wired.state("cheer", 2);
  std::vector<ParameterId> added;
  while (std::ssize(project.machine->parameters) < flipbook::limits::parameters)
    added.push_back(addParameter(project, "p" + std::to_string(added.size()), ParameterType::Bool));
  const TransitionId transition =
      addTransition(project, {.from = {idle}, .to = cheer, .when = {{added.front()}, {added.back()}}});
  const Baked baked = bake(project);
  Playground playground;
  playground.follow(project, baked);
  for (const ParameterId parameter : added) playground.set(parameter, 1);
  playground.advance(sceneStep);
  EXPECT_EQ(playground.machine()->stateName(), "cheer");
  playground.rehearse(transition);
  EXPECT_EQ(playground.machine()->stateName(), "idle");
  EXPECT_EQ(playground.machine()->value(flipbook::ParameterId{flipbook::limits::parameters - 1}), 1);
}

}  // namespace
}  // namespace fb
