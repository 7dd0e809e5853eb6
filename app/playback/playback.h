#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/base/worker.h"
#include "app/playback/frame.h"
#include "app/playback/frame_maker.h"
#include "core/sim/timeline/queries.h"

namespace carom {

class Document;

struct TimeRange {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    friend bool operator==(const TimeRange&, const TimeRange&) = default;
};

/// The cursor in the timeline of the document's scene. It follows edits in mid-run, and never writes the document.
/// Every command returns at once. The frame follows from a worker thread.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double leastSpeed = 0.01;
    static constexpr double greatestSpeed = 16;
    /// A day.
    static constexpr double latestTime = 86'400;
    /// How far ahead the next impact or firing is looked for.
    static constexpr double searchSeconds = 600;

    explicit Playback(const Document& document, QObject* parent = nullptr);

    void play();
    /// Stays at the frame on screen. Also gives up a long seek or search.
    void pause();
    /// Unlike pause(), leaves a seek or a search to go on.
    void pauseIfPlaying();
    /// Each pauses and goes to the neighbouring frame.
    void step();
    void stepBack();
    /// Each pauses at the neighbouring impact of the selected balls, or of any ball when none is selected.
    void stepToNextImpact() { queueStep(1, false); }
    void stepToPreviousImpact() { queueStep(-1, false); }
    /// Each pauses at the neighbouring ruling that involves the selection, or at any when nothing is selected.
    void stepToNextFiring() { queueStep(1, true); }
    void stepToPreviousFiring() { queueStep(-1, true); }
    /// Pauses and returns to the start of the level as it is now.
    void rewind();
    /// Playing goes on from there.
    void seek(double time);
    /// Pauses at the event's exact instant.
    void goTo(const Moment& moment);
    /// Stays at this time, but in the run that the level as it is now has from its start.
    void forgetEdits();

    /// Rewinds, and runs the level with this shot in place of its own launches and recorded game. The shot is put away
    /// once its source is not in play, or another scene is opened.
    void setShot(std::optional<Expectation> shot);
    /// setShot() for a shot that the user has newly chosen, rather than aimed anew.
    void loadShot(const Expectation& entry);

    /// Plays these inputs in place of the level's recorded game, until another scene is opened.
    void setTake(std::optional<std::vector<Input>> take);
    /// Offers a game that was not played here, to be watched and kept as a played one is.
    void offerGame(const std::vector<Input>& inputs) { Q_EMIT gameOffered(inputs); }
    /// Keeps time still without pausing, as while a ball is in the hand.
    void setHeld(bool held) { held_ = held; }

    /// A launched ball is not in the document, so its selection lives here, until the document has one of its own.
    /// Any id but that of a launched ball in frame() drops it.
    void selectLaunchedBall(Id ball);
    /// The selected one's id, or 0. Edits renumber launched balls, and it follows them.
    Id launchedBall() const;
    /// The document's selection, or the launched ball.
    Selection selection() const;

    void setSpeed(double speed);
    /// An empty range plays straight on.
    void setLoop(std::optional<TimeRange> loop);
    /// Playing pauses when one of these walls is hit, or one of these rules fires or is held back.
    void setBreakpoints(const Selection& objects);
    void setViewRange(double from, double to);

    const Timeline& timeline() const { return timeline_; }
    /// The cursor. Its frame may be still to come.
    double time() const { return time_; }
    /// How far the run has been shown. An input that is dated later changes nothing that was seen.
    double reachedTime() const { return std::max(played_, 0.0); }
    /// When the level was edited in mid-run. Recording a game is no such edit.
    std::vector<double> editTimes() const;
    const Frame& frame() const { return frame_; }
    FrameGrid frames() const;
    /// The impact or ruling that was stepped to, until the cursor moves. An edit in mid-run does not change it.
    template <class Event>
    std::optional<Event> current() const {
        const Event* event = moment_ ? std::get_if<Event>(&*moment_) : nullptr;
        return event ? std::optional(*event) : std::nullopt;
    }
    const std::optional<Expectation>& shot() const { return shot_; }
    /// The take, or else the level's recorded game.
    const std::vector<Input>& inputs() const;
    double speed() const { return speed_; }
    std::optional<TimeRange> loop() const { return loop_; }
    const Selection& breakpoints() const { return breakpoints_; }
    /// The range that the timeline dock shows.
    double viewFrom() const { return view_.from; }
    double viewTo() const { return view_.to; }

