#pragma once

#include <array>

#include "core/sim/contacts/course.h"
#include "core/sim/contacts/island.h"

namespace carom {

/// One step of balls in lasting contact: a pile, or one ball on a moving wall.
///
/// The scheme is RATTLE, which is of second order. Half the step's gravity and a first solve give each ball its
/// straight course; the other half and a second solve, with the normals as they then lie, give its velocity. Balls that
/// overlap are parted in between, by a shift that leaves their velocities alone.
///
/// A heap takes all of gravity and one solve.
class ContactStep {
public:
    struct Result {
        Course course{};
        Vec2 velocity{};
        /// How many things it presses on, and of what kinds.
        int supports = 0;
        bool onBall = false;
        bool onWall = false;
        bool onMover = false;
    };
    /// A ball that a moving wall presses into others that cannot give way.
    struct Jam {
        std::uint32_t ball = 0;
        std::uint32_t wall = 0;
        /// The widest gap that has yet to close for it.
        double play = 0;
    };

    /// The island's contacts with walls come first. Leaves it as it is, but for its warm starts. Where it finds a jam,
    /// there are no results.
    std::optional<Jam> run(const WallSet& wallSet, Island& island, double time, double duration, double maxSpeed);
    /// One for each ball.
    const std::vector<Result>& results() const { return results_; }
    void swapResults(std::vector<Result>& other) { results_.swap(other); }

private:
    /// Where a contact is at the end of the step.
    struct End {
        Vec2 normal{};
        double gap = 0;
    };
    /// The share of a sliding speed that a friction takes in a time.
    struct Rubbing {
        double friction = 1;
        double time = 0;
        double lost = 0;
    };

    void measure();
    ContactSolver::Goal goal() const;
    double solveCourses();
    void steadyLoadedBalls();
    std::optional<Jam> findJam(double error);
    void findEnds();
    void partOverlaps();
    void solveVelocities();
    void noteContacts();
    void rub();
    void followWalls(double time);
    void limitEnergy(double maxSpeed);

    const WallSet* wallSet_ = nullptr;
    Island* island_ = nullptr;
    double duration_ = 0;
    /// The time for which gravity and friction act before each solve.
    double kick_ = 0;
    double smallestRadius_ = 0;
    double pace_ = 0;
    double heaviest_ = 0;
    /// Of the overlaps between balls, as the step begins.
    double deepest_ = 0;
    /// By how many times the ratio of its masses passes what needs no special care, or 1.
    double imbalance_ = 1;
    bool isHeap_ = false;
    bool isStirred_ = false;
    bool hasFriction_ = false;
    ContactSolver solver_;
    /// For problems of geometry alone, in which all balls weigh the same.
    ContactSolver shifter_;
    std::vector<Result> results_;
    /// For each ball.
    std::vector<Vec2> parting_;
    std::vector<double> loads_;
    /// For each of the solver's constraints.
    std::vector<End> ends_;
    std::vector<double> frictions_;
    /// The last that were worked out, between balls and on a wall.
    std::array<Rubbing, 2> rubbings_;
};

}  // namespace carom
