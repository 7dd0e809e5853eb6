#include "core/sim/contacts/contact_step.h"

#include <utility>

#include "core/sim/contacts/jam_proof.h"

namespace carom {
namespace {

using Constraint = ContactSolver::Constraint;

/// A heap's contacts give way by this share of an impulse's effect. That picks one of the many sets of forces that
/// would carry it, without which it never comes to rest. They stiffen as they sink, and are rigid at so many allowed
/// overlaps.
constexpr double heapSoftness = 0.03;
constexpr double heapRigidAt = 1.25;
/// The steps in which a soft contact pushes its overlap out.
constexpr double relaxingSteps = 3;
/// A solve aims for this share of the island's fastest speed, for as long as it has visited few contacts.
constexpr double fineShare = 1e-7;
constexpr int visitsForFine = 3000;
constexpr int heapVisitsForFine = 1000;
constexpr int fewestIterations = 12;
constexpr int mostIterationsForFine = 300;
/// Whatever it costs, it goes on until no contact sinks by more than this share of the smallest radius in a step.
constexpr double coarseShare = 0.01;
constexpr int mostIterations = 3000;
/// A heap of like balls that locks against a moving wall leaves the rest to the next steps, or one frame would be slow.
/// It may always take enough iterations to cross it a few times.
constexpr double mostStirredVisits = 400'000;
/// Overlapping balls part by at most this many times their smaller radius a second.
constexpr double fastestParting = 10;
constexpr double shallowPartingSeconds = 0.25;
constexpr int partingIterations = 6;
/// In a heap, or once two balls overlap by `mostSquash` of the smaller radius, a way out may need only this many times
/// the wall's speed.
constexpr double squashedSquirt = 200;
constexpr double mostSquash = 0.75;
/// The overlap, as a share of the smallest radius, up to which a wall may squash a heap.
constexpr double jamSquash = 0.2;
/// Masses that differ by more than this need a closer solve, and steadying.
constexpr double mostMassRatio = 30;
/// A steadied ball's load would move it by at most one part in so many of its radius in a step, unless that took more
/// than this share of the heaviest mass.
constexpr double steadiness = 64;
constexpr double steadiedShare = 0.1;
/// Gravity's work in a step is resolved to this share of the energy of a fall of that length.
constexpr double workShare = 0.1;

/// The sign of a gap cannot be guessed, so this is arithmetic rather than a branch.
double positivePart(double value) {
    return (value + std::abs(value)) / 2;
}

}  // namespace

std::optional<ContactStep::Jam> ContactStep::run(const WallSet& wallSet, Island& island, double time, double duration,
                                                 double maxSpeed) {
    wallSet_ = &wallSet;
    island_ = &island;
    duration_ = duration;
    isHeap_ = island.isHeap();
    kick_ = isHeap_ ? duration : duration / 2;
    results_.assign(island.balls.size(), {});
    measure();
    if (const double error = solveCourses(); error > goal().fine && island.balls.size() > 1) {
        if (const std::optional<Jam> jam = findJam(error)) {
            return jam;
        }
    }
    findEnds();
    partOverlaps();
    followWalls(time);
    for (const Constraint& each : solver_.constraints) {
        island.contacts[each.contact].warm.course = each.impulse;
    }
    noteContacts();
    if (!isHeap_) {
        solveVelocities();
        noteContacts();
    }
    limitEnergy(maxSpeed);
    return std::nullopt;
}

void ContactStep::measure() {
    smallestRadius_ = infinity;
    double fastest = 0;
    double strongest = 0;
    hasFriction_ = isStirred_ = false;
    double lightest = infinity;
    heaviest_ = 0;
    for (const Island::Ball& ball : island_->balls) {
        lightest = std::min(lightest, ball.body->mass);
        heaviest_ = std::max(heaviest_, ball.body->mass);
        smallestRadius_ = ball.body->radius > 0 ? std::min(smallestRadius_, ball.body->radius) : smallestRadius_;
        fastest = std::max(fastest, lengthSquared(ball.velocity));
        strongest = std::max(strongest, lengthSquared(ball.body->gravity));
        hasFriction_ = hasFriction_ || ball.body->coefficients.friction != 1;
    }
    for (const WallContact& wall : island_->walls) {
        fastest = std::max(fastest, lengthSquared(wall.velocity));
        isStirred_ = isStirred_ || wall.pusher() != noMover;
        hasFriction_ = hasFriction_ || (*wallSet_)[wall.collider].coefficients.friction != 1;
    }
    imbalance_ = std::max(heaviest_ / lightest / mostMassRatio, 1.0);
    pace_ = std::sqrt(fastest) + std::sqrt(strongest) * duration_;
}

ContactSolver::Goal ContactStep::goal() const {
    const int visits = isHeap_ ? heapVisitsForFine : visitsForFine;
    const int few = visits / static_cast<int>(island_->contacts.size() + 1) + fewestIterations;
    const double fine = fineShare * pace_;
    // Under a heavy ball, what each of a chain of light ones gives way adds up.
    const double sharers = std::min(imbalance_, static_cast<double>(island_->balls.size()));
    const auto contacts = static_cast<double>(island_->contacts.size());
    const double brief = std::max(mostStirredVisits / (contacts + 1), 3 * std::sqrt(contacts));
    const int most = isHeap_ && isStirred_ && imbalance_ == 1
                         ? static_cast<int>(std::min<double>(brief, mostIterations))
                         : mostIterations;
    return {fine, std::min(few, mostIterationsForFine),
            std::max(coarseShare * smallestRadius_ / duration_ / sharers, fine), most};
}

double ContactStep::solveCourses() {
    const Island& island = *island_;
    solver_.clear();
    for (const Island::Ball& ball : island.balls) {
        solver_.particles.emplace_back() = {ball.velocity + kick_ * ball.body->gravity, 1 / ball.body->mass};
    }
    if (imbalance_ > 1) {
        steadyLoadedBalls();
    }
    solver_.constraints.resize(island.contacts.size());
    std::uint32_t lastBall = Island::none;
    bool lifts = false;
    for (std::uint32_t i = 0; i < island.walls.size(); ++i) {
        const Island::Contact& contact = island.contacts[i];
        const Island::Ball& ball = island.balls[contact.a];
        const WallContact& wall = island.walls[contact.wall];
        const double lift = liftOf(wall, ball.velocity, duration_);
        if (lift > 0 && std::exchange(lastBall, contact.a) != contact.a) {
            lifts = hasRoomFor(*wallSet_, ball.velocity, duration_, island.wallsOf(ball));
        }
        const double least =
            dot(wall.velocity, wall.normal) + (lifts ? lift : 0) - std::max(contact.gap, 0.0) / duration_;
        solver_.constraints[i] = {contact.a, contact.b, contact.normal, least, contact.warm.course, 0, i};
    }
    deepest_ = 0;
    for (auto i = static_cast<std::uint32_t>(island.walls.size()); i < island.contacts.size(); ++i) {
        const Island::Contact& contact = island.contacts[i];
        const double overlap = positivePart(-contact.gap);
        const double give = isHeap_ ? positivePart(1 - overlap / (heapRigidAt * island.allowedOverlapOf(contact))) : 0;
        const double least = (overlap * give * (1 / relaxingSteps) - positivePart(contact.gap)) / duration_;
        const double softness = heapSoftness *
                                (solver_.particles[contact.a].inverseMass + solver_.particles[contact.b].inverseMass) *
                                square(give);
        solver_.constraints[i] = {contact.a, contact.b, contact.normal, least, contact.warm.course, 0, i, softness};
        deepest_ = std::max(deepest_, overlap);
    }
    solver_.prepare();
    frictions_.clear();
    for (const Constraint& each : solver_.constraints) {
        solver_.push(each, each.impulse * each.normal);
    }
    rub();
    return solver_.solve(goal());
}

/// A light ball between heavy ones would be flung to and fro faster than a step can follow. So it gets the inertia
/// that its load calls for, and keeps its own weight.
void ContactStep::steadyLoadedBalls() {
    const Island& island = *island_;
    loads_.assign(island.balls.size() + 1, 0);
    for (const Island::Contact& contact : island.contacts) {
        loads_[contact.a] += contact.warm.course;
        loads_[std::min<std::size_t>(contact.b, island.balls.size())] += contact.warm.course;
    }
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Body& body = *island.balls[i].body;
        const double needed =
            steadiness * loads_[i] * square(duration_) / (kick_ * std::max(body.radius, smallestRadius_));
        const double mass = std::max(body.mass, std::min(needed, steadiedShare * heaviest_));
        solver_.particles[i] = {island.balls[i].velocity + kick_ * (body.mass / mass) * body.gravity, 1 / mass};
    }
}

