#pragma once

namespace fb {

/// One thing as the common ancestor and the two branches have it.
template <class T>
struct Versions {
  T base, ours, theirs;
};

}  // namespace fb
