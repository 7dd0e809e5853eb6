#pragma once

#include "core/scene/scene.h"

/// Quick checks against limits.h, for edits that move or multiply objects.
namespace carom {

/// Whether the places, sizes and directions of an object are allowed.
bool isWithinLimits(const Wall& wall);
bool isWithinLimits(const Ball& ball);
bool isWithinLimits(const Zone& zone);
bool isWithinLimits(const Launcher& launcher);

/// How much of a scene's room some objects take. Doubles, so that no number of copies overflows.
struct Load {
    double points = 0;
    double balls = 0;
    /// A generous estimate of their text in the file.
    double bytes = 0;

    bool fits() const;
};

Load loadOf(const Scene& scene);
/// Whether `copies` of all objects of `added` can join `scene`.
bool canAdd(const Scene& scene, const Scene& added, std::size_t copies = 1);

}  // namespace carom
