#include "app/base/analysis_words.h"

#include "core/text/text.h"

namespace carom {
namespace {

/// To some significant digits, and without an exponent for any size that a level is likely to have.
QString roughly(double value, int digits = 3) {
    return QString::number(QString::number(value, 'g', digits).toDouble() + 0.0, 'g', 12);
}

}  // namespace

QString AnalysisWords::nameOf(Id id) const {
    QString kind = tr("object %1");
    if (const Zone* zone = scene_.zones.find(id)) {
        kind = zone->kind == Zone::Kind::Goal    ? tr("goal %1")
               : zone->kind == Zone::Kind::Drain ? tr("drain %1")
                                                 : tr("field %1");
    } else if (scene_.walls.find(id)) {
        kind = tr("wall %1");
    } else if (scene_.balls.find(id)) {
        kind = tr("ball %1");
    } else if (scene_.launchers.find(id)) {
        kind = tr("launcher %1");
    }
    const Object* object = scene_.findObject(id);
    return object && !object->name.empty()
               ? QStringLiteral("%1 “%2”").arg(kind.arg(id), QString::fromStdString(excerpt(object->name)))
               : kind.arg(id);
}

QString AnalysisWords::place(Vec2 position) {
    // To tenths, or to three digits of the larger coordinate, which a level in metres needs.
    const double larger = std::max(std::abs(position.x), std::abs(position.y));
    double scale = 10;
    while (larger * scale < 100 && scale < 1e6) {
        scale *= 10;
    }
    const auto shown = [&](double value) { return QString::number(std::round(scale * value) / scale + 0.0, 'g', 12); };
    return QStringLiteral("(%1, %2)").arg(shown(position.x), shown(position.y));
}

QString AnalysisWords::aimNumber(double value) {
    return roughly(value, 12);
}

QString AnalysisWords::problem(const Problem& problem) const {
    const QString size = roughly(problem.size);
    const QString first = nameOf(problem.first);
    const QString second = problem.second == problem.first ? tr("itself") : nameOf(problem.second);
    switch (problem.kind) {
        case Problem::Kind::Gap:
            return tr("A gap of %1 between %2 and %3").arg(size, first, second);
        case Problem::Kind::Leak: {
            const QString ball = scene_.launchers.find(problem.first) ? tr("the ball of %1").arg(first) : first;
            if (problem.second == problem.first) {
                return (problem.isByCrush
                            ? tr("A leak: only moving walls enclose %1, and it can be crushed through them")
                            : tr("A leak: nothing encloses %1"))
                    .arg(ball);
            }
            if (problem.gate != 0) {
                return tr("A leak: %1 can leave by an opening of %2 when %3 moves")
                    .arg(ball, size, nameOf(problem.gate));
            }
            return problem.size > 0 ? tr("A leak: %1 can leave by an opening of %2 beside %3").arg(ball, size, second)
                                    : tr("A leak: %1 can leave through %2, which is one-way").arg(ball, second);
        }
        case Problem::Kind::BallInWall:
        case Problem::Kind::BallInBall:
            return (scene_.launchers.find(problem.first) ? tr("An overlap of %1: the ball of %2 starts inside %3")
                                                         : tr("An overlap of %1: %2 starts inside %3"))
                .arg(size, first, second);
        case Problem::Kind::DoubledWall:
            return tr("A doubled wall: %2 lies on %3 for a length of %1").arg(size, first, second);
        case Problem::Kind::NarrowSlot:
            break;
    }
    return tr("A slot of %1 between %2 and %3, too narrow for a ball that is %4 across")
        .arg(roughly(problem.size, 5), first, second, roughly(problem.needed, 5));
}

QString AnalysisWords::escape(const Problem& problem) const {
    if (problem.escape) {
        return tr("This shot escapes: %1.").arg(shot(*problem.escape));
    }
    return problem.kind == Problem::Kind::Leak && problem.gate == 0 ? tr("No shot that escapes was found.") : QString();
}

QString AnalysisWords::fix(const Problem& problem) {
    if (problem.kind == Problem::Kind::Leak) {
        return tr("Mark as Open");
    }
    if (problem.kind == Problem::Kind::Gap) {
        return tr("Close Gap");
    }
    return problem.kind == Problem::Kind::DoubledWall ? tr("Remove Double") : tr("Move Clear");
}

QString AnalysisWords::shot(const Shot& shot, int digits) const {
    return tr("%1 at %2°, speed %3").arg(nameOf(shot.source), roughly(shot.angle, digits), roughly(shot.speed, digits));
}

QString AnalysisWords::ending(const ShotEnd& end) const {
    if (end.cutShort) {
        return tr("It has too many impacts to follow beyond %1 s.").arg(roughly(end.time));
    }
    switch (end.kind) {
        case ShotEnd::Kind::Goal:
        case ShotEnd::Kind::Drain:
            return tr("It reaches %1 after %2 s.").arg(nameOf(end.zone), roughly(end.time, 4));
        case ShotEnd::Kind::Escaped:
            return tr("It leaves the level.");
        case ShotEnd::Kind::Stuck:
            return tr("It stops at %1.").arg(place(end.position));
        case ShotEnd::Kind::Moving:
            break;
    }
    return tr("It is still moving after %1 s.").arg(roughly(end.time));
}

QString AnalysisWords::verdict(const Expectation& entry, const Verdict& verdict) const {
    const QString aim = shot(shotOf(entry), 5);
    const QString zone = nameOf(entry.zone);
    const QString within = aimNumber(entry.within);
    if (verdict.kind == Verdict::Kind::Met) {
        return tr("Pinned shot holds: %1, reaches %2 after %3 s, within %4 s.")
            .arg(aim, zone, roughly(verdict.end.time, 4), within);
    }
    const QString reason = verdict.kind == Verdict::Kind::NoSource ? tr("There is no such ball or launcher in play.")
                           : verdict.kind == Verdict::Kind::NoZone ? tr("There is no such goal or drain in play.")
                           : verdict.kind == Verdict::Kind::OutOfRange ? outOfRange()
                                                                       : ending(verdict.end);
    return tr("Pinned shot fails: %1, should reach %2 within %3 s. %4").arg(aim, zone, within, reason);
}

QString AnalysisWords::outOfRange() {
    return tr("It is outside the launcher's ranges.");
}

QString AnalysisWords::caveat(const SweepPlan& plan) const {
    if (plan.shots > 1 && plan.angle.low == plan.angle.high && plan.speed.low == plan.speed.high) {
        return tr("All shots are the same. Give a range of angles or speeds.");
    }
    return plan.speed.high > scene_.world.maxSpeed
               ? tr("Some speeds are above the level's speed limit of %1.").arg(aimNumber(scene_.world.maxSpeed))
               : QString();
}

QString AnalysisWords::outcome(const SweepOutcome& outcome) const {
    if (outcome.zone != 0) {
        return nameOf(outcome.zone);
    }
    if (outcome.kind == ShotEnd::Kind::Escaped) {
        return tr("escaped");
    }
    return outcome.kind == ShotEnd::Kind::Stuck ? tr("stuck or at rest") : tr("still moving");
}

QString AnalysisWords::share(const SweepOutcome& outcome) {
    // Enough decimals for the margin's first digit, which is rounded up, and to tell a few shots from none or all.
    const double fewer = std::min(outcome.share, 1 - outcome.share);
    const double finest = fewer > 0 ? std::min(fewer, outcome.margin) : outcome.margin;
    const int decimals = std::max(1, static_cast<int>(-std::floor(std::log10(100 * finest))));
    const double scale = std::pow(10, decimals);
    return tr("%1% ± %2")
        .arg(100 * outcome.share, 0, 'f', decimals)
        .arg(std::ceil(100 * outcome.margin * scale) / scale, 0, 'f', decimals);
}

QString AnalysisWords::forgiveness(const BestShot& best) {
    const QString percent = QString::number(std::floor(100 * best.share));
    const QString angle = roughly(best.angleError, 2);
    const QString speed = roughly(best.speedError, 2);
    if (best.speedError == 0) {
        return tr("%1% of the shots within %2° of it get there.").arg(percent, angle);
    }
    return best.angleError == 0
               ? tr("%1% of the shots within %2 of its speed get there.").arg(percent, speed)
               : tr("%1% of the shots within %2° and %3 of its speed get there.").arg(percent, angle, speed);
}

QString AnalysisWords::cutShort(const SweepResult& result) {
    return tr("Shots given up after too many impacts: %1").arg(result.cutShort);
}

}  // namespace carom
