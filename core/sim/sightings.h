#pragma once

#include <vector>

#include "core/geometry/box.h"
#include "core/scene/id.h"

/// What a Simulation can be asked about places. Nothing moves while a question is answered.
namespace carom {

/// A disc that goes in a straight line.
struct Ray {
    Vec2 from{};
    /// Of length 1.
    Vec2 direction{};
    double length = infinity;
    double radius = 0;
    int deck = 0;
    bool meetsBalls = true;
};

struct RayHit {
    Id object = 0;
    bool isBall = false;
    double distance = infinity;
    /// Towards the disc.
    Vec2 normal{};
};

/// Each list is in order of id.
struct Sighting {
    std::vector<Id> zones{};
    std::vector<Id> walls{};
    /// The closed walls that the point is inside.
    std::vector<Id> wallsAround{};
    std::vector<Id> balls{};
};

}  // namespace carom
