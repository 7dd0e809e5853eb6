#pragma once

#include "app/base/worker.h"
#include "app/playback/bounce_numbers.h"

namespace carom {

class Document;
class Playback;
class Timeline;

Construction constructionOf(const Timeline& timeline, const Impact& impact, const std::stop_token& stop);

/// The impact that the inspector shows. Through edits it follows "the n-th impact of that ball".
class Inspection : public QObject {
    Q_OBJECT

public:
    Inspection(const Document& document, const Playback& playback, QObject* parent = nullptr);

    /// Takes an impact of the playback's timeline.
    void open(const Impact& impact);
    void close();

    bool isOpen() const { return subject_.has_value(); }
    Id ball() const { return subject_ ? subject_->picked.ball : 0; }
    /// n, from 1. It is 0 until the ball's earlier impacts are counted.
    std::uint64_t number() const { return subject_ ? subject_->number : 0; }
    /// Empty when closed, and when an edit has left the ball without an n-th impact.
    const std::optional<Construction>& construction() const { return construction_; }
    /// The impact had happened before the edit, so this is how it would be in the edited level from the start.
    bool isFromStart() const { return fromStart_; }
    bool isSettled() const { return !stale_ && !worker_.isBusy(); }

    /// How many impacts a ball has had up to a time. A negative time is the start.
    struct Tally {
        double time = -1;
        std::uint64_t impacts = 0;
    };

Q_SIGNALS:
    void changed();

private:
    struct Subject {
        Impact picked;
        std::uint64_t number = 0;
    };

    void followTimeline();
    void find();

    const Document& document_;
    const Playback& playback_;
    std::optional<Subject> subject_;
    /// Saves counting the whole past at each step of a drag.
    Tally tally_;
    std::optional<Construction> construction_;
    bool fromStart_ = false;
    bool stale_ = false;
    double editTime_ = 0;
    Worker worker_;
};

}  // namespace carom
