#include "proposals/likely_names.hpp"

#include <limits>
#include <map>
#include <set>
#include <utility>

#include "edits/clip_edits.hpp"
#include "edits/clip_roles.hpp"
#include "proposals/motion_traits.hpp"

namespace fb {
namespace {

/// More than these is not one character. They also bound the time, as the editor waits for this.
constexpr std::size_t mostClipsToName = 14, mostFramesToName = 32;

/// What a kind of motion is usually like: the median of each trait on real characters, and the mean distance from it.
struct UsualMotion {
  ClipRole role;
  Traits median, spread;
};

// clang-format off
constexpr std::array usualMotions{
    // In the order of `Trait`.
    UsualMotion{ClipRole::Idle,   {2.00, 0.15, 0.02, 0.17, 0.35, 0.05, 0.00, -0.01, 1.01, 0.00, 1.00},
                                  {0.64, 0.08, 0.04, 0.11, 0.13, 0.13, 0.05,  0.04, 0.05, 0.04, 0.08}},
    UsualMotion{ClipRole::Run,    {2.80, 0.29, 0.05, 0.30, 0.62, 0.17, 0.04, -0.02, 0.97, 0.25, 0.69},
                                  {0.42, 0.09, 0.04, 0.11, 0.10, 0.13, 0.11,  0.04, 0.08, 0.11, 0.19}},
    // A whole jump, from crouching to landing.
    UsualMotion{ClipRole::Jump,   {2.58, 0.38, 0.14, 0.27, 0.50, 0.14, 0.02,  0.03, 0.95, 0.25, 0.58},
                                  {0.40, 0.09, 0.07, 0.12, 0.12, 0.14, 0.09,  0.07, 0.08, 0.12, 0.20}},
    // A pose that is held in the air. Of two, the first is the jump.
    UsualMotion{ClipRole::Fall,   {1.00, 0.15, 0.00, 0.16, 0.33, 0.04, 0.06, -0.02, 1.05, 0.35, 0.66},
                                  {0.61, 0.09, 0.03, 0.12, 0.22, 0.09, 0.09,  0.07, 0.07, 0.17, 0.20}},
    UsualMotion{ClipRole::Attack, {2.58, 0.47, 0.19, 0.45, 0.42, 0.80, 0.50,  0.00, 1.00, 0.31, 0.96},
                                  {0.53, 0.12, 0.09, 0.20, 0.08, 0.26, 0.22,  0.06, 0.09, 0.17, 0.17}},
    UsualMotion{ClipRole::Hurt,   {1.58, 0.30, 0.00, 0.23, 0.44, 0.09, 0.06,  0.00, 0.98, 0.32, 1.00},
                                  {0.50, 0.09, 0.04, 0.12, 0.13, 0.11, 0.09,  0.04, 0.07, 0.12, 0.17}},
    UsualMotion{ClipRole::Die,    {2.32, 0.45, 0.16, 0.86, 0.42, 0.43, 0.33,  0.30, 0.65, 0.35, 1.20},
                                  {0.53, 0.11, 0.08, 0.18, 0.08, 0.21, 0.18,  0.08, 0.15, 0.18, 0.15}},
};
// clang-format on

/// Scores are logarithms of likelihood. A clip that scores less than this for every role stays unnamed.
constexpr double leastNamingScore = 2;
/// Most sheets begin with the idle.
constexpr double bonusForFirstIdle = 5;
/// A jump and a fall are mostly drawn side by side, and alike in length.
constexpr double bonusForPairOfPoses = 5;
/// So are a walk and a run. A second run further off is mostly something else, such as a dance.
constexpr double penaltyForDistantRun = 5;
/// A role must be this much likelier than the next. A wrong name is worse than none.
constexpr double leastLead = 1;

struct ClipToName {
  ClipId id = ClipId::None;
  bool isNamed = false;
  ClipRole role = ClipRole::Other;
  Silhouettes frames;
};

/// The motion that each clip is taken for. It is null for a clip that has a name, or gets none.
struct Naming {
  std::vector<const UsualMotion*> motions;
  double score = std::numeric_limits<double>::lowest();
};

double likelihood(const Traits& traits, const UsualMotion& usual) {
  double score = 0;
  for (std::size_t i = 0; i < traitCount; ++i)
    score -= (std::abs(traits[i] - usual.median[i]) / usual.spread[i]) + std::log(usual.spread[i]);
  return score;
}

/// Returns what a role loses for being rare, given how many clips of each role the character has already.
double rarityOf(ClipRole role, std::map<ClipRole, int>& had) {
  constexpr double never = 100;
  const int inTheAir = had[ClipRole::Jump] + had[ClipRole::Fall];
  if (role == ClipRole::Jump) return inTheAir == 0 ? 3 : never;
  if (role == ClipRole::Fall) return inTheAir < 2 ? 0 : never;
  if (role == ClipRole::Run) return had[role] < 2 ? 2 * had[role] : never;
  if (role == ClipRole::Attack) return had[role] < 4 ? 0 : never;
  return had[role] == 0 ? 0 : never;
}

struct RoleGuess {
  const UsualMotion* motion = nullptr;
  double score = leastNamingScore, runnerUp = 0;
};

bool isInPairOfPoses(const std::vector<ClipToName>& clips, std::size_t i) {
  const std::size_t length = clips[i].frames.size();
  return length <= 3 && ((i > 0 && clips[i - 1].frames.size() == length) ||
                         (i + 1 < clips.size() && clips[i + 1].frames.size() == length));
}

/// What the clips before and after one say about it.
struct Neighbours {
  bool pairOfPoses = false, run = false;
};

Neighbours neighboursOf(const std::vector<ClipToName>& clips, const Naming& naming, std::size_t i) {
  const auto runs = [&](std::size_t other) {
    return (naming.motions[other] ? naming.motions[other]->role : clips[other].role) == ClipRole::Run;
  };
  return {isInPairOfPoses(clips, i), (i > 0 && runs(i - 1)) || (i + 1 < clips.size() && runs(i + 1))};
}

RoleGuess guessRole(const Traits& traits, Neighbours neighbours, std::map<ClipRole, int>& had) {
  RoleGuess guess;
  for (const UsualMotion& usual : std::span(usualMotions).subspan(1)) {
    double score = likelihood(traits, usual) - rarityOf(usual.role, had);
    if (usual.role == ClipRole::Fall && neighbours.pairOfPoses) score += bonusForPairOfPoses;
    if (usual.role == ClipRole::Run && had[ClipRole::Run] > 0 && !neighbours.run) score -= penaltyForDistantRun;
    guess.runnerUp = std::max(guess.runnerUp, std::min(score, guess.motion ? guess.score : 0));
    if (score > guess.score) guess = {&usual, score, guess.runnerUp};
  }
  return guess;
}

/// Gives out the roles, the likeliest first, on the assumption that the character rests as in clip `resting`.
Naming nameAround(const std::vector<ClipToName>& clips, std::size_t resting) {
  const RestingPose rest(clips[resting].frames);
  Naming naming{std::vector<const UsualMotion*>(clips.size()), 0};
  std::map<ClipRole, int> had;
  std::map<std::size_t, Traits> open;
  for (std::size_t i = 0; i < clips.size(); ++i) {
    ++had[clips[i].role];
    if (!clips[i].isNamed) open[i] = traitsOf(clips[i].frames, rest);
  }
  if (open.contains(resting)) {
    naming.motions[resting] = &usualMotions.front();
    naming.score = likelihood(open[resting], usualMotions.front()) + (resting == 0 ? bonusForFirstIdle : 0);
    open.erase(resting);
  }
  const auto guessFor = [&](const auto& clip) {
    return guessRole(clip.second, neighboursOf(clips, naming, clip.first), had);
  };
  while (!open.empty()) {
    const auto surest = std::ranges::max_element(open, {}, [&](const auto& clip) { return guessFor(clip).score; });
    const RoleGuess guess = guessFor(*surest);
    if (guess.motion && guess.score - guess.runnerUp >= leastLead) {
      ++had[guess.motion->role];
      naming.motions[surest->first] = guess.motion;
    }
    naming.score += guess.score;
    open.erase(surest);
  }
  return naming;
}

std::vector<ClipToName> traceClips(const Project& project, const SheetPixels& pixels, std::span<const ClipId> unnamed) {
  std::vector<ClipToName> clips;
  std::vector<std::vector<FramePicture>> pictures;
  Rect extent;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->motion.frames.empty() || clip->motion.frames.size() > mostFramesToName) continue;
    const bool isNamed = std::ranges::count(unnamed, clip->id) == 0;
    clips.push_back({clip->id, isNamed, isNamed ? roleInName(clip->name) : ClipRole::Other});
    pictures.push_back(picturesOf(project, pixels, clip->motion));
    extent = united(extent, extentOf(pictures.back()));
  }
  const SilhouetteScale scale(extent);
  for (std::size_t i = 0; i < clips.size(); ++i) clips[i].frames = scale.trace(pictures[i]);
  return clips;
}

