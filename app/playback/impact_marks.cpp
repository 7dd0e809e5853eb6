#include "app/playback/impact_marks.h"

namespace carom {

void findImpactMarks(const Timeline& timeline, TimeRange range, std::size_t parts, const Selection& selected,
                     const std::stop_token& stop, const std::function<void(const ImpactMarks&)>& report) {
    constexpr std::uint64_t eventsBetweenReports = 50'000;
    constexpr int mostReports = 100;
    using Mark = ImpactMarks::Mark;
    ImpactMarks marks{range, std::vector<Mark>(parts), range.from};
    const ImpactObserver observer = [&](const Impact& impact) {
        const double share = (impact.time - range.from) / range.length();
        Mark& mark = marks.parts[std::min(static_cast<std::size_t>(share * static_cast<double>(parts)), parts - 1)];
        const bool isSelected = selected.contains(impact.ball) || selected.contains(impact.other);
        mark = std::max(mark, isSelected ? Mark::SelectedImpact : Mark::Impact);
    };
    Replay replay(timeline);
    bool done = parts == 0 || !replay.seek(range.from > 0 ? range.from : beforeStart, stop);
    for (int reports = 0; !done && reports < mostReports && !stop.stop_requested(); ++reports) {
        done = replay.play(range.to, observer, stop, eventsBetweenReports);
        marks.knownUpTo = replay.simulation().time();
        report(marks);
    }
}

}  // namespace carom
