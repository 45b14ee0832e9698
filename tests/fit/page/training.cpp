#include "fit/page/training.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace fit {
namespace {

constexpr int batch = 64;
constexpr float firstRate = 0.01f;

struct Scale {
  float mean = 0, spread = 0;
};

std::vector<Scale> scalesOf(const std::vector<Lesson>& lessons) {
  std::vector<Scale> scales(lessons.front().evidence.size());
  for (std::size_t i = 0; i < scales.size(); ++i) {
    double sum = 0, squares = 0;
    for (const Lesson& lesson : lessons) {
      sum += lesson.evidence[i];
      squares += lesson.evidence[i] * lesson.evidence[i];
    }
    const double mean = sum / lessons.size();
    scales[i] = {static_cast<float>(mean),
                 static_cast<float>(std::sqrt((squares / lessons.size()) - (mean * mean) + 0.01))};
  }
  return scales;
}

void addSlopes(const fb::Network& network, const fb::Evidence& evidence, bool answer, std::vector<float>& slopes) {
  const float error = (1 / (1 + std::exp(-std::clamp(network.logOdds(evidence), -20.f, 20.f)))) - (answer ? 1 : 0);
  const std::size_t stride = evidence.size() + 2;
  slopes.back() += error;
  for (std::size_t at = 0; at + 1 < slopes.size(); at += stride) {
    const float activation = fb::Network::activation(std::span(network.weights).subspan(at, stride), evidence);
    if (activation == 0) continue;
    const float back = error * network.weights[at];
    slopes[at] += error * activation;
    slopes[at + 1] += back;
    for (std::size_t i = 0; i < evidence.size(); ++i) slopes[at + 2 + i] += back * evidence[i];
  }
}

/// Lets a network that was fitted to scaled evidence take the evidence as it is.
void takeInScales(fb::Network& network, const std::vector<Scale>& scales) {
  for (std::size_t at = 0; at + 1 < network.weights.size(); at += scales.size() + 2) {
    for (std::size_t i = 0; i < scales.size(); ++i) {
      network.weights[at + 2 + i] /= scales[i].spread;
      network.weights[at + 1] -= network.weights[at + 2 + i] * scales[i].mean;
    }
  }
}

}  // namespace

fb::Network trained(const std::vector<Lesson>& lessons, Training training) {
  const auto [units, steps, decay, blur] = training;
  const std::vector<Scale> scales = scalesOf(lessons);
  std::mt19937 random(1);
  const auto noise = [&] { return (random() / 2147483648.f) - 1; };
  fb::Network network{std::vector<float>((units * (scales.size() + 2)) + 1)};
  for (float& weight : network.weights) weight = 0.2f * noise();
  // Without a start at the odds of a yes, a rare answer turns every unit against it before any can learn its signs.
  std::array<double, 2> byAnswer{1, 1};
  for (const Lesson& lesson : lessons) byAnswer[lesson.answer] += lesson.weight;
  network.weights.back() = std::log(byAnswer[1] / byAnswer[0]);
  std::vector<double> weightBefore;
  weightBefore.reserve(lessons.size());
  for (const Lesson& lesson : lessons) weightBefore.push_back(lesson.weight);
  std::partial_sum(weightBefore.begin(), weightBefore.end(), weightBefore.begin());

  // Adam: each weight steps by its recent slope, divided by that slope's recent size.
  std::vector<float> recent(network.weights.size()), size(recent.size(), 1), slopes(recent.size());
  fb::Evidence scaled(scales.size());
  for (int step = 0; step < steps; ++step) {
    std::ranges::fill(slopes, 0);
    for (int drawn = 0; drawn < batch; ++drawn) {
      const double place = random() / 4294967296.0 * weightBefore.back();
      const Lesson& lesson = lessons[std::ranges::upper_bound(weightBefore, place) - weightBefore.begin()];
      for (std::size_t i = 0; i < scaled.size(); ++i) {
        scaled[i] = ((lesson.evidence[i] - scales[i].mean) / scales[i].spread) + (blur * noise());
      }
      addSlopes(network, scaled, lesson.answer, slopes);
    }
    const float rate = firstRate * (steps - step) / steps;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      recent[i] += 0.1f * (slopes[i] - recent[i]);
      size[i] += 0.005f * ((slopes[i] * slopes[i]) + 1e-6f - size[i]);
      network.weights[i] -= rate * ((recent[i] / std::sqrt(size[i])) + (decay * network.weights[i]));
    }
  }
  takeInScales(network, scales);
  return network;
}

}  // namespace fit
