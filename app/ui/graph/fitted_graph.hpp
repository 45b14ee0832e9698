#pragma once

#include "editor/geometry/graph_geometry.hpp"
#include "editor/words/condition_words.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// The graph's shapes and words, suited to the panel. Words never shrink below the small font: they get shorter, the
/// boxes close up, and beyond that the graph is larger than the panel.
class FittedGraph {
 public:
  /// With no `room` the scale is kept, as it must be under a drag, or once the user has moved the view.
  void fit(const Editor& editor, std::optional<PointF> room);
  /// Shapes the graph for the user's zoom, which multiplies the fitted scale.
  void zoomTo(const Machine& machine, float zoom);

  /// The bounds at a zoom of 1.
  RectF bounds() const { return fitted_.bounds; }
  const GraphShapes& shapes() const { return zoom_ == 1 ? fitted_ : zoomed_; }
  /// Pixels for each of the graph's units, at a zoom of 1.
  PointF scale() const { return measures_.scale; }
  const std::string& label(const Arrow& arrow) const { return labels_[arrow.transition]; }
  Host::Font labelFont() const { return font_; }

 private:
  void writeLabels(const Project& project);
  void stretchInto(const Machine& machine, PointF room, float leastWidth);
  void spreadUntilLabelsShow(const Machine& machine);

  Shared<Machine> machine_;  ///< With the next two, what the shapes were made for.
  std::uint64_t changeCount_ = 0;
  std::optional<PointF> room_;

  Host::Font font_ = Host::Font::Small;
  Wording wording_ = Wording::Short;
  std::vector<std::string> labels_;
  GraphMeasures measures_{.unit = 0};
  GraphShapes fitted_, zoomed_;
  float zoom_ = 1;
};

}  // namespace fb
