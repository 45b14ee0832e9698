#include "fit/page/fitting.hpp"

#include "slicing/page/even_rows.hpp"

namespace fit {

fb::PageNetworks fitNetworks(const std::vector<const Study*>& studies) {
  fb::PageNetworks networks;
  std::vector<Lesson> lines, pairs, rows, grids;
  for (const Study* study : studies)
    lines.insert(lines.end(), study->textLessons().begin(), study->textLessons().end());
  // To lose a frame is worse than to keep a caption.
  for (Lesson& lesson : lines) lesson.weight *= lesson.answer ? 1 : 2;
  networks.text = trained(lines, {12, 6'000});
  const auto learnPairs = [&](int steps) {
    for (const Study* study : studies) study->addPairLessons(networks.sameDrawing, pairs);
    networks.sameDrawing = trained(pairs, {40, steps});
  };
  learnPairs(4'000);
  pairs.clear();  // Pieces that the truth has joined look neater than any that the network will meet.
  learnPairs(8'000);
  learnPairs(30'000);
  std::vector<std::vector<fb::Piece>> drawings;
  drawings.reserve(studies.size());
  for (const Study* study : studies) {
    study->addRowLessons(drawings.emplace_back(study->drawings(networks.sameDrawing)), rows);
  }
  networks.evenRow = trained(rows, {16, 16'000, 0.03f, 0.3f});
  for (std::size_t i = 0; i < studies.size(); ++i) {
    const fb::Size size = studies[i]->practice().sheet.pixels.size();
    studies[i]->addGridLesson(fb::joinEvenRows(drawings[i], size, networks.evenRow), grids);
  }
  networks.oneGrid = trained(grids, {12, 800, 0.2f});
  // Even grids are more common in the world than among these sheets.
  networks.oneGrid.weights.back() += 0.8f;
  return networks;
}

}  // namespace fit
