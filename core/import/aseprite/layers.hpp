// The top-level layers of an Aseprite file, each on its own. A group is one layer, and reference layers are left out.
#pragma once

#include <memory>

#include "import/aseprite/document.hpp"

namespace fb::ase {

class LayeredFile {
 public:
  static Result<LayeredFile> read(const Path& file);
  /// The errors of this function, and of those below, name no file.
  static Result<LayeredFile> parse(std::string bytes);

  std::size_t layerCount() const { return tops_.size(); }
  /// Puts the layers and each frame's order of them into `outline`. Returns notes on what looks different once they
  /// are apart. Refuses more layers than a character can have.
  Result<std::vector<std::string>> describeLayers(SourceOutline& outline);
  /// Paints the layer, also a hidden one, into frames that are laid out as those of the whole file are.
  Result<Bitmap> paint(std::string_view name);

 private:
  static constexpr int noTop = -1;

  /// Shows the top-level layer at that position, or all for `noTop`, with what is visible inside.
  void showOnly(int top);
  std::vector<std::uint64_t> layerHashes() const;
  /// Lists the layers that have cels in the frame, back to front. One whose cels lie between another's is in it twice.
  std::vector<int> layersDrawnIn(const Frame& frame) const;
  void noteBlendModes(std::vector<std::string>& notes) const;

  std::unique_ptr<const std::string> bytes_;
  Document document_;
  std::vector<int> tops_;           ///< The indices of the top-level layers in the document.
  std::vector<std::string> names_;  ///< Their names, made unique.
  std::vector<int> topOf_;          ///< For each layer of the document, the position in `tops_` of its outermost.
};

}  // namespace fb::ase
