#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/playback/trail_recorder.h"
#include "core/sim/timeline.h"

namespace carom {

class Document;
struct Edit;

/// Runs the document's scene and announces frames. It follows edits in mid-run, and never writes the document.
/// Work is done in short slices, so a frame with millions of impacts arrives late and the window stays alive.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document, QObject* parent = nullptr);

    void play();
    void pause();
    /// Pauses and goes on by one frame.
    void step();
    /// Pauses and returns to the start of the level as it is now.
    void rewind();

    void seek(double time);
    /// Pauses at the impact's exact instant.
    void goToImpact(const Impact& impact);
    void setViewRange(double from, double to);

    const Timeline& timeline() const { return timeline_; }
    /// The cursor. Its frame may be still to come.
    double time() const { return target_; }
    /// The impact that was stepped to, until the cursor moves. An edit does not change it.
    std::optional<Impact> currentImpact() const { return impact_; }
    /// The range that the timeline dock shows.
    double viewFrom() const { return viewFrom_; }
    double viewTo() const { return viewTo_; }
    /// Whether frame() is that of time().
    bool isSettled() const { return !behind_; }
    bool isPlaying() const { return playing_; }
    const Frame& frame() const { return frame_; }

Q_SIGNALS:
    void frameChanged(const carom::Frame& frame);
    void playingChanged(bool playing);
    void timelineChanged();
    void timeChanged(double time);
    void impactReached(const carom::Impact& impact);
    void viewRangeChanged();

private:
    void start();
    void setPlaying(bool playing);
    void tick();
    void workTowardsTarget();
    void followEdit(const Edit& edit);
    void publish();
    double frameRate() const;
    std::int64_t frameAt(double time) const;

    const Document& document_;
    std::optional<Simulation> simulation_;
    TrailRecorder recorder_;
    Timeline timeline_;
    std::optional<Impact> impact_;
    double viewFrom_ = 0;
    double viewTo_ = 10;
    Frame frame_;
    bool playing_ = false;
    /// The time that the simulation is being brought to, and whether it is still on the way.
    double target_ = 0;
    bool behind_ = false;
    /// Real time played, which runs ahead of target_ by less than a frame.
    double clock_ = 0;
    QElapsedTimer sinceTick_;
    QTimer timer_;
};

}  // namespace carom
