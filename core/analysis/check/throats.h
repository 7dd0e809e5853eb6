#pragma once

#include "core/analysis/check/survey.h"

namespace carom::check {

/// A place where two surfaces come nearest to each other, slightly too near for a ball.
struct Throat {
    const Stretch* first = nullptr;
    const Stretch* second = nullptr;
    Vec2 middle{};
    /// The unit direction through it.
    Vec2 heading{};
    double width = 0;
    /// Of the smallest ball that does not fit.
    double radius = 0;
};

/// From a point to the surface of a wall. Infinity for one that moves, or that lets a ball from there through.
double clearanceTo(const Stretch& stretch, Vec2 point);

/// Narrowest first. A slot may have many.
std::vector<Throat> findThroats(const Survey& survey);

}  // namespace carom::check