/// Friction and resistance for one kick. They come before the solve, so that the contacts have the last word.
void ContactStep::rub() {
    const auto resists = [](const Island::Ball& ball) { return ball.body->resistance > 0; };
    const bool hasResistance = std::ranges::any_of(island_->balls, resists);
    if (hasFriction_ || hasResistance) {
        // This tells which contacts are pressed.
        solver_.solve({.most = 1});
    }
    if (hasFriction_ && frictions_.empty()) {
        for (const Constraint& each : solver_.constraints) {
            const Island::Contact& contact = island_->contacts[each.contact];
            const double friction = island_->coefficientsOf(contact, *wallSet_).friction;
            Rubbing& last = rubbings_[contact.wall == Island::none ? 0 : 1];
            if (friction != last.friction || kick_ != last.time) {
                last = {friction, kick_, 1 - portable::exp(frictionRate * kick_ * portable::log(friction))};
            }
            frictions_.push_back(last.lost);
        }
    }
    for (std::size_t i = 0; i < frictions_.size(); ++i) {
        const Constraint& each = solver_.constraints[i];
        if (each.impulse > 0) {
            const std::uint32_t wall = island_->contacts[each.contact].wall;
            const Vec2 surface = wall == Island::none ? Vec2{} : island_->walls[wall].surfaceVelocity;
            solver_.push(each, -frictions_[i] * each.mass *
                                   project(solver_.relativeVelocity(each) - surface, each.normal).along);
        }
    }
    for (std::size_t i = 0; hasResistance && i < island_->balls.size(); ++i) {
        Vec2& velocity = solver_.particles[i].velocity;
        if (velocity != Vec2{}) {
            velocity = std::max(1 - island_->balls[i].body->resistance * kick_ / length(velocity), 0.0) * velocity;
        }
    }
}

