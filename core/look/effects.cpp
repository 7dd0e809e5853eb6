#include "core/look/effects.h"

#include "core/text/number_text.h"

namespace carom::look {
namespace {

/// More would hide the level, so the oldest give way.
constexpr std::size_t mostEffects = 96;

double easedOut(double share) {
    return 1 - square(1 - share);
}

}  // namespace

Effects::Effects(const Studio& studio, const std::vector<WallLook>& walls, bool isCalm)
    : studio_(studio), isCalm_(isCalm) {
    for (const WallLook& look : walls) {
        walls_.emplace(look.wall->id, &look);
    }
}

double Effects::lifeOf(Effect::Kind kind) {
    constexpr std::array lives{flashSeconds, flashSeconds, shardSeconds, rippleSeconds, scoreSeconds};
    return lives.at(static_cast<std::size_t>(kind));
}

void Effects::start(Effect effect) {
    if (effect.kind == Effect::Kind::Score ? effect.amount == 0 : isCalm_) {
        return;
    }
    if (effect.kind == Effect::Kind::Flash) {
        std::erase_if(effects_,
                      [&](const Effect& old) { return old.kind == effect.kind && old.object == effect.object; });
    }
    if (effects_.size() == mostEffects) {
        effects_.pop_front();
    }
    effects_.push_back(std::move(effect));
}

void Effects::forget() {
    effects_.clear();
    poses_.clear();
}

void Effects::hear(const Impact& impact) {
    const Vec2 contact = impact.position - impact.ballRadius * impact.normal;
    const Wall* wall = impact.otherIsBall ? nullptr : studio_.scene.walls.find(impact.other);
    if (wall) {
        start({.kind = Effect::Kind::Score,
               .time = impact.time,
               .position = contact,
               .amount = wall->score * multiplier_});
    }
    const auto look = walls_.find(impact.other);
    if (impact.otherIsBall ? impact.ball > impact.other : look == walls_.end()) {
        return;
    }
    if (wall && (wall->score != 0 || wall->hits || impact.otherCoefficients.kick > 0 ||
                 look->second->role == WallLook::Role::Bumper)) {
        start({.kind = Effect::Kind::Flash, .time = impact.time, .object = wall->id});
    }
    // A ball that merely rolls or rattles strikes no spark.
    const double strength = std::min(length(impact.across) / (600 * studio_.unit), 1.0);
    if (strength > 0.15) {
        start({.kind = Effect::Kind::Spark,
               .time = impact.time,
               .position = contact,
               .amount = (7 + 13 * strength) * studio_.unit});
    }
}

void Effects::hear(const GameEvent& event) {
    if (const auto* broken = std::get_if<WallBreak>(&event); broken && walls_.contains(broken->wall)) {
        start({.kind = Effect::Kind::Shards, .time = broken->time, .object = broken->wall});
    } else if (const auto* entry = std::get_if<ZoneEntry>(&event)) {
        enter(*entry);
    } else if (const auto* firing = std::get_if<Firing>(&event)) {
        fire(*firing);
    }
}

void Effects::enter(const ZoneEntry& entry) {
    const Zone* zone = studio_.scene.zones.find(entry.zone);
    if (!zone) {
        return;
    }
    // In a wide zone the ball tells the place, unless it is gone.
    const Id where = zone->outline.circle || entry.removesBall() ? zone->id : entry.ball;
    start({.kind = Effect::Kind::Score, .time = entry.time, .object = where, .amount = zone->score * multiplier_});
    if (!zone->look->hidden &&
        (zone->kind == Zone::Kind::Goal || zone->score != 0 || studio_.sensors.of(*zone) == SensorRole::Hazard)) {
        const double radius = std::min(zone->outline.bounds().longerSide(), 34 * studio_.unit);
        start({.kind = Effect::Kind::Ripple, .time = entry.time, .object = where, .amount = radius + 6 * studio_.unit});
    }
}

void Effects::fire(const Firing& firing) {
    const Rule* rule = studio_.scene.rules.find(firing.rule);
    if (!rule) {
        return;
    }
    for (const Action& action : rule->actions) {
        if (action.kind == Action::Kind::Add && action.counter == Counter::score && action.after == Delay{}) {
            const Id where = studio_.scene.zones.find(firing.cause.object) ? firing.cause.object : firing.ball;
            start({.kind = Effect::Kind::Score,
                   .time = firing.time,
                   .object = where,
                   .amount = action.value,
                   .way = {0, -1}});
        }
    }
}

void Effects::place(Effect& effect, const Situation& situation, std::span<const BallSample> balls) const {
    if (const Zone* zone = studio_.scene.zones.find(effect.object)) {
        effect.position = situation.poseOf(zone->id).map(zone->outline.centroid());
    } else if (const auto ball = std::ranges::find(balls, effect.object, &BallSample::id); ball != balls.end()) {
        effect.position = ball->position;
    }
}

void Effects::addShards(Marks& marks, const Effect& effect, double age, const Affine& pose) const {
    constexpr int count = 12;
    const WallLook& look = *walls_.at(effect.object);
    const Outline& outline = look.wall->outline;
    const Box box = outline.bounds().widened(look.width / 2);
    const double unit = studio_.unit;
    const double share = age / shardSeconds;
    const double size =
        std::clamp(0.3 * std::sqrt(box.size().x * box.size().y), 2.5 * unit, 12 * unit) * (1 - 0.6 * share);
    // Without gravity they still sink a little, as the eye expects.
    const Vec2 gravity = studio_.scene.world.gravity;
    const Vec2 fall = (260 * unit * age * age) * (gravity == Vec2{} ? Vec2{0, 0.5} : normalized(gravity));
    for (int i = 0; i < count && outline.pieceCount() > 0; ++i) {
        const auto luck = [&](int draw) { return chance(effect.object, 8 * i + draw); };
        const Vec2 border = outline.piece(static_cast<std::size_t>(i) % outline.pieceCount()).pointAt(luck(0));
        const Vec2 from = look.isSolid() ? mix(box.center(), border, 0.4 + 0.6 * luck(1)) : border;
        const Vec2 way = normalized(from - box.center()) + portable::direction(360 * luck(2));
        const Vec2 at = pose.map(from) + ((8 + 18 * luck(3)) * unit * easedOut(share)) * way + fall;
        const double turn = 360 * luck(4) + 900 * (luck(5) - 0.5) * age;
        const std::array corners{at + size * portable::direction(turn),
                                 at + (0.7 * size) * portable::direction(turn + 130),
                                 at + (0.8 * size) * portable::direction(turn + 220)};
        const Rgba color = i % 2 == 0 ? lightened(look.coat.fill, 0.4 * luck(6))
                                      : studio_.theme.shaded(look.coat.fill, 0.25 * luck(6));
        marks.emplace_back(filled(linePath(corners).close(), {color.faded(std::min(1.0, 2.5 * (1 - share)))}));
    }
}

Sprite Effects::scoreSprite(Effect& effect, const View& view, double age) const {
    // In pixels, so that it can be read on a phone and stays modest on a wall of a screen.
    const double size =
        std::clamp(14 * studio_.unit * view.placement.meanScale(), 12.0, 28.0) * (effect.way.y < 0 ? 1.35 : 1);
    if (!effect.drawing) {
        const Rgba ink = studio_.theme.inkOn(studio_.color("floor"));
        Words words{
            .text = effect.amount > 0 ? "+" : "", .size = size, .color = studio_.theme.inkOn(ink), .isBold = true};
        appendNumber(words.text, std::round(effect.amount * 100) / 100);
        // Copies all round make a rim, so that it can be read over bricks of any colour.
        Marks marks;
        for (int degrees = 0; degrees < 360; degrees += 45) {
            words.placement = Affine::translation((size / 10) * portable::direction(degrees));
            marks.emplace_back(words);
        }
        words.placement = {};
        words.color = ink;
        marks.emplace_back(std::move(words));
        effect.drawing = Drawing::lasting(std::move(marks));
    }
    const double share = age / scoreSeconds;
    const Vec2 rise = size * (effect.way + Vec2{0, isCalm_ ? -1 : -0.8 - 2 * easedOut(share)});
    return {effect.drawing, Affine::translation(view.placement.map(effect.position.value_or(Vec2{})) + rise),
            std::min(1.0, 3 * (1 - share))};
}

void Effects::addWallEffect(DisplayList& list, Marks& marks, const View& view, const Effect& effect, double age) {
    const WallLook& look = *walls_.at(effect.object);
    if (look.wall->motion && !poses_.contains(effect.object)) {
        return;
    }
    const Affine pose = look.wall->motion ? poses_.at(effect.object) : Affine{};
    if (effect.kind == Effect::Kind::Shards) {
        addShards(marks, effect, age, pose);
        return;
    }
    std::shared_ptr<const Drawing>& flash = flashes_[effect.object];
    if (!flash) {
        flash = Drawing::lasting(wallFlash(studio_, look));
    }
    // Nothing that spans much of the view flashes.
    if (flash->bounds.longerSide() * view.placement.meanScale() < std::max(view.size.x, view.size.y) / 2) {
        list.sprites.push_back({flash, view.placement * pose, 0.9 * square(1 - age / flashSeconds)});
    }
}

void Effects::draw(DisplayList& list, const View& view, double time, const Situation& situation,
                   std::span<const BallSample> balls) {
    const std::vector<Counter>& counters = situation.game().counters;
    const auto multiplier = std::ranges::find(counters, Counter::multiplier, &Counter::name);
    multiplier_ = multiplier == counters.end() ? 1 : multiplier->value;
    for (const WallPose& pose : situation.game().movingWalls) {
        poses_[pose.wall] = pose.placement;
    }
    std::erase_if(effects_, [&](const Effect& effect) { return time - effect.time >= lifeOf(effect.kind); });
    const Rgba ink = studio_.color(lightnessOf(studio_.color("floor")) > 0.6 ? "accent" : "light");
    Marks marks;
    std::vector<Sprite> scores;
    for (Effect& effect : effects_) {
        const double age = time - effect.time;
        const double share = age / lifeOf(effect.kind);
        if (!effect.position) {
            place(effect, situation, balls);
        }
        if (age < 0) {
            continue;
        }
        if (effect.kind == Effect::Kind::Flash || effect.kind == Effect::Kind::Shards) {
            addWallEffect(list, marks, view, effect, age);
        } else if (effect.position && effect.kind == Effect::Kind::Score) {
            scores.push_back(scoreSprite(effect, view, age));
        } else if (effect.position && effect.kind == Effect::Kind::Spark) {
            const Rgba light = ink.faded(0.8 * (1 - share));
            const double radius = effect.amount * (0.5 + 0.5 * easedOut(share));
            marks.emplace_back(filled(discPath(*effect.position, radius),
                                      radialBrush(light, light.faded(0), *effect.position, radius)));
        } else if (effect.position) {
            marks.emplace_back(stroked(discPath(*effect.position, effect.amount * (0.3 + 0.7 * easedOut(share))),
                                       ink.faded(1 - share), 2.5 * studio_.unit * (1 - share / 2)));
        }
    }
    if (!marks.empty()) {
        list.sprites.push_back({Drawing::passing(std::move(marks)), view.placement});
    }
    list.sprites.insert(list.sprites.end(), scores.begin(), scores.end());
}

}  // namespace carom::look
