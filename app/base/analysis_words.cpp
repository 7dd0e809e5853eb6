#include "app/base/analysis_words.h"

#include "app/base/object_words.h"
#include "core/scene/media.h"
#include "core/text/text.h"

namespace carom {
namespace {

QString comparisonOfProblem(const Condition& condition) {
    const QStringList signs{"=", "≠", "<", "≤", ">", "≥"};
    const QString other = condition.other.empty() ? AnalysisWords::roughly(condition.number, 12)
                                                  : QString::fromStdString(excerpt(condition.other));
    return QStringLiteral("%1 %2 %3")
        .arg(QString::fromStdString(excerpt(condition.counter)), signs.at(static_cast<int>(condition.comparison)),
             other);
}

}  // namespace

QString AnalysisWords::nameOf(Id id) const {
    if (scene_.rules.find(id)) {
        return tr("rule “%1”").arg(QString::fromStdString(excerpt(ObjectWords::titleOf(scene_, id).toStdString())));
    }
    QString kind = scene_.groups.find(id) ? tr("group %1") : tr("object %1");
    if (const Zone* zone = scene_.zones.find(id)) {
        kind = zone->kind == Zone::Kind::Goal    ? tr("goal %1")
               : zone->kind == Zone::Kind::Drain ? tr("drain %1")
               : zone->kind == Zone::Kind::Field ? tr("field %1")
                                                 : tr("sensor %1");
    } else if (scene_.walls.find(id)) {
        kind = tr("wall %1");
    } else if (scene_.balls.find(id)) {
        kind = tr("ball %1");
    } else if (scene_.launchers.find(id)) {
        kind = tr("launcher %1");
    } else if (scene_.art.find(id)) {
        kind = tr("art %1");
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

QString AnalysisWords::roughly(double value, int digits) {
    return QString::number(QString::number(value, 'g', digits).toDouble() + 0.0, 'g', 12);
}

QString AnalysisWords::aimNumber(double value) {
    return roughly(value, 12);
}

QString AnalysisWords::problem(const Problem& problem) const {
    if (problem.kind > Problem::Kind::Leak) {
        return faultOfGame(problem);
    }
    QString text = problem.kind == Problem::Kind::Leak ? leak(problem) : faultOfPlace(problem);
    text = problem.deck != 0 ? tr("%1, on deck %2").arg(text, QString::number(problem.deck)) : text;
    return problem.rule != 0 ? tr("%1, where %2 puts it").arg(text, nameOf(problem.rule)) : text;
}

QString AnalysisWords::leak(const Problem& problem) const {
    const QString first = nameOf(problem.first);
    const QString ball = scene_.launchers.find(problem.first) ? tr("the ball of %1").arg(first) : first;
    const QString size = roughly(problem.size);
    const QString gate = nameOf(problem.gate);
    if (problem.reason == Problem::Reason::SwitchedOff) {
        return tr("A leak: %1 can leave while %2 is disabled").arg(ball, gate);
    }
    if (problem.reason == Problem::Reason::TooFast) {
        return tr("A leak: %1 can run over %2, faster than its capture speed").arg(ball, gate);
    }
    if (problem.reason == Problem::Reason::NotStopped) {
        return problem.gate != 0 ? tr("A leak: %1 can get past %2").arg(ball, gate)
                                 : tr("A leak: %1 can leave the level").arg(ball);
    }
    if (problem.second == problem.first) {
        return (problem.isByCrush ? tr("A leak: only moving walls enclose %1, and it can be crushed through them")
                                  : tr("A leak: nothing encloses %1"))
            .arg(ball);
    }
    if (problem.gate != 0) {
        return tr("A leak: %1 can leave by an opening of %2 when %3 moves").arg(ball, size, gate);
    }
    const QString second = nameOf(problem.second);
    return problem.size > 0 ? tr("A leak: %1 can leave by an opening of %2 beside %3").arg(ball, size, second)
                            : tr("A leak: %1 can leave through %2, which is one-way").arg(ball, second);
}

QString AnalysisWords::faultOfGame(const Problem& problem) const {
    const QString first = nameOf(problem.first);
    switch (problem.kind) {
        case Problem::Kind::DeadRule:
            return tr("A dead rule: %1 can never fire, since %2").arg(first, whyDead(problem));
        case Problem::Kind::DeadAction:
            return tr("A dead action: %1 ends the game at once, so %2 of its actions can never run")
                .arg(first, roughly(problem.size, 12));
        case Problem::Kind::NoGrip:
            return tr("A conveyor that cannot grip: %1 carries no ball unless its friction is under 1").arg(first);
        case Problem::Kind::Runaway:
            return tr("A loop of rules: %1 ran away after %2 s of a trial run, which stops the game")
                .arg(first, roughly(problem.size));
        case Problem::Kind::MissingPicture:
        case Problem::Kind::MissingSound: {
            const bool isSound = problem.kind == Problem::Kind::MissingSound;
            const Media media = mediaOf(scene_);
            const std::set<std::string>& names = isSound ? media.sounds : media.pictures;
            // The list may be older than the scene.
            const auto place = static_cast<std::ptrdiff_t>(problem.size);
            const std::string name = place < std::ssize(names) ? *std::next(names.begin(), place) : std::string();
            return (isSound ? tr("A missing sound: %1, for %2") : tr("A missing picture: %1, for %2"))
                .arg(QString::fromStdString(name), problem.first != 0 ? first : tr("a material or the stage"));
        }
        default:
            return problem.first != 0
                       ? tr("The game cannot end: neither %1 nor any other rule can ever win or lose it").arg(first)
                       : tr("The game cannot end: no rule wins or loses it, no ball can reach a goal, and the balls "
                            "never run out");
    }
}

QString AnalysisWords::whyDead(const Problem& problem) const {
    // The list may be older than the scene.
    const Rule* found = scene_.rules.find(problem.first);
    const Rule rule = found ? *found : Rule();
    const auto index = static_cast<std::size_t>(problem.size);
    const QString condition = index < rule.conditions.size() ? comparisonOfProblem(rule.conditions[index]) : QString();
    switch (problem.reason) {
        case Problem::Reason::Disabled:
            return tr("it is disabled and nothing enables it");
        case Problem::Reason::Unchanging:
            return rule.of.isSet()
                       ? tr("nothing changes the counter “%1”").arg(QString::fromStdString(excerpt(rule.of.word)))
                       : tr("nothing changes any counter");
        case Problem::Reason::NeverEmpty:
            return tr("the last ball never leaves play");
        case Problem::Reason::Condition:
            return tr("“%1” never holds").arg(condition);
        case Problem::Reason::Contradiction:
            return tr("“%1” never holds together with the conditions before it").arg(condition);
        default:
            return problem.size > 0 ? tr("%1, and no other object can set it off").arg(whyNotSetOff(problem))
                                    : whyNotSetOff(problem);
    }
}

QString AnalysisWords::whyNotSetOff(const Problem& problem) const {
    const QString object = nameOf(problem.second);
    switch (problem.reason) {
        case Problem::Reason::NoObject:
            return problem.second == 0 ? tr("the level has nothing that could set it off")
                                       : tr("%1 holds nothing that could set it off").arg(object);
        case Problem::Reason::NoBall:
            return problem.second == 0 ? tr("no ball comes into play") : tr("%1 brings no ball into play").arg(object);
        case Problem::Reason::Unbreakable:
            return tr("%1 cannot break").arg(object);
        case Problem::Reason::TakesBalls:
            return tr("%1 takes each ball that enters it out of play").arg(object);
        case Problem::Reason::NoCollisions:
            return tr("balls do not collide in this level");
        case Problem::Reason::NoPutt:
            return tr("%1 has a putt speed of 0").arg(object);
        case Problem::Reason::LayerOff:
            return tr("%1 is on a layer that is off").arg(object);
        case Problem::Reason::NeverEnabled:
            return tr("%1 is disabled and nothing enables it").arg(object);
        case Problem::Reason::NeverFired:
            return tr("%1 never gets a ball to fire").arg(object);
        case Problem::Reason::OtherDeck:
            return tr("no ball that it waits for gets to the deck of %1").arg(object);
        default:
            return (scene_.balls.find(problem.second) ? tr("%1 never leaves play, so its group is never cleared")
                    : scene_.walls.find(problem.second)
                        ? tr("nothing breaks or disables %1, so its group is never cleared")
                        : tr("nothing disables %1, so its group is never cleared"))
                .arg(object);
    }
}

QString AnalysisWords::faultOfPlace(const Problem& problem) const {
    const QString size = roughly(problem.size);
    const QString first = nameOf(problem.first);
    const QString second = problem.second == problem.first ? tr("itself") : nameOf(problem.second);
    switch (problem.kind) {
        case Problem::Kind::Gap:
            return tr("A gap of %1 between %2 and %3").arg(size, first, second);
        case Problem::Kind::BallInWall:
        case Problem::Kind::BallInBall:
            if (problem.rule != 0) {
                const QString ball = scene_.launchers.find(problem.first) ? tr("the ball of %1").arg(first) : first;
                return tr("An overlap of %1: %2 lands inside %3").arg(size, ball, second);
            }
            return (scene_.launchers.find(problem.first) ? tr("An overlap of %1: the ball of %2 starts inside %3")
                                                         : tr("An overlap of %1: %2 starts inside %3"))
                .arg(size, first, second);
        case Problem::Kind::DoubledWall:
            return tr("A doubled wall: %2 lies on %3 for a length of %1").arg(size, first, second);
        default:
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
    const QString aim =
        tr("%1 at %2°, speed %3").arg(nameOf(shot.source), roughly(shot.angle, digits), roughly(shot.speed, digits));
    return shot.time == 0 ? aim : tr("%1, after a wait of %2 s").arg(aim, roughly(shot.time, digits));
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
        case ShotEnd::Kind::Won:
            return tr("The game is won after %1 s.").arg(roughly(end.time, 4));
        case ShotEnd::Kind::Lost:
            return tr("The game is lost after %1 s.").arg(roughly(end.time, 4));
        case ShotEnd::Kind::Held:
            return tr("A rule holds it at %1.").arg(place(end.position));
        case ShotEnd::Kind::Removed:
            return tr("A rule takes it out of play after %1 s.").arg(roughly(end.time, 4));
        case ShotEnd::Kind::Runaway:
            return tr("A loop of rules stops it after %1 s, at %2.").arg(roughly(end.time, 4), nameOf(end.rule));
        case ShotEnd::Kind::Moving:
            break;
    }
    return tr("It is still moving after %1 s.").arg(roughly(end.time));
}

QString AnalysisWords::verdict(const Expectation& entry, const Verdict& verdict) const {
    const QString text = entry.wins ? verdictOfGame(entry, verdict) : verdictOfShot(entry, verdict);
    return entry.name.empty() ? text
                              : QStringLiteral("“%1”: %2").arg(QString::fromStdString(excerpt(entry.name)), text);
}

QString AnalysisWords::verdictOfGame(const Expectation& pin, const Verdict& verdict) const {
    const QString time = roughly(verdict.end.time, 4);
    if (verdict.kind == Verdict::Kind::Met) {
        return tr("Pinned game holds: it is won after %1 s, within %2 s.").arg(time, aimNumber(pin.within));
    }
    const bool goesOn = verdict.end.kind == ShotEnd::Kind::Moving && !verdict.end.cutShort;
    const QString reason = verdict.kind == Verdict::Kind::OutOfRange
                               ? tr("At %1 s it putts a ball that is still moving.").arg(time)
                           : goesOn ? tr("It is not won after %1 s.").arg(time)
                                    : ending(verdict.end);
    return tr("Pinned game fails: it should be won within %1 s. %2").arg(aimNumber(pin.within), reason);
}

QString AnalysisWords::verdictOfShot(const Expectation& entry, const Verdict& verdict) const {
    const QString aim = shot(shotOf(entry), 5);
    const QString zone = nameOf(entry.zone);
    const QString within = aimNumber(entry.within);
    if (verdict.kind == Verdict::Kind::Met) {
        return tr("Pinned shot holds: %1, reaches %2 after %3 s, within %4 s.")
            .arg(aim, zone, roughly(verdict.end.time, 4), within);
    }
    const QString reason = verdict.kind == Verdict::Kind::NoSource ? tr("There is no such ball or launcher in play.")
                           : verdict.kind == Verdict::Kind::NoZone ? tr("There is no such goal or drain in play.")
                           : verdict.kind == Verdict::Kind::OutOfRange ? outOfRange(entry)
                                                                       : ending(verdict.end);
    return tr("Pinned shot fails: %1, should reach %2 within %3 s. %4").arg(aim, zone, within, reason);
}

QString AnalysisWords::outOfRange(const Expectation& entry) {
    return entry.launcher != 0 ? tr("It is outside the launcher's ranges.") : tr("The ball cannot be putted so hard.");
}

QString AnalysisWords::caveat(const SweepPlan& plan) const {
    if (plan.shots > 1 && plan.angle.low == plan.angle.high && plan.speed.low == plan.speed.high &&
        plan.time.low == plan.time.high) {
        return tr("All shots are the same. Give a range of angles or speeds.");
    }
    if (const Ball* ball = scene_.balls.find(plan.source);
        ball && ball->puttSpeed && plan.speed.high > *ball->puttSpeed) {
        return tr("Some speeds are above the ball's hardest putt of %1, and are cut to it.")
            .arg(aimNumber(*ball->puttSpeed));
    }
    return plan.speed.high > scene_.world.maxSpeed
               ? tr("Some speeds are above the level's speed limit of %1.").arg(aimNumber(scene_.world.maxSpeed))
               : QString();
}

QString AnalysisWords::outcome(const SweepOutcome& outcome) const {
    if (outcome.zone != 0) {
        return nameOf(outcome.zone);
    }
    switch (outcome.kind) {
        case ShotEnd::Kind::Escaped:
            return tr("escaped");
        case ShotEnd::Kind::Stuck:
            return tr("stuck or at rest");
        case ShotEnd::Kind::Won:
            return tr("game won elsewhere");
        case ShotEnd::Kind::Lost:
            return tr("game lost");
        case ShotEnd::Kind::Held:
            return tr("held by a rule");
        case ShotEnd::Kind::Removed:
            return tr("removed by a rule");
        case ShotEnd::Kind::Runaway:
            return tr("a loop at %1").arg(nameOf(outcome.rule));
        default:
            return tr("still moving");
    }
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

QString AnalysisWords::ballsPerShot(const SweepOutcome& outcome, const SweepResult& result) {
    return roughly(static_cast<double>(outcome.balls) / static_cast<double>(result.shots));
}

QString AnalysisWords::forgiveness(const BestShot& best) {
    const QString percent = QString::number(std::floor(100 * best.share));
    const QString angle = roughly(best.angleError, 2);
    const QString speed = roughly(best.speedError, 2);
    if (best.speedError == 0) {
        return tr("%1% of the shots within %2° of it get there.").arg(percent, angle);
    }
    return best.angleError == 0
               ? tr("%1% of the shots within %2 px/s of its speed get there.").arg(percent, speed)
               : tr("%1% of the shots within %2° and %3 px/s of its speed get there.").arg(percent, angle, speed);
}

QString AnalysisWords::cutShort(const SweepResult& result) {
    return tr("Shots given up after too many impacts: %1").arg(result.cutShort);
}

}  // namespace carom