/// A solve that does not converge may only be slow. It is a jam where even weightless, equal balls find no way out.
std::optional<ContactStep::Jam> ContactStep::findJam(double error) {
    const Island& island = *island_;
    // A heap locks for an instant whenever it lands, so it is jammed only where a whole chain of balls is squashed.
    const double squash = isHeap_ ? jamSquash * smallestRadius_ : 0;
    if (deepest_ < squash) {
        return std::nullopt;
    }
    const auto advanceOf = [&](const Constraint& each) {
        const Island::Contact& contact = island.contacts[each.contact];
        return contact.wall == Island::none || each.impulse == 0
                   ? 0
                   : dot(island.walls[contact.wall].velocity, each.normal) - std::max(contact.gap, 0.0) / duration_;
    };
    double advance = 0;
    double deepest = 0;
    bool isSquashed = false;
    for (const Constraint& each : solver_.constraints) {
        const Island::Contact& contact = island.contacts[each.contact];
        advance = std::max(advance, advanceOf(each));
        if (contact.wall == Island::none && each.impulse > 0) {
            const double allowed = island.allowedOverlapOf(contact);
            deepest = std::max(deepest, -contact.gap);
            isSquashed = isSquashed || -contact.gap * tolerance::overlapShare > mostSquash * allowed;
        }
    }
    const bool isPressed = error > goal().coarse || deepest > 2 * tolerance::overlapShare * smallestRadius_;
    if (advance <= 0 || deepest < squash || !isPressed) {
        return std::nullopt;
    }
    shifter_.clear();
    shifter_.particles.assign(island.balls.size(), {{}, 1});
    for (Constraint each : solver_.constraints) {
        const Island::Contact& contact = island.contacts[each.contact];
        each.least = contact.wall == Island::none ? -std::max(contact.gap + squash, 0.0) / duration_
                                                  : dot(island.walls[contact.wall].velocity, each.normal) -
                                                        std::max(contact.gap, 0.0) / duration_;
        each.impulse = each.softness = 0;
        shifter_.constraints.push_back(each);
    }
    shifter_.prepareLike(solver_);
    if (!isInfeasible(shifter_, advance, isHeap_ || isSquashed ? squashedSquirt : tolerance::fastestSquirt)) {
        return std::nullopt;
    }
    const auto workOf = [&](const Constraint& each) { return each.impulse * advanceOf(each); };
    const Constraint& hardest = *std::ranges::max_element(shifter_.constraints, {}, workOf);
    Jam jam{hardest.a, island.contacts[hardest.contact].wall};
    for (const Constraint& each : shifter_.constraints) {
        jam.play = each.impulse > 0 ? std::max(jam.play, island.contacts[each.contact].gap) : jam.play;
    }
    return workOf(hardest) > 0 ? std::optional(jam) : std::nullopt;
}

