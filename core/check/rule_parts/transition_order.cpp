#include "check/rule_parts/transition_order.hpp"

#include <flipbook/transition_rules.hpp>

#include <map>
#include <utility>

namespace fb {
namespace {

std::vector<flipbook::ClipId> clipsPlayedBy(const flipbook::State& state) {
  if (state.clips.empty()) return {state.clip};
  std::vector<flipbook::ClipId> clips(state.clips.size());
  std::ranges::transform(state.clips, clips.begin(), &flipbook::State::Side::clip);
  return clips;
}

/// Adds up the shadows of catch-alls once, rather than for each state. A catch-all may spare one state.
class CatchAllShadows {
 public:
  explicit CatchAllShadows(std::size_t transitions)
      : count_(transitions), everywhere_(transitions), somewhere_(transitions) {}

  void add(const IndexSet& shadow) { everywhere_ |= shadow; }
  void addSparing(int state, const IndexSet& shadow) {
    IndexSet& spared = spared_.try_emplace(state, count_).first->second;
    // Two that spare different states cover every state together.
    everywhere_ |= (shadow & somewhere_) - spared;
    somewhere_ |= shadow;
    spared |= shadow;
  }
  IndexSet in(int state) const {
    const auto spared = spared_.find(state);
    return (spared == spared_.end() ? somewhere_ : somewhere_ - spared->second) | everywhere_;
  }

