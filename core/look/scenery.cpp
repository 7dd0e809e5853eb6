#include "core/look/scenery.h"

#include "core/geometry/noise.h"
#include "core/look/effects.h"
#include "core/look/flock.h"
#include "core/look/table.h"
#include "core/scene/bodies.h"
#include "core/text/number_text.h"

namespace carom::look {
namespace {

/// Round the walls, zones, balls and launchers that are seen.
Box boundsOfLevel(const Scene& scene) {
    Box bounds;
    forEachObjectList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& object : scene.*list) {
            if (std::is_same_v<T, Art> || !isShown(scene, object) || !scene.isSimulated(object)) {
                continue;
            }
            if constexpr (std::is_same_v<T, Wall>) {
                bounds = bounds.with(object.outline.bounds().widened(object.thickness / 2));
            } else if constexpr (hasOutline<T>) {
                bounds = bounds.with(object.outline.bounds());
            } else if constexpr (std::is_same_v<T, Ball>) {
                bounds = bounds.with(Box::around(object.position, object.radius));
            } else {
                bounds = bounds.with(Box::around(object.position, object.ball.radius));
            }
        }
    });
    return bounds;
}

Studio studioFor(const Scene& scene, const Box& level) {
    double radius = 0;
    for (const Ball& ball : scene.balls) {
        radius = std::max(radius, ball.radius);
    }
    for (const Launcher& launcher : scene.launchers) {
        radius = std::max(radius, launcher.ball.radius);
    }
    // A level may be vast and seen a little at a time, so its balls have a say.
    const double span = level.longerSide() > 0 ? level.longerSide() : 800;
    Studio studio{scene, Theme::of(scene.stage.theme), std::min(span / 800, radius > 0 ? radius / 4 : infinity)};
    std::size_t pieces = 0;
    for (const Wall& wall : scene.walls) {
        pieces += wall.outline.pieceCount();
    }
    // The finish of so many would be too small to see, and slow.
    if (pieces > 8000) {
        studio.theme.shadow = studio.theme.bevel = 0;
        studio.theme.glows = false;
    }
    return studio;
}

GameState unplayedGame(const Scene& scene) {
    GameState game;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        if constexpr (requires(T object) { object.enabled; }) {
            for (const T& object : scene.*list) {
                if (!object.enabled) {
                    game.disabled.push_back(object.id);
                }
            }
        }
    });
    std::ranges::sort(game.disabled);
    double held = 0;
    for (const Launcher& launcher : scene.launchers) {
        held += launcher.trigger == Launcher::Trigger::Rule || !scene.isSimulated(launcher) ? 0 : launcher.count;
    }
    // The first of a name counts, so the scene's own come first.
    game.counters = scene.counters;
    const std::array<double, Counter::builtIn.size()> values{0, 1, 0, static_cast<double>(scene.balls.size()), held};
    for (std::size_t i = 0; i < values.size(); ++i) {
        game.counters.push_back({std::string(Counter::builtIn.at(i)), values.at(i)});
    }
    return game;
}

}  // namespace

struct Scenery::Parts {
    Parts(Scene shown, bool isCalm)
        : scene(std::move(shown)),
          level(boundsOfLevel(scene)),
          studio(studioFor(scene, level)),
          walls(wallLooks(studio, level)),
          storeys(layTable(studio, walls, level)),
          flock(studio, !isCalm),
          effects(studio, walls, isCalm) {}

    void drawBackdrop(DisplayList& list, const View& view) {
        const Rgba usual = studio.color("backdrop");
        const Rgba own = studio.color(scene.stage.backdrop);
        list.backdrop = usual.mixed({own.r, own.g, own.b, 255}, own.a / 255.0);
        if (scene.stage.picture.empty()) {
            return;
        }
        if (!backdrop || backdrop->bounds.high != view.size) {
            backdrop = Drawing::lasting({Picture{scene.stage.picture, Affine::scaling(view.size)}});
        }
        list.sprites.push_back({backdrop});
    }

    Scene scene;
    Box level;
    Studio studio;
    std::vector<WallLook> walls;
    std::map<int, Storey> storeys;
    Flock flock;
    Effects effects;
    std::shared_ptr<const Drawing> backdrop{};
};

Scenery::Scenery(const Scene& scene, bool isCalm) : parts_(std::make_unique<Parts>(scene, isCalm)) {}
Scenery::Scenery(Scenery&& other) noexcept = default;
Scenery& Scenery::operator=(Scenery&& other) noexcept = default;
Scenery::~Scenery() = default;

Box Scenery::bounds() const {
    Box bounds = parts_->level;
    for (const auto& [deck, storey] : parts_->storeys) {
        bounds = bounds.with(storey.under.bounds()).with(storey.over.bounds());
    }
    return bounds;
}

Rgba Scenery::colorOf(std::string_view paint) const {
    return parts_->studio.color(paint);
}

void Scenery::hear(const Impact& impact) {
    parts_->effects.hear(impact);
    parts_->flock.turn(impact.ball, impact.time, impact.position, false);
}

void Scenery::hear(const GameEvent& event) {
    parts_->effects.hear(event);
    if (const auto* corner = std::get_if<Waypoint>(&event)) {
        parts_->flock.turn(corner->ball, corner->time, corner->position, corner->jumps);
    }
}

void Scenery::forgetEffects() {
    parts_->effects.forget();
    parts_->flock.forget();
}

void Scenery::draw(DisplayList& list, const View& view, double time, const GameState& game,
                   std::span<const BallSample> balls) {
    const Situation situation(game);
    parts_->drawBackdrop(list, view);
    parts_->flock.follow(time, balls);
    Decks occupied{0};
    for (const BallSample& ball : balls) {
        occupied.bits |= decksOf(ball).bits;
    }
    for (int deck = 0; deck < Decks::count; ++deck) {
        Storey& storey = parts_->storeys[deck];
        storey.under.draw(list, view, situation);
        if (occupied.meets(Decks::only(deck))) {
            parts_->flock.draw(list, view, game, balls, deck);
        }
        storey.over.draw(list, view, situation);
    }
    parts_->effects.draw(list, view, time, situation, balls);
}

void Scenery::drawUnplayed(DisplayList& list, const View& view) {
    const Scene& scene = parts_->scene;
    std::vector<BallSample> balls;
    for (const Ball& ball : scene.balls) {
        if (scene.isSimulated(ball)) {
            balls.push_back(
                {.id = ball.id, .position = ball.position, .velocity = {}, .radius = ball.radius, .deck = ball.deck});
        }
    }
    forgetEffects();
    draw(list, view, 0, unplayedGame(scene), balls);
}

std::string withCounters(std::string_view text, std::span<const Counter> counters) {
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t close = text[at] == '{' ? text.find('}', at) : std::string_view::npos;
        const auto counter = close == std::string_view::npos
                                 ? counters.end()
                                 : std::ranges::find(counters, text.substr(at + 1, close - at - 1), &Counter::name);
        if (counter == counters.end()) {
            shown += text[at];
        } else {
            appendNumber(shown, withoutNoise(counter->value));
            at = close;
        }
    }
    return shown;
}

}  // namespace carom::look
