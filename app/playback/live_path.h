#pragma once

#include <QTimer>

#include "app/base/worker.h"
#include "core/sim/timeline/queries.h"

namespace carom {

class Document;
class Playback;

/// What will happen, and what would if the launch key were pressed.
struct Forecast : Paths {
    /// Of the balls that wait for the key, from when they set off. A plunger is drawn all the way.
    Paths waiting{};
};

/// The balls' coming paths, traced on a thread of their own from the very timeline that is played.
class LivePath : public QObject {
    Q_OBJECT

public:
    static constexpr double defaultSeconds = 4;
    static constexpr double leastSeconds = 0.1;
    static constexpr double mostSeconds = 600;
    /// More paths than this hide the level, so beyond it only selected balls get one.
    static constexpr std::size_t mostBalls = 24;

    LivePath(const Document& document, const Playback& playback, QObject* parent = nullptr);

    bool isEnabled() const { return enabled_; }
    void setEnabled(bool enabled);
    double seconds() const { return seconds_; }
    void setSeconds(double seconds);

    /// The stretch of time to show. The paths may reach beyond it, so that playing need not trace at each frame.
    double from() const;
    double to() const;
    const Forecast& paths() const { return *paths_; }
    /// The paths from before the drag that is under way, or null.
    const Forecast* ghost() const { return ghost_.get(); }
    /// The balls that were selected last. Selecting a wall keeps them.
    const std::vector<Id>& chosen() const { return chosen_; }

    /// A flood of impacts ended the paths before to().
    bool endsEarly() const { return cutShort_ && paths_->end < to(); }
    /// There are too many balls to show all, and none has been chosen.
    bool needsSelection() const;
    /// The paths are those of the level, selection and time as they are now.
    bool isSettled() const { return !stale_ && !worker_.isBusy() && !pause_.isActive(); }

Q_SIGNALS:
    /// paths() is new.
    void pathReady();
    /// Anything that is shown changed.
    void changed();

private:
    bool isCrowded() const;
    bool hasNothingToTrace() const;
    void followCrowd();
    void followSelection();
    void followTime();
    void keepGhost();
    void dropGhost();
    void restart();
    void request();
    void trace();
    PathRequest makeRequest() const;
    void show(std::shared_ptr<const Forecast> paths);

    const Document& document_;
    const Playback& playback_;
    bool enabled_ = true;
    /// Launchers have brought too many balls into play.
    bool crowdInPlay_ = false;
    double seconds_ = defaultSeconds;
    std::vector<Id> chosen_;
    std::shared_ptr<const Forecast> paths_ = std::make_shared<const Forecast>();
    std::shared_ptr<const Forecast> ghost_;
    /// Held until its paths are traced, when a drag starts before they were ready.
    std::optional<Timeline> ghostTimeline_;
    PathRequest requested_;
    bool cutShort_ = false;
    bool stale_ = false;
    QTimer pause_;
    Worker worker_;
};

}  // namespace carom
