#pragma once

#include <span>

#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// The pixels of a project's sheets in the skins that are on screen, made in the background.
class SkinPixels {
 public:
  /// Call it every frame, with the skins that show. It fails once for each skin that could not be made.
  Result<> update(const Document& document, std::span<const Skin* const> shown);
  bool isOutOfDate(const Document& document, std::span<const Skin* const> shown) const;
  /// Makes the next `update` read the skins' images again.
  void imagesChanged() { ++imagesVersion_; }
  int imagesVersion() const { return imagesVersion_; }

  /// Returns the original pixels until the skin is ready, and for any sheet whose skin cannot be read.
  const SheetPixels& of(const Skin& skin, const Document& document) const;

 private:
  struct Input {
    Skin skin;
    SheetPixels originals;
    int imagesVersion = 0;
    bool operator==(const Input&) const = default;
  };
  struct Output {
    SheetPixels originals, skinned;
  };

  std::map<std::string, LatestResult<Input, Output>> skins_;  ///< Indexed by the skin's name.
  int imagesVersion_ = 0;
};

}  // namespace fb