Naming likeliestNaming(const std::vector<ClipToName>& clips) {
  const auto idle = std::ranges::find(clips, ClipRole::Idle, &ClipToName::role);
  if (idle != clips.end()) return nameAround(clips, idle - clips.begin());
  Naming best;
  for (std::size_t i = 0; i < clips.size(); ++i) {
    if (Naming naming = nameAround(clips, i); naming.score > best.score) best = std::move(naming);
  }
  return best;
}

double changeIn(const ClipToName& clip) {
  return traitsOf(clip.frames, RestingPose(clip.frames))[std::to_underlying(Trait::Change)];
}

/// Rows of one length are directions, or frames that go on from row to row. The last may be shorter.
bool areOfOneLength(const std::vector<ClipToName>& clips) {
  const auto length = [](const ClipToName& clip) { return clip.frames.size(); };
  return clips.size() > 2 &&
         std::ranges::count(clips.begin(), clips.end() - 1, length(clips[0]), length) == std::ssize(clips) - 1;
}

/// Tiles, icons and effects are also like one motion or another, but seldom do they stand still, run and attack.
bool isOneCharacter(const std::vector<ClipToName>& clips, const Naming& naming) {
  constexpr double mostChangeAtRest = 0.3;
  std::multiset<ClipRole> roles;
  for (std::size_t i = 0; i < clips.size(); ++i) {
    const UsualMotion* motion = naming.motions[i];
    if (motion && motion->role == ClipRole::Idle && changeIn(clips[i]) > mostChangeAtRest) return false;
    roles.insert(motion ? motion->role : ClipRole::Other);
  }
  // Clips that are made one at a time have been picked out by the artist.
  if (std::ranges::any_of(clips, &ClipToName::isNamed)) return true;
  if (clips.size() == 1) return clips[0].frames.size() > 1 && changeIn(clips[0]) <= mostChangeAtRest * 2 / 3;
  return clips.size() > 2 && !areOfOneLength(clips) && 3 * roles.count(ClipRole::Other) <= clips.size() &&
         (roles.contains(ClipRole::Run) || roles.contains(ClipRole::Attack));
}

