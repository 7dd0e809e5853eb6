#include "core/look/sounds.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/scene/look_words.h"

namespace carom::look {
namespace {

constexpr std::size_t mostCuesAtOnce = 4;
/// Seconds before a sound is heard again, unless it is twice as loud.
constexpr double gapBetweenHits = 0.045;
constexpr double gapBetweenSignals = 0.09;
/// In lengths of the level per second.
constexpr double faintestHitSpeed = 0.015;
constexpr double loudestHitSpeed = 1.5;
/// No sound is in one ear alone.
constexpr double widestPan = 0.7;

std::string_view firstSoundOf(std::string_view wanted, std::string_view otherwise) {
    return wanted.empty() ? otherwise : wanted;
}

Box soundingBoxOf(const Scene& scene) {
    Box box;
    for (const Wall& wall : scene.walls) {
        box = box.with(wall.outline.bounds());
    }
    for (const Zone& zone : scene.zones) {
        box = box.with(zone.outline.bounds());
    }
    for (const Ball& ball : scene.balls) {
        box = box.with(Box::around(ball.position, ball.radius));
    }
    for (const Launcher& launcher : scene.launchers) {
        box = box.with(Box::around(launcher.position, launcher.ball.radius));
    }
    return box.isEmpty() || box.longerSide() == 0 ? Box::around({}, 500) : box;
}

std::string_view usualSoundOf(const Zone& zone) {
    if (zone.kind == Zone::Kind::Goal) {
        return "sink";
    }
    if (zone.kind == Zone::Kind::Drain) {
        return "drain";
    }
    return zone.score > 0 ? "chime" : noneWord;
}

}  // namespace

struct Soundtrack::Parts {
    struct Heard {
        double time = -infinity;
        double volume = 0;
    };

    struct Waiting {
        SoundCue cue{};
        /// It tells the player something, so no mere hit may crowd it out.
        bool isSignal = false;
    };

    Scene scene{};
    Box box{};
    /// Where each control's flippers are.
    std::map<std::string_view, Box> flippers{};
    /// Of the launched balls in play that have a sound.
    std::map<Id, std::string_view> launchedSounds{};
    /// A putt or a rule has no place of its own, but follows one of these.
    Waypoint lastSeen{};
    std::map<std::string_view, Heard> heard{};
    std::vector<Waiting> waiting{};

    double volumeAt(double speed) const {
        return std::min(std::sqrt(speed / (loudestHitSpeed * box.longerSide())), 1.0);
    }

    std::string_view chosenSound(const Look& own, const std::string& materialName) const {
        const Material* material = scene.findMaterial(materialName);
        return firstSoundOf(own.sound, material ? std::string_view(material->look->sound) : std::string_view());
    }

    std::string_view soundOfBall(Id id) const {
        if (const Ball* ball = scene.balls.find(id)) {
            return chosenSound(*ball->look, ball->surface.material);
        }
        const auto launched = launchedSounds.find(id);
        return launched == launchedSounds.end() ? std::string_view() : launched->second;
    }

    std::string_view soundOfWall(const Wall& wall, const Impact& impact) const {
        const auto piece = wall.pieces.find(impact.piece);
        const bool isPatched = piece != wall.pieces.end() && !piece->second.material.empty();
        const std::string_view chosen =
            chosenSound(*wall.look, isPatched ? piece->second.material : wall.surface.material);
        if (impact.otherCoefficients.kick > 0 || impact.otherCoefficients.bounce > 1) {
            return firstSoundOf(chosen, "bumper");
        }
        const bool isPeg = wall.outline.circle ? wall.outline.circle->radius < 0.025 * box.longerSide()
                                               : wall.outline.nodes.size() == 1;
        std::string_view usual = impact.otherCoefficients.bounce < 0.4 ? "thud" : "knock";
        if (wall.score > 0 || wall.hits) {
            usual = "ping";
        } else if (isPeg) {
            usual = "tick";
        }
        return firstSoundOf(chosen, firstSoundOf(soundOfBall(impact.ball), usual));
    }

    void cue(std::string_view name, double time, double volume, Vec2 place, bool isSignal) {
        if (name.empty() || name == noneWord) {
            return;
        }
        Heard& last = heard[name];
        const auto same = std::ranges::find_if(waiting, [&](const Waiting& each) { return each.cue.name == name; });
        const bool isSoon = std::abs(time - last.time) < (isSignal ? gapBetweenSignals : gapBetweenHits);
        if (same != waiting.end() ? volume <= same->cue.volume : isSoon && volume < 2 * last.volume) {
            return;
        }
        last = {time, volume};
        Waiting& entry = same != waiting.end() ? *same : waiting.emplace_back();
        entry.cue.name = name;
        entry.cue.volume = volume;
        entry.cue.pan = widestPan * std::clamp(2 * (place.x - box.center().x) / box.longerSide(), -1.0, 1.0);
        entry.isSignal = entry.isSignal || isSignal;
    }

    Vec2 placeOf(Id ball) const { return ball != 0 && ball == lastSeen.ball ? lastSeen.position : box.center(); }

    void take(const Waypoint& waypoint) { lastSeen = waypoint; }
    void take(const Removal& removal) { launchedSounds.erase(removal.ball); }

