#pragma once

#include <flipbook/machine.hpp>

#include <memory>
#include <vector>

namespace fb {

/// Plays one transition over and over, from each of its from-states in turn. It runs on a copy of the descriptor, with
/// the same indices, in which that transition has no conditions and all others are disabled.
class Rehearsal {
 public:
  /// Starts with the facing and the values of `live`.
  Rehearsal(const flipbook::Descriptor& descriptor, std::size_t transition, const flipbook::LargeMachine& live);

  void advance(flipbook::Flicks step);
  flipbook::LargeMachine& machine() { return machine_; }
  const flipbook::LargeMachine& machine() const { return machine_; }
  /// The root motion of this round so far, in the art's pixels.
  flipbook::PointF travelled() const { return travelled_; }
  flipbook::StateId from() const { return descriptor_->machine.start; }
  flipbook::StateId to() const { return descriptor_->machine.transitions[transition_].to; }

 private:
  void begin(const flipbook::LargeMachine& previous);

  std::unique_ptr<flipbook::Descriptor> descriptor_;
  std::size_t transition_;
  std::vector<flipbook::StateId> fromStates_;
  std::size_t round_ = 0;
  flipbook::LargeMachine machine_;
  flipbook::Flicks sinceArrival_{};
  flipbook::PointF travelled_;
};

}  // namespace fb