/// Of two ways of going on foot, the one that changes less is the walk.
std::optional<std::size_t> findWalk(const std::vector<ClipToName>& clips, const Naming& naming) {
  std::multimap<double, std::size_t> byChange;
  for (std::size_t i = 0; i < clips.size(); ++i) {
    if (naming.motions[i] && naming.motions[i]->role == ClipRole::Run) byChange.emplace(changeIn(clips[i]), i);
  }
  return byChange.size() > 1 ? std::optional(byChange.begin()->second) : std::nullopt;
}

}  // namespace

std::vector<ClipId> giveLikelyNames(Project& project, const SheetPixels& pixels, std::span<const ClipId> unnamed) {
  if (project.clips.size() > mostClipsToName) return {};
  const std::vector<ClipToName> clips = traceClips(project, pixels, unnamed);
  const Naming naming = likeliestNaming(clips);
  if (naming.motions.empty() || !isOneCharacter(clips, naming)) return {};

  bool hasJump = std::ranges::count(clips, ClipRole::Jump, &ClipToName::role) > 0 ||
                 std::ranges::any_of(naming.motions, [](const auto* m) { return m && m->role == ClipRole::Jump; });
  const auto walk = findWalk(clips, naming);
  std::vector<ClipId> renamed;
  for (std::size_t i = 0; i < clips.size(); ++i) {
    if (!naming.motions[i]) continue;
    ClipRole role = naming.motions[i]->role;
    if (role == ClipRole::Fall && !std::exchange(hasJump, true)) role = ClipRole::Jump;
    const bool walks = role == ClipRole::Run && (walk == i || project.findClip("run"));
    const std::string name = unusedClipName(project, walks ? "walk" : usualName(role));
    if (renameClip(project, clips[i].id, name)) renamed.push_back(clips[i].id);
  }
  return renamed;
}

}  // namespace fb