    bool isPlaying() const { return playing_; }
    /// Whether frame() is that of time() and timeline(), and no search will move the cursor.
    bool isSettled() const { return !wanted_ && !editPending_ && steps_ == 0; }
    /// A seek or a search is taking long enough to be noticed.
    bool isCatchingUp() const { return catchingUp_; }

Q_SIGNALS:
    void frameChanged(const carom::Frame& frame);
    void playingChanged(bool playing);
    void catchingUpChanged(bool catchingUp);
    void timelineChanged();
    void timeChanged(double time);
    void impactReached(const carom::Impact& impact);
    void firingReached();
    void noImpactFound(bool forwards);
    void noFiringFound(bool forwards);
    void launchedBallChanged();
    void shotChanged();
    /// After loadShot(), even where the shot could not be set.
    void shotLoaded(const carom::Expectation& entry);
    void gameOffered(const std::vector<carom::Input>& inputs);
    void speedChanged(double speed);
    void loopChanged();
    void breakpointsChanged();
    void viewRangeChanged();

private:
    Scene playedScene() const;
    void setPlaying(bool playing);
    void setCatchingUp(bool catchingUp);
    void tick();
    void jumpTo(double time);
    void moveCursor(double time);
    void followLaunchedBall();
    void followEdit();
    void applyEditIfDue();
    void applyEdit();
    void followGame();
    void showTimeline(double sameUpTo);

    void requestFrame();
    void sendRequest();
    void receive(FrameResult result, double requestedTime, std::uint64_t course);
    void dropRequest();
    void giveUpFrame();
    void updateWaiting();

    void queueStep(int direction, bool byRulings);
    template <class Event>
    void search(const EventFilter<Event>& filter);
    void cancelSearch();
    void arriveAt(const Moment& moment);

    const Document& document_;
    Timeline timeline_;
    /// The timeline as it was when the cursor came here, which an edit that is taken back restores.
    Timeline beforeEdits_;
    std::optional<Expectation> shot_;
    std::optional<std::vector<Input>> take_;
    /// playedScene(), as the timeline last took it in.
    Scene followed_;
    /// The timeline's edits only add to the recorded game, so it runs just as followed_ does from its start.
    bool onlyGameEdits_ = false;
    bool editPending_ = false;
    QElapsedTimer sinceEdit_;

    double time_ = 0;
    /// While playing, how far frames have been shown and breakpoints watched. Otherwise the cursor.
    double played_ = beforeStart;
    std::optional<Moment> moment_;
    Frame frame_;

    struct LaunchedBall {
        Origin origin;
        /// Its id less the scene's next, which holds while it is out of play.
        Id number = 0;
    };
    std::optional<LaunchedBall> launched_;

    bool playing_ = false;
    bool held_ = false;
    double speed_ = 1;
    std::optional<TimeRange> loop_;
    Selection breakpoints_;
    TimeRange view_{0, 10};
    /// Real time played, times the speed. It runs ahead of the cursor by less than a frame.
    double clock_ = 0;
    QElapsedTimer sinceTick_;
    QTimer ticker_;

    /// The cursor's frame is still to come, and whether a slice has already fallen short of it.
    bool wanted_ = false;
    bool behind_ = false;
    /// Counts jumps and edits, to tell the results that they have overtaken. frame_ is of shownCourse_.
    std::uint64_t course_ = 0;
    std::uint64_t shownCourse_ = 0;
    /// For the next FrameRequest, and from the one under way.
    double validUpTo_ = beforeStart;
    double sentValidUpTo_ = infinity;
    bool catchingUp_ = false;
    QTimer patience_;
    /// The steps still to make, negative for backwards.
    int steps_ = 0;
    bool stepsByRulings_ = false;

    /// Only the jobs of frameWorker_ touch it.
    std::shared_ptr<FrameMaker> maker_ = std::make_shared<FrameMaker>();
    Worker frameWorker_;
    Worker searchWorker_;
};

}  // namespace carom
