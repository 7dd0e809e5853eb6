#include "app/playback/event_marks.h"

#include "app/playback/event_filters.h"

namespace carom {
namespace {

int weightOf(const Impact& /*impact*/, bool isSelected) {
    return isSelected ? 1 : 0;
}

int weightOf(const Ruling& ruling, bool isSelected) {
    return (isSelected ? 2 : 0) + (ruling.heldBack ? 0 : 1);
}

template <class Event>
void addMark(std::vector<EventMarks::Mark<Event>>& marks, const Event& event, bool isSelected, std::size_t part) {
    if (marks.empty() || marks.back().part != part) {
        marks.push_back({event, isSelected, part});
    } else if (weightOf(event, isSelected) > weightOf(marks.back().event, marks.back().isSelected)) {
        marks.back() = {event, isSelected, part};
    }
}

}  // namespace

void findEventMarks(const Timeline& timeline, TimeRange range, std::size_t parts, const Selection& selected,
                    const std::stop_token& stop, const std::function<void(const EventMarks&)>& report) {
    constexpr std::uint64_t eventsBetweenReports = 50'000;
    constexpr int mostReports = 100;
    EventMarks marks{.timeline = timeline, .range = range, .knownUpTo = range.from};
    const auto partAt = [&](double time) {
        return static_cast<std::size_t>(std::max(time - range.from, 0.0) / range.length() * static_cast<double>(parts));
    };
    const EventFilter<Impact> selectsImpact = impactsInvolving(selected);
    const EventFilter<Ruling> selectsRuling = rulingsInvolving(timeline.sceneAt(infinity), selected);
    Replay replay(timeline);
    const EventListener observer{
        [&](const Impact& impact) { addMark(marks.impacts, impact, selectsImpact(impact), partAt(impact.time)); },
        replay.onRuling(
            [&](const Ruling& ruling) { addMark(marks.rulings, ruling, selectsRuling(ruling), partAt(ruling.time)); })};
    bool done = !replay.seek(std::nextafter(range.from, -infinity), stop);
    for (int reports = 0; !done && reports < mostReports && !stop.stop_requested(); ++reports) {
        done = replay.play(range.to, observer, stop, eventsBetweenReports);
        marks.knownUpTo = replay.simulation().time();
        marks.outcome = replay.simulation().outcome();
        marks.endTime = marks.outcome == Outcome::Playing ? infinity : replay.simulation().game().endTime;
        report(marks);
    }
}

}  // namespace carom
