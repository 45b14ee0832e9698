#pragma once

#include "model/project.hpp"

namespace fb {

/// `flipbook-cli new` numbers clips from 1 each time, so after it has run again an id may be another clip's. This
/// returns the ids to change in `side`: a clip gets the id that its name had in `base`, and a new one that has taken
/// over an id gets a fresh one.
std::map<ClipId, ClipId> idsOfRemadeClips(const Project& base, const Project& side);

}  // namespace fb
