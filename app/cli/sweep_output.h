#pragma once

#include <string>

namespace carom {
struct Scene;
struct SweepResult;
}  // namespace carom

namespace carom::cli {

std::string sweepText(const Scene& scene, const SweepResult& result);
std::string sweepJson(const Scene& scene, const SweepResult& result);

}  // namespace carom::cli
