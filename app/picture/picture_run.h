#pragma once

#include <memory>
#include <optional>

#include <QCoreApplication>
#include <QStringList>

#include "app/playback/bounce_numbers.h"
#include "app/playback/frame.h"
#include "core/sim/timeline/queries.h"

namespace carom {

inline constexpr double mostPicturePathSeconds = 600;
inline constexpr int mostPictureImpactNumber = 1'000'000;

struct PictureRunRequest {
    /// The moment that is shown, unless a bounce is. The paths start here in either case.
    double time = 0;
    double pathSeconds = 0;
    /// The bounce to construct, counted from 1 through the impacts of all balls. 0 for none.
    int impactNumber = 0;
    /// In place of a number.
    std::optional<Impact> impact{};
};

/// What a picture shows of a simulation. By default, nothing.
struct PictureRun {
    Q_DECLARE_TR_FUNCTIONS(PictureRun)

public:
    /// Takes as long as simulating does. When it is stopped, the result should be dropped.
    static PictureRun of(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop = {});

    /// Null for the level before it starts.
    std::shared_ptr<const Frame> frame{};
    Paths paths{};
    double pathsFrom = 0;
    std::optional<Construction> construction{};
    /// Why the paths show less than was asked for.
    QStringList warnings{};
    /// Why the bounce that was asked for is missing, or empty.
    QString fault{};

private:
    void addPaths(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop);
    std::optional<Impact> findImpact(const Timeline& timeline, int number, const std::stop_token& stop);
};

}  // namespace carom
