#include "core/stage/performance.h"

#include <algorithm>
#include <concepts>

namespace carom::stage {
namespace {

constexpr std::uint64_t mostEventsAFrame = 30'000;
constexpr std::size_t mostBanners = 2;

}  // namespace

Performance::Performance(const Scene& level, std::optional<double> until, bool isCalm)
    : isReplay(!until),
      start(until.value_or(0)),
      take(level, until),
      parts(LevelParts::of(level)),
      scenery(level, isCalm),
      soundtrack(level),
      palette(Palette::of(scenery)),
      camera(scenery.bounds(), level.stage.follow),
      controls(take, parts, camera.bounds().longerSide()) {
    if (start > 0) {
        take.advanceTo(start, {}, mostEventsAFrame);
    } else {
        runTo(0);
    }
    camera.advance(take, controls.putter().focus(), 0);
}

void Performance::runTo(double time) {
    std::vector<const Rule*> speakers;
    const auto hear = [&]<class Event>(const Event& event) {
        if constexpr (!std::same_as<Event, HeldBack> && !std::same_as<Event, WallTouch>) {
            scenery.hear(event);
            soundtrack.hear(event);
        }
        if constexpr (std::same_as<Event, Firing>) {
            if (const Rule* rule = take.level().rules.find(event.rule); rule && !rule->message.empty()) {
                std::erase(speakers, rule);
                speakers.push_back(rule);
            }
        }
    };
    take.advanceTo(time, hear, mostEventsAFrame);
    for (const Rule* rule : speakers) {
        const std::string text = look::withCounters(rule->message, take.game().counters);
        std::erase_if(banners, [&](const Banner& banner) { return banner.text == text; });
        // Time enough to read it.
        banners.push_back({text, clock() + std::min(1.6 + 0.04 * static_cast<double>(text.size()), 6.0)});
    }
    linger(0);
}

bool Performance::advance(double seconds, const look::View& view) {
    if (take.time() < start) {
        take.advanceTo(start, {}, mostEventsAFrame);
        return false;
    }
    if (!isReplay) {
        controls.advance(seconds, view);
    }
    runTo(take.time() + seconds);
    camera.advance(take, isReplay ? std::nullopt : controls.putter().focus(), seconds);
    return take.game().outcome != Outcome::Playing || referee.hasRunOut(take, parts);
}

void Performance::linger(double seconds) {
    sinceEnd += seconds;
    std::erase_if(banners, [this](const Banner& banner) { return banner.until <= clock(); });
    if (banners.size() > mostBanners) {
        banners.erase(banners.begin(), banners.end() - mostBanners);
    }
}

void Performance::draw(look::DisplayList& list, const look::View& view, bool isAiming) {
    GameState game = take.game();
    controls.cannons().show(game);
    scenery.draw(list, view, clock(), game, take.balls());
    if (isAiming) {
        Sketch sketch;
        controls.cannons().drawCharges(sketch, palette, view.placement);
        if (!isReplay) {
            controls.drawAim(sketch, palette, view.placement);
        }
        sketch.addTo(list);
    }
}

}  // namespace carom::stage