void ContactStep::findEnds() {
    const Island& island = *island_;
    ends_.resize(solver_.constraints.size());
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        const Constraint& each = solver_.constraints[i];
        const Island::Contact& contact = island.contacts[each.contact];
        if (contact.wall == Island::none) {
            const double reach = island.balls[each.a].radius + island.balls[each.b].radius;
            const Vec2 apart = (reach + contact.gap) * each.normal + duration_ * solver_.relativeVelocity(each);
            const double span = length(apart);
            ends_[i] = {span > 0 ? (1 / span) * apart : each.normal, span - reach};
            continue;
        }
        const WallContact& wall = island.walls[contact.wall];
        const Projections shift = project(duration_ * (solver_.relativeVelocity(each) - wall.velocity), wall.normal);
        const double along = length(shift.along);
        const double turn = along > 0 ? std::clamp(wall.curvature * along, -1.0, 1.0) : 0;
        const Vec2 normal = normalized(wall.normal - turn * normalized(shift.along));
        ends_[i] = {normalized(normal - wall.spin * duration_ * leftNormal(normal)),
                    std::max(contact.gap, 0.0) + dot(shift.across, wall.normal) - turn * along / 2};
    }
}

void ContactStep::partOverlaps() {
    const Island& island = *island_;
    parting_.assign(island.balls.size(), {});
    const auto isPair = [&](const Constraint& each) { return each.b < island.balls.size(); };
    // In allowed overlaps: where the parting begins, and where it ends.
    const double deep = isHeap_ ? heapRigidAt + 0.25 : 0.75;
    const double kept = deep - 0.25;
    bool overlaps = false;
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        const Constraint& each = solver_.constraints[i];
        if (ends_[i].gap < -deep * tolerance::overlapShare * smallestRadius_ && isPair(each) &&
            ends_[i].gap < -deep * island.allowedOverlapOf(each)) {
            overlaps = results_[each.a].onBall = results_[each.b].onBall = true;
        }
    }
    if (!overlaps) {
        return;
    }
    shifter_.clear();
    shifter_.particles.assign(island.balls.size(), {{}, 1});
    shifter_.constraints.resize(ends_.size());
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        const Constraint& each = solver_.constraints[i];
        double least = -std::max(ends_[i].gap, 0.0) / duration_;
        if (isPair(each)) {
            const double allowed = island.allowedOverlapOf(each);
            const double excess = (-ends_[i].gap - allowed * kept) / duration_;
            least = std::min(excess > 0 && !isHeap_ ? excess / 2 : excess,
                             fastestParting * allowed / tolerance::overlapShare);
            // A few balls that leave a heap must not all spring up at once.
            const bool isShallow = !isHeap_ && -ends_[i].gap < 2 * allowed;
            least = isShallow ? std::min(least, allowed / shallowPartingSeconds) : least;
        }
        shifter_.constraints[i] = {each.a, each.b, ends_[i].normal, least};
    }
    shifter_.prepareLike(solver_);
    shifter_.solve({.most = partingIterations});
    std::ranges::transform(std::span(shifter_.particles).first(parting_.size()), parting_.begin(),
                           &ContactSolver::Particle::velocity);
}

void ContactStep::followWalls(double time) {
    for (std::size_t i = 0; i < results_.size(); ++i) {
        const Island::Ball& ball = island_->balls[i];
        const Vec2 wanted = solver_.particles[i].velocity + parting_[i];
        const bool isClear = ball.wallCount == 0 && lengthSquared(duration_ * wanted) < square(ball.lookout);
        results_[i].course = isClear ? Course{wanted, duration_}
                                     : planCourse(*wallSet_, ball.body->probe(), time, ball.position, wanted, duration_,
                                                  island_->wallsOf(ball));
    }
}

