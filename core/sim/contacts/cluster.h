#pragma once

#include "core/sim/contacts/pair_watch.h"

/// Impacts among balls that touch at one instant, between two ticks.
namespace carom {

/// A piled ball meets others with the velocity that it will have at the next tick, which keeps momentum and energy.
Kinematics impactStateOf(const Table& table, BallIndex ball);
/// Gives a ball its velocity after an impact with another. A piled one keeps its course until the next tick.
void sendOn(Table& table, BallIndex ball, Vec2 velocity);

/// Carries out the impact of two balls together with all others of this instant among the balls that touch them, round
/// by round, until none is faster than `slowSpeed`. `pressed` is the acceleration that drives the two together.
/// Balls that are still rattling after many rounds go to the pile. Returns the number of rounds; 0, and does nothing,
/// where their impact is the only one.
int strikeTogether(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed,
                   double pressed);

/// Touching balls with loss would make endless impacts in one instant. This ends them at once, keeping momentum: it
/// gathers the loose balls that touch these two and move with them to within `slowSpeed`, and takes out their closing.
void solveCollapse(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed);

}  // namespace carom