 private:
  std::size_t count_;
  IndexSet everywhere_, somewhere_;
  std::map<int, IndexSet> spared_;
};

}  // namespace

TransitionOrder::TransitionOrder(const flipbook::Descriptor& descriptor)
    : descriptor_(descriptor),
      graph_(descriptor.machine),
      shadows_(graph_),
      winnersAnywhere_(graph_.transitions.size()),
      blockers_(graph_.transitions.size(), static_cast<int>(graph_.transitions.size())) {
  listSources();
  // A `fromFrame` beyond a clip means its last frame, so all that are beyond every clip are alike.
  int lastFrame = 0;
  for (const flipbook::Clip& clip : descriptor.clips)
    lastFrame = std::max(lastFrame, static_cast<int>(clip.frames.size()) - 1);
  Ranking::Entries fromFrames;
  std::map<int, std::vector<int>> rivalsByFrame;
  for (int i = 0; i < std::ssize(graph_.transitions); ++i) {
    const int frame = std::min(graph_.transitions[i].fromFrame, lastFrame);
    fromFrames.emplace_back(frame, i);
    rivalsByFrame[frame].push_back(i);
  }
  byFromFrame_ = Ranking(std::move(fromFrames), graph_.transitions.size());
  for (const auto& [frame, rivals] : rivalsByFrame) applyRivals(rivals, frame);
  for (const IndexSet& winners : winners_) winnersAnywhere_ |= winners;
}

/// At first, each possible transition counts as a winner in all its source states.
void TransitionOrder::listSources() {
  const std::size_t count = graph_.transitions.size();
  IndexSet catchAlls(count);
  winners_.assign(graph_.states.size(), catchAlls);
  atHome_ = winners_;
  firstRelease_.assign(graph_.states.size(), count);
  for (std::size_t i = 0; i < count; ++i) {
    const flipbook::Transition& each = graph_.transitions[i];
    if (each.from) {
      checkpoint(each.from->size());
      for (const flipbook::StateId state : *each.from) winners_[std::to_underlying(state)].add(i);
    } else {
      catchAlls.add(i);
    }
    atHome_[std::to_underlying(each.from ? each.from->front() : graph_.start)].add(i);
    std::size_t& release = firstRelease_[std::to_underlying(each.to)];
    if (each.release && each.atEnd && !each.restart && each.leaves(each.to)) release = std::min(release, i);
  }
  for (IndexSet& winners : winners_) (winners |= catchAlls) -= shadows_.impossible;
}

/// Takes out of each state's winners what these transitions block. They all wait for the same frame.
void TransitionOrder::applyRivals(const std::vector<int>& rivals, int fromFrame) {
  const std::size_t count = graph_.transitions.size();
  std::map<int, IndexSet> shadowed;
  const auto shadowedIn = [&](int state) -> IndexSet& { return shadowed.try_emplace(state, count).first->second; };
  std::optional<CatchAllShadows> catchAlls;
  for (const int index : rivals) {
    const flipbook::Transition& rival = graph_.transitions[index];
    const bool sparesTarget = letsSearchGoOn(rival);
    if (rival.from) {
      for (const flipbook::StateId state : *rival.from) {
        if (!sparesTarget || state != rival.to) shadowedIn(std::to_underlying(state)) |= shadows_.of[index];
      }
      continue;
    }
    if (!catchAlls) catchAlls.emplace(count);
    if (sparesTarget) {
      catchAlls->addSparing(std::to_underlying(rival.to), shadows_.of[index]);
    } else {
      catchAlls->add(shadows_.of[index]);
    }
  }
  for (int state = 0; catchAlls && state < std::ssize(graph_.states); ++state)
    shadowedIn(state) |= catchAlls->in(state);

  IndexSet blockedAtHome(count);
  for (auto& [state, transitions] : shadowed) {
    const IndexSet blocked = withoutEarlyOnes(std::move(transitions), state, fromFrame);
    winners_[state] -= blocked;
    blockedAtHome |= blocked & atHome_[state];
  }
  noteBlockers(rivals, std::move(blockedAtHome));
}

/// Finds, for each transition that these rivals block in its home, the first of them that does.
void TransitionOrder::noteBlockers(const std::vector<int>& rivals, IndexSet blockedAtHome) {
  for (const int index : rivals) {
    const flipbook::Transition& rival = graph_.transitions[index];
    IndexSet blocked = shadows_.of[index] & blockedAtHome;
    if (!blocked.lowest()) continue;
    if (rival.from) {
      IndexSet inReach(graph_.transitions.size());
      for (const flipbook::StateId state : *rival.from) inReach |= atHome_[std::to_underlying(state)];
      blocked &= inReach;
    }
    if (letsSearchGoOn(rival)) blocked -= atHome_[std::to_underlying(rival.to)];
    blocked.forEach([&](int later) { blockers_[later] = std::min(blockers_[later], index); });
    blockedAtHome -= blocked;
  }
}

/// Whether it blocks nothing in the state that it leads to. One that lets the search go on still uses up its triggers,
/// and each transition in its shadow tests all of those too.
bool TransitionOrder::letsSearchGoOn(const flipbook::Transition& rival) const {
  return effectOf(graph_, rival, {.state = rival.to}) == flipbook::TransitionEffect::SearchGoesOn &&
         !graph_.testsTrigger(rival);
}

/// Leaves out the transitions that can hold in the state while a rival still waits for `fromFrame`.
IndexSet TransitionOrder::withoutEarlyOnes(IndexSet transitions, int state, int fromFrame) const {
  if (fromFrame == 0) return transitions;
  for (const flipbook::ClipId id : clipsPlayedBy(graph_.states[state])) {
    const flipbook::Clip& clip = *descriptor_.clip(id);
    const int awaited = std::min(fromFrame, static_cast<int>(clip.frames.size()) - 1);
    transitions -= byFromFrame_.where(flipbook::Test::Op::Less, awaited) - shadows_.atEnd;
    // As a cycle ends, its first frame shows again.
    const int atCycleEnd = clip.schedule[clip.schedule.cycleBegin].frame;
    if (!clip.schedule.loops() || atCycleEnd >= awaited) continue;
    transitions -= byFromFrame_.where(flipbook::Test::Op::LessOrEqual, atCycleEnd);
    // A release moves the playhead in the middle of a search, so those below it may see a later frame than a rival did.
    transitions -= IndexSet::from(firstRelease_[state] + 1, graph_.transitions.size());
  }
  return transitions;
}

}  // namespace fb
