// Moves a machine's time on, stopping wherever a frame ends or an `after` comes due.
#include <flipbook/machine.hpp>

#include <bitset>
#include <cmath>

#include "lookup.hpp"

namespace flipbook {
namespace {

/// Each stop, and each pass down the list of transitions, costs `stopCost`, and each transition, state in a
/// `from` and test that it looks at costs 1, as does each event.
constexpr std::int64_t stepBudget = 32'000'000, stopCost = 8;
/// Handlers that keep changing the state at one instant would never let time move.
constexpr int maxChecksAtOnce = 64;
/// Clip time is counted in millionths of a flick; this much of it fits in 64 bits.
constexpr Flicks longestStretch{std::int64_t{1} << 42};

}  // namespace

/// A handler may change the machine in any way, so nothing about it is remembered across an event.
class Machine::Step {
 public:
  Step(Machine& machine, Handler onEvent)
      : machine_(machine), player_(machine.player_), graph_(machine.graph()), onEvent_(onEvent) {}

  void run(Flicks rest) {
    machine_.changed_ = true;
    settle();
    for (; spend(); settle()) {
      if (!move(rest)) return;
    }
    pass(rest);
    player_.advance(roundToFlicks(static_cast<double>(rest.count()) * static_cast<double>(speed()) / unit));
  }

 private:
  static constexpr std::int64_t unit = Player::normalSpeed;

  bool spend() { return (budget_ -= stopCost) >= 0; }
  bool playing() const { return player_.clip() != ClipId::None && !player_.finished(); }

  std::int64_t speed() const {
    const double speed = machine_.find(machine_.state_)->speed;
    return playing() && speed > 0 ? std::llround(std::min<double>(speed, limits::speed) * unit) : 0;
  }

  /// Goes to the next stop; false once the step is used up.
  bool move(Flicks& rest) {
    Flicks after = Flicks::max();
    bool watchesEnd = machine_.wayOut_ >= 0, watchesFrames = false;
    for (const Transition& transition : graph_.transitions) {
      if (!leavesFromHere(transition)) continue;
      if (transition.after > machine_.time_) after = std::min(after, transition.after - machine_.time_);
      watchesEnd = watchesEnd || transition.atEnd;
      watchesFrames = watchesFrames || transition.fromFrame > 0;
    }

    Flicks time = std::min(rest, after), played{};
    if (const std::int64_t cycles = watchesEnd || watchesFrames ? 0 : idleCycles(time); cycles >= Player::manyLoops) {
      skip(cycles, rest, after);
      return true;
    }
    const Flicks gap = playing() ? player_.timeToNextFrame() : Flicks::max();
    if (const std::int64_t rate = speed(); rate > 0) {
      const Flicks stretch = std::min(gap, longestStretch);
      const std::int64_t missing = std::max<std::int64_t>(stretch.count() * unit - machine_.owed_, 0);
      time = std::min(time, Flicks((missing + rate - 1) / rate));
      machine_.owed_ += time.count() * rate;
      played = std::min(stretch, Flicks(machine_.owed_ / unit));
      machine_.owed_ -= played.count() * unit;
    }
    if (time == Flicks(0) && played == Flicks(0)) return false;
    rest -= time;
    pass(time);

    const std::optional<Event> edge = player_.approach(played);
    atCycleEnd_ = edge && player_.plan().loops();
    justLooped_ = atCycleEnd_;
    machine_.changed_ = time == after || (watchesEnd && (atCycleEnd_ || (edge && player_.finished()))) ||
                        (watchesFrames && played == gap);
    if (edge && player_.finished()) player_.reportFrame(onEvent_);
    if (edge) onEvent_(*edge);
    return true;
  }

  /// How many whole cycles, from the loop that the handler has just seen, fit in `time` with nothing to report.
  std::int64_t idleCycles(Flicks time) const {
    if (!justLooped_ || speed() != unit) return 0;
    const Schedule& plan = player_.plan();
    const bool idle = plan.loops() && player_.time() == plan.intro && !(onEvent_ && plan.hasEvents);
    return idle ? time / plan.cycle : 0;
  }

  void skip(std::int64_t cycles, Flicks& rest, Flicks after) {
    const Flicks time = cycles * player_.plan().cycle;
    rest -= time;
    pass(time);
    atCycleEnd_ = true;
    player_.state_.entering = true;
    machine_.changed_ = time == after;
    Event looped = player_.eventOfClip(Event::Kind::Looped);
    looped.count = cycles;
    onEvent_(looped);
  }