void ContactStep::solveVelocities() {
    Island& island = *island_;
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        Constraint& each = solver_.constraints[i];
        Island::Contact& contact = island.contacts[each.contact];
        each.normal = ends_[i].normal;
        each.least = each.impulse > 0 ? 0 : -std::max(ends_[i].gap, 0.0) / duration_;
        if (contact.wall != Island::none) {
            const WallContact& wall = island.walls[contact.wall];
            const Vec2 shift = duration_ * solver_.particles[each.a].velocity;
            each.least += dot(wall.velocity - wall.spin * leftNormal(shift), each.normal);
        }
    }
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Body& body = *island.balls[i].body;
        const double weight = imbalance_ > 1 ? body.mass * solver_.particles[i].inverseMass : 1;
        solver_.particles[i].velocity += kick_ * weight * body.gravity;
    }
    // The impulses go on from the first solve, so that this one can take back a push that was only to keep clear.
    for (Constraint& each : solver_.constraints) {
        const double more = each.impulse > 0 ? std::max(island.contacts[each.contact].warm.velocity, -each.impulse) : 0;
        solver_.push(each, more * each.normal);
        each.impulse += more;
    }
    rub();
    solver_.solve(goal());
    for (const Constraint& each : solver_.constraints) {
        Island::Contact& contact = island.contacts[each.contact];
        contact.warm.velocity = each.impulse - contact.warm.course;
    }
}

void ContactStep::noteContacts() {
    const Island& island = *island_;
    for (Result& result : results_) {
        result.supports = 0;
    }
    for (const Constraint& each : std::span(solver_.constraints).subspan(island.walls.size())) {
        results_[each.a].supports += each.impulse > 0 ? 1 : 0;
        results_[each.b].supports += each.impulse > 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < results_.size(); ++i) {
        results_[i].onBall = results_[i].supports > 0 || results_[i].onBall;
        results_[i].velocity = solver_.particles[i].velocity;
    }
    for (std::size_t i = 0; i < island.walls.size(); ++i) {
        if (const Constraint& each = solver_.constraints[i]; each.impulse > 0) {
            Result& result = results_[each.a];
            ++result.supports;
            (island.walls[i].mover == noMover ? result.onWall : result.onMover) = true;
        }
    }
}

/// An island may not speed up by more than gravity's work allows, unless a moving wall drives it.
void ContactStep::limitEnergy(double maxSpeed) {
    double mass = 0;
    Vec2 momentum;
    double kinetic = 0;
    double allowed = 0;
    bool isFree = true;
    bool isDriven = false;
    for (std::size_t i = 0; i < results_.size(); ++i) {
        const Island::Ball& ball = island_->balls[i];
        Result& result = results_[i];
        const Vec2 fall = duration_ * ball.body->gravity;
        mass += ball.body->mass;
        momentum += ball.body->mass * result.velocity;
        kinetic += ball.body->mass * lengthSquared(result.velocity);
        allowed += ball.body->mass * (lengthSquared(ball.velocity) + 2 * dot(fall, result.course.velocity) +
                                      (isHeap_ ? 0 : workShare) * lengthSquared(fall));
        isFree = isFree && !result.onWall;
        isDriven = isDriven || result.onMover;
        if (result.onMover && lengthSquared(result.velocity) > square(maxSpeed)) {
            result.velocity = withoutClosing(*wallSet_, maxSpeed * normalized(result.velocity), island_->wallsOf(ball));
        }
    }
    if (isDriven || kinetic <= allowed) {
        return;
    }
    if (isHeap_ && !isFree) {
        // In a heap the excess comes from the buried balls, and one that rolls over them must not pay for it.
        double buried = 0;
        for (std::size_t i = 0; i < results_.size(); ++i) {
            buried += results_[i].supports > 1 ? island_->balls[i].body->mass * lengthSquared(results_[i].velocity) : 0;
        }
        const double share = buried > kinetic - allowed ? std::sqrt(1 - (kinetic - allowed) / buried) : 0;
        for (Result& result : results_) {
            result.velocity = (result.supports > 1 ? share : 1) * result.velocity;
        }
        return;
    }
    // Balls that touch no wall keep their momentum.
    const Vec2 common = isFree && lengthSquared(momentum) / mass < allowed ? momentum / mass : Vec2{};
    const double kept = mass * lengthSquared(common);
    const double share = kinetic > kept ? std::sqrt(std::max(allowed - kept, 0.0) / (kinetic - kept)) : 0;
    for (Result& result : results_) {
        result.velocity = mix(common, result.velocity, share);
    }
}

}  // namespace carom
