#pragma once

#include <span>

#include "editor/files/worn_pixels.hpp"
#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// The pixels of the worn parts in the skins that are on screen, made in the background. A null skin is the original.
class OutfitCache {
 public:
  /// Call it every frame. It fails once for a part that could not be read.
  Result<> update(const Document& document, std::span<const Skin* const> shown, int imagesVersion);
  bool isOutOfDate(const Document& document, std::span<const Skin* const> shown, int imagesVersion) const;

  /// Until a part is ready, it has the pixels that its layer showed before, so that nothing blinks.
  const WornPixels& of(const Skin* skin) const;

 private:
  /// What all parts are made from.
  struct Basis {
    std::optional<Skin> skin;
    SheetPixels originals;
    int imagesVersion = 0;
    bool operator==(const Basis&) const = default;
  };
  struct Input {
    Basis basis;
    Shared<LayerStack> stack;
    bool operator==(const Input&) const = default;
  };
  /// What one part is made from.
  struct Recipe {
    std::map<SheetId, PartArt> art;
    std::vector<Skin::Swap> swaps;
    bool operator==(const Recipe&) const = default;
  };
  struct Output {
    Basis basis;
    std::map<LayerId, std::pair<Recipe, SheetPixels>> layers;
    std::optional<Error> problem;
  };
  struct Look {
    LatestResult<Input, Output> latest;
    WornPixels shown;
  };

  static Input inputFor(const Document& document, const Skin* skin, int imagesVersion);
  static Recipe recipeOf(const Project& project, const Part& part);
  static Output make(const Project& project, const Basis& basis, const Output& earlier);
  static WornPixels showable(const Document& document, const Output& made);

  std::map<std::string, Look> looks_;  ///< Indexed by the skin's name, which is empty for the original.
};

}  // namespace fb