  void pass(Flicks time) {
    machine_.time_ = std::min(machine_.time_ + time, longestTime);
    for (std::size_t index = 0; index < std::min(graph_.parameters.size(), machine_.values_.size()); ++index) {
      if (isTrigger(static_cast<ParameterId>(index))) machine_.values_[index] -= static_cast<double>(time.count());
    }
  }

  /// All that happens at one instant: transitions, then the frame's events, then whatever a handler has changed.
  void settle() {
    for (int round = 0; round < maxChecksAtOnce; ++round) {
      if (machine_.changed_) check();
      atCycleEnd_ = false;
      if (machine_.changed_) continue;
      budget_ -= player_.reportFrame(onEvent_);
      if (!machine_.changed_) return;
    }
  }

  void check() {
    std::bitset<limits::states> entered;
    reportState();
    while (const Transition* transition = winner()) {
      const auto to = static_cast<std::size_t>(transition->to);
      if (entered[to]) return;
      entered[to] = true;
      machine_.lastTransition_ = static_cast<int>(transition - graph_.transitions.data());
      machine_.begin(transition->to, transition->keepPhase ? Player::Phase::Cycle : Player::Phase::None);
      reportState();
    }
  }

  /// The transition to take, if any, with its triggers used up.
  const Transition* winner() {
    if (machine_.entering_ || !spend()) return nullptr;
    const bool wasAtCycleEnd = atCycleEnd_;
    const Transition* found = nullptr;
    for (const Transition& transition : graph_.transitions) {
      if (&transition == wayOut()) break;
      if (!holds(transition)) continue;
      bool momentary = transition.atEnd;
      for (const Test& test : transition.when) {
        if (isTrigger(test.parameter)) momentary = machine_.set(test.parameter, 0);
      }
      if (transition.release) release(transition);
      if (transition.to != machine_.state_ || transition.restart) found = &transition;
      if (found != nullptr || !momentary) break;
    }
    machine_.changed_ = atCycleEnd_ != wasAtCycleEnd;  // A release has moved the playhead.
    if (found == nullptr) return playing() ? nullptr : wayOut();
    if (!found->release || !playing()) return found;
    machine_.wayOut_ = static_cast<int>(found - graph_.transitions.data());
    machine_.wayOutHash_ = hashName(machine_.find(found->to)->name);
    return nullptr;
  }

  const Transition* wayOut() const { return elementAt(graph_.transitions, machine_.wayOut_); }

  void release(const Transition& transition) {
    player_.release();
    if (!transition.atEnd || !std::exchange(atCycleEnd_, false)) return;
    // The cycle that it waited for is the last.
    player_.seek(player_.plan().intro + player_.plan().cycle);
    player_.state_.entering = !player_.finished();
  }

  bool holds(const Transition& transition) {
    if (!leavesFromHere(transition) || machine_.time_ < transition.after) return false;
    if (transition.atEnd && playing() && !atCycleEnd_) return false;
    // A clip that is too short for the window opens it on its last frame.
    if (playing() && player_.frame() < transition.fromFrame &&
        static_cast<std::size_t>(player_.frame()) + 1 < player_.current().frames.size()) {
      return false;
    }
    const auto passes = [&](const Test& test) { return test.holds(machine_.value(test.parameter)); };
    return std::all_of(transition.when.begin(), transition.when.end(), passes) &&
           machine_.find(transition.to) != nullptr;
  }

  bool leavesFromHere(const Transition& transition) {
    budget_ -= static_cast<std::int64_t>(1 + (transition.from ? transition.from->size() : 0) + transition.when.size());
    return transition.leaves(machine_.state_);
  }

  bool isTrigger(ParameterId id) const {
    const Parameter* parameter = machine_.find(id);
    return parameter != nullptr && parameter->type == Parameter::Type::Trigger;
  }

  void reportState() {
    if (!machine_.entering_) return;
    player_.endInterruptedSpans(onEvent_);
    machine_.entering_ = atCycleEnd_ = justLooped_ = false;
    const StateId now = machine_.state_;
    const StateId before = std::exchange(machine_.reported_, now);
    if (before != StateId::None) onEvent_({Event::Kind::Exit, machine_.find(before)->name});
    onEvent_({Event::Kind::Enter, machine_.find(now)->name, player_.clip(), player_.frame()});
  }

  Machine& machine_;
  Player& player_;
  const Graph& graph_;
  Handler onEvent_;
  std::int64_t budget_ = stepBudget;
  bool atCycleEnd_ = false;  // For the next check only.
  bool justLooped_ = false;  // At the last stop, in this state.
};

void Machine::advance(Flicks step, Handler onEvent) {
  if (state_ != StateId::None) Step(*this, onEvent).run(std::clamp(step, Flicks(0), longestTime));
}

}  // namespace flipbook