    void take(const WallBreak& event) {
        if (const Wall* wall = scene.walls.find(event.wall)) {
            // A sound that is chosen for a wall of one hit is that of its breaking.
            const std::string_view chosen = chosenSound(*wall->look, wall->surface.material);
            if (chosen.empty() || (chosen != noneWord && wall->hits > 1)) {
                cue("crack", event.time, 0.8, placeOf(event.ball), true);
            }
        }
    }

    void take(const ZoneEntry& entry) {
        if (entry.removesBall()) {
            launchedSounds.erase(entry.ball);
        }
        // A ball that starts in a zone has not come into it.
        if (const Zone* zone = scene.zones.find(entry.zone); zone && entry.time > 0) {
            cue(firstSoundOf(zone->look->sound, usualSoundOf(*zone)), entry.time, 0.8, zone->outline.bounds().center(),
                true);
        }
    }

    void take(const Launch& launch) {
        if (const Launcher* launcher = scene.launchers.find(launch.launcher)) {
            const std::string_view ofBall = chosenSound(*launcher->ball.look, launcher->ball.surface.material);
            if (!ofBall.empty()) {
                launchedSounds[launch.ball] = ofBall;
            }
            const bool isStream = launcher->trigger == Launcher::Trigger::Timer && launcher->count > 1;
            cue(firstSoundOf(launcher->look->sound, isStream ? "tick" : "launch"), launch.time, isStream ? 0.4 : 0.8,
                launcher->position, !isStream);
        }
    }

    void take(const RuleEvent& event) {
        if (event.when == Rule::When::Putt) {
            const double volume = lastSeen.ball == event.ball ? volumeAt(length(lastSeen.velocity)) : 0.8;
            cue("putt", event.time, std::max(volume, 0.3), placeOf(event.ball), true);
        } else if (const auto worked = flippers.find(event.word);
                   event.when == Rule::When::Press && worked != flippers.end()) {
            // Both flippers are heard, however soon one follows the other.
            heard.erase("flip");
            cue("flip", event.time, 0.7, worked->second.center(), true);
        }
    }

    void take(const Firing& firing) {
        if (const Rule* rule = scene.rules.find(firing.rule)) {
            cue(rule->sound, firing.time, 0.9, placeOf(firing.ball), true);
        }
    }
};

Soundtrack::Soundtrack(const Scene& scene) : parts_(std::make_unique<Parts>()) {
    parts_->scene = scene;
    parts_->box = soundingBoxOf(scene);
    for (const Wall& wall : scene.walls) {
        if (wall.motion && wall.motion->kind == Motion::Kind::Flipper && scene.isSimulated(wall) &&
            parts_->chosenSound(*wall.look, wall.surface.material) != noneWord) {
            Box& pivots = parts_->flippers[controlNames.at(static_cast<std::size_t>(wall.motion->control))];
            pivots = pivots.with(wall.motion->pivot);
        }
    }
}

Soundtrack::Soundtrack(Soundtrack&& other) noexcept = default;
Soundtrack& Soundtrack::operator=(Soundtrack&& other) noexcept = default;
Soundtrack::~Soundtrack() = default;

void Soundtrack::hear(const Impact& impact) {
    Parts& parts = *parts_;
    parts.lastSeen = {impact.time, impact.ball, impact.position, impact.velocityOut};
    // A bumper's kick is loud, however softly it was touched.
    const double speed = std::max(length(impact.across), 0.5 * distance(impact.velocityIn, impact.velocityOut));
    if (speed < faintestHitSpeed * parts.box.longerSide()) {
        return;
    }
    std::string_view name;
    if (impact.otherIsBall) {
        // Both balls tell of it, and must agree.
        const auto [first, second] = std::minmax(impact.ball, impact.other);
        name = firstSoundOf(parts.soundOfBall(first), firstSoundOf(parts.soundOfBall(second), "clack"));
    } else if (const Wall* wall = parts.scene.walls.find(impact.other)) {
        name = parts.soundOfWall(*wall, impact);
    }
    parts.cue(name, impact.time, parts.volumeAt(speed), impact.position, false);
}

void Soundtrack::hear(const GameEvent& event) {
    std::visit(
        [this](const auto& each) {
            if constexpr (requires(Parts & parts) { parts.take(each); }) {
                parts_->take(each);
            }
        },
        event);
}

void Soundtrack::hear(Outcome outcome) {
    if (outcome == Outcome::Won || outcome == Outcome::Lost) {
        const std::string_view name = outcome == Outcome::Won ? "win" : "lose";
        parts_->heard.erase(name);
        parts_->cue(name, 0, 1, parts_->box.center(), true);
    }
}

std::vector<SoundCue> Soundtrack::takeCues() {
    std::vector<Parts::Waiting> waiting = std::exchange(parts_->waiting, {});
    std::ranges::stable_sort(waiting, std::greater(),
                             [](const Parts::Waiting& each) { return std::pair(each.isSignal, each.cue.volume); });
    std::vector<SoundCue> cues(std::min(waiting.size(), mostCuesAtOnce));
    for (std::size_t i = 0; i < cues.size(); ++i) {
        cues[i] = std::move(waiting[i].cue);
    }
    return cues;
}

}  // namespace carom::look
