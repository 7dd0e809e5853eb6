#pragma once

#include "app/playback/playback.h"

namespace carom {

/// The impacts and the rulings of a range, thinned to one of each in each of its equal parts.
struct EventMarks {
    template <class Event>
    struct Mark {
        Event event;
        bool isSelected = false;
        std::size_t part = 0;
    };

    /// The run that they are of.
    std::optional<Timeline> timeline{};
    TimeRange range{};
    /// Both are in order of time.
    std::vector<Mark<Impact>> impacts{};
    std::vector<Mark<Ruling>> rulings{};
    /// The marks after this time are not known yet.
    double knownUpTo = 0;
    /// As it stands by then.
    Outcome outcome = Outcome::Playing;
    double endTime = infinity;
};

/// Replays a range, and calls `report` from time to time and at the end. Within a part, an event of the `selected`
/// objects hides the others, and a firing hides a rule that was held back.
/// It gives up after some seconds of work, so that a flood of events does not keep a core busy for ever.
void findEventMarks(const Timeline& timeline, TimeRange range, std::size_t parts, const Selection& selected,
                    const std::stop_token& stop, const std::function<void(const EventMarks&)>& report);

}  // namespace carom
