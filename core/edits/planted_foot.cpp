// Between two frames the ink on the ground can be matched in several ways: the planted foot with itself, or with the
// other foot. The planted one shifts the same way and about as far all through a walk, so the pace that most steps
// agree on is found first. Each step then takes the match nearest to that pace.
#include "edits/planted_foot.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "edits/ground_contact.hpp"
#include "edits/root_motion.hpp"

namespace fb {
namespace {

/// A pace must have this much support, and lead the best one in the other direction by this factor.
constexpr double leastPaceSupport = 0.15;
constexpr double clearPaceLead = 1.2;
constexpr double leastShiftFit = 0.02;

struct Footfall {
  TravelStep step;
  std::vector<FootShift> shifts;
  bool isStill = false;
};

struct Pace {
  int shift = 0;
  double support = 0;  ///< From 0 to 1.
};

/// Returns the shift's strength, less the further it is from the pace, and 0 if it goes the other way.
double fitToPace(FootShift shift, int pace) {
  if (pace == 0 || shift.by == 0) return pace == shift.by ? shift.strength : 0;
  const double ratio = static_cast<double>(shift.by) / pace;
  return ratio < 0 ? 0 : shift.strength * std::exp(-std::pow(std::log2(ratio), 2));
}

FootShift bestShiftAt(const Footfall& footfall, int pace) {
  if (footfall.shifts.empty()) return {};
  return std::ranges::max(footfall.shifts, {}, [&](FootShift shift) { return fitToPace(shift, pace); });
}

/// Returns the best pace to the left, of standing, and to the right.
std::array<Pace, 3> bestPaces(const std::vector<Footfall>& footfalls) {
  std::set<int> candidates;
  for (const Footfall& footfall : footfalls) {
    for (const FootShift shift : footfall.shifts) candidates.insert(shift.by);
  }
  const auto moving = static_cast<double>(std::ranges::count(footfalls, false, &Footfall::isStill));
  std::array<Pace, 3> paces{};
  for (const int pace : candidates) {
    checkpoint(footfalls.size() * 64);
    double support = 0;
    for (const Footfall& footfall : footfalls) support += fitToPace(bestShiftAt(footfall, pace), pace) / moving;
    Pace& best = paces[1 + std::clamp(pace, -1, 1)];
    if (support > best.support) best = {pace, support};
  }
  return paces;
}

Result<int> paceOf(const std::vector<Footfall>& footfalls) {
  const auto [left, standing, right] = bestPaces(footfalls);
  const auto [weaker, stronger] = std::ranges::minmax({left, right}, {}, &Pace::support);
  const bool stands = std::ranges::all_of(footfalls, &Footfall::isStill) ||
                      (standing.support > 0 && standing.support >= stronger.support);
  if (stands) return fail("its feet stand still or only swap places, which shows no direction");
  if (stronger.support < leastPaceSupport) return fail("no foot stays on the ground from one frame to the next");
  if (stronger.support < weaker.support * clearPaceLead) return fail("its feet go as much one way as the other");
  return stronger.shift;
}

/// A loop's first frame has one move for two ways in. The way from the loop's end counts, as it is taken again and
/// again.
std::vector<Footfall> footfallsOf(const Motion& motion, const GroundContact& contact) {
  std::vector<std::optional<TravelStep>> waysIn(motion.frames.size());
  for (const TravelStep& step : travelSteps(motion)) {
    if (step.from >= 0) waysIn[step.frame] = step;
  }
  std::vector<Footfall> footfalls;
  for (const auto& step : waysIn) {
    if (!step) continue;
    Footfall footfall{.step = *step, .isStill = contact.standsStill(step->from, step->frame)};
    if (!footfall.isStill) footfall.shifts = contact.shiftsBetween(step->from, step->frame);
    footfalls.push_back(std::move(footfall));
  }
  return footfalls;
}

ProposedTravel travelAtPace(const Motion& motion, const std::vector<Footfall>& footfalls, int pace) {
  ProposedTravel travel{.moves = std::vector<float>(motion.frames.size())};
  const auto timeOf = [&](TravelStep step) { return flipbook::toMilliseconds(motion.frames[step.from].duration); };
  std::vector<TravelStep> unknown;
  double distance = 0, time = 0;
  for (const Footfall& footfall : footfalls) {
    if (footfall.isStill) continue;
    const FootShift shift = bestShiftAt(footfall, pace);
    if (fitToPace(shift, pace) < leastShiftFit) {
      unknown.push_back(footfall.step);
      continue;
    }
    travel.moves[footfall.step.frame] = static_cast<float>(shift.by);
    distance += shift.by;
    time += timeOf(footfall.step);
  }
  // The character keeps its speed through these, in whole pixels, which keep pixel art crisp.
  for (const TravelStep& step : unknown)
    travel.moves[step.frame] = static_cast<float>(std::round(distance / time * timeOf(step)));
  travel.estimated = static_cast<int>(unknown.size());
  return travel;
}

}  // namespace

Result<ProposedTravel> proposeTravel(const Project& project, const SheetPixels& pixels, ClipId clip) {
  const Clip* walk = project.findClip(clip);
  if (!walk || project.motionOf(*walk).frames.size() < 2) return fail("it takes at least two frames");
  const Motion& motion = project.motionOf(*walk);
  if (isPingPong(motion)) return fail("a ping-pong shows each step forward and backward");
  if (walk->set != ClipId::None && (walk->facing == Facing::Up || walk->facing == Facing::Down))
    return fail("it is not seen from the side");
  const GroundContact contact(project, pixels, *walk);
  if (contact.height() == 0) return fail("its frames have no solid ink");
  const std::vector<Footfall> footfalls = footfallsOf(motion, contact);
  const Result<int> pace = paceOf(footfalls);
  if (!pace) return std::unexpected(pace.error());
  return travelAtPace(motion, footfalls, *pace);
}

}  // namespace fb
