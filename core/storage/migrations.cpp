#include "storage/migrations.hpp"

#include <fmt/format.h>

#include <array>

#include "base/json/json_reader.hpp"

namespace fb {
namespace {

/// A transition's `fromFrame` was a plain index. The frames at that index are named once the project has been read.
void migrateToVersion2(Json& tree) {
  const auto machine = tree.find("machine");
  if (machine == tree.end() || !machine->contains("transitions")) return;
  for (Json& transition : machine->at("transitions")) {
    const auto index = transition.find("fromFrame");
    if (index != transition.end() && !index->is_null()) *index = Json{{"position", *index}};
  }
}

/// The first step takes version 1 to 2, and so on.
constexpr std::array migrationSteps{migrateToVersion2};
static_assert(migrationSteps.size() == projectVersion - 1);

}  // namespace

Result<> migrateProject(Json& tree) {
  std::optional<Error> error;
  const JsonReader json(tree, error);
  const int version = json["version"].integer();
  if (version < 1) json["version"].refuse("must be 1 or more");
  if (version > projectVersion) {
    json.refuse(fmt::format("is a version {} project, from a newer Flipbook; this one reads up to version {}", version,
                            projectVersion));
  }
  if (error) return std::unexpected(*error);
  for (const auto step : std::span(migrationSteps).subspan(version - 1)) step(tree);
  return {};
}

}  // namespace fb
