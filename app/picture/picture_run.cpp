#include "app/picture/picture_run.h"

#include "app/playback/inspection.h"

namespace carom {
namespace {

/// More paths than this hide the level.
constexpr std::size_t mostPicturePaths = 100;
/// Keeps a flood of impacts to a few seconds of work.
constexpr std::uint64_t mostPictureEvents = 2'000'000;

/// Drops the samples on the straight stretches of a path, which would only swell an SVG.
std::vector<PathPoint> bendsOf(const std::vector<PathPoint>& points) {
    constexpr double cosineOfOneDegree = 0.99985;
    std::vector<PathPoint> bends;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (bends.empty() || i + 1 == points.size() ||
            dot(normalized(bends.back().velocity), normalized(points[i + 1].velocity)) < cosineOfOneDegree) {
            bends.push_back(points[i]);
        }
    }
    return bends;
}

std::shared_ptr<const Frame> frameAt(const Timeline& timeline, double time, const std::stop_token& stop) {
    Replay replay(timeline);
    replay.seek(time, stop);
    Frame frame;
    frame.time = time;
    frame.started = true;
    frame.balls = replay.simulation().balls();
    frame.game = replay.simulation().game();
    // A bounce needs its wall, even where it breaks it.
    std::erase_if(frame.game.brokenWalls, [time](const WallBreak& broken) { return broken.time == time; });
    return std::make_shared<const Frame>(std::move(frame));
}

}  // namespace

PictureRun PictureRun::of(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop) {
    PictureRun run;
    const std::optional<Impact> impact =
        request.impactNumber > 0 ? run.findImpact(timeline, request.impactNumber, stop) : request.impact;
    if (impact) {
        run.construction = constructionOf(timeline, *impact, stop);
        run.frame = frameAt(timeline, impact->time, stop);
    } else if (request.time > 0) {
        run.frame = frameAt(timeline, request.time, stop);
    }
    if (request.pathSeconds > 0) {
        run.addPaths(timeline, request, stop);
    }
    return run;
}

void PictureRun::addPaths(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop) {
    constexpr double finestStep = 1.0 / 120;
    constexpr double mostSamples = 12'000;
    const PathRequest wanted{.from = request.time > 0 ? request.time : -1,
                             .to = request.time + request.pathSeconds,
                             .step = std::max(finestStep, request.pathSeconds / mostSamples),
                             .mostBalls = mostPicturePaths + 1,
                             .mostEvents = mostPictureEvents};
    paths = tracePaths(timeline, wanted, stop);
    pathsFrom = request.time;
    for (BallPath& path : paths.balls) {
        path.points = bendsOf(path.points);
    }
    if (paths.balls.size() > mostPicturePaths) {
        paths.balls.pop_back();
        warnings << tr("Only the first %1 balls have a path.").arg(mostPicturePaths);
    }
    if (paths.end < wanted.to) {
        warnings
            << tr("There are too many impacts, so the paths end after %1 s.").arg(paths.end - pathsFrom, 0, 'g', 3);
    }
}

std::optional<Impact> PictureRun::findImpact(const Timeline& timeline, int number, const std::stop_token& stop) {
    std::optional<Impact> found;
    int count = 0;
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const auto note = [&](const Impact& impact) {
        if (++count == number) {
            found = impact;
            done.request_stop();
        }
    };
    Replay replay(timeline);
    replay.play(mostPicturePathSeconds, note, done.get_token(), mostPictureEvents);
    if (!found) {
        fault = tr("There is no impact %1: the first %2 s have %3.")
                    .arg(number)
                    .arg(replay.simulation().time(), 0, 'g', 3)
                    .arg(count);
    }
    return found;
}

}  // namespace carom
