#include "app/playback/impact_marks.h"

#include <numeric>

#include "core/sim/timeline/queries.h"

namespace carom {
namespace {

std::size_t partAt(const ImpactMarks& marks, double time) {
    const double share = std::max(time - marks.range.from, 0.0) / marks.range.length();
    return std::min(static_cast<std::size_t>(share * static_cast<double>(marks.parts.size())), marks.parts.size() - 1);
}

ImpactMarks::Mark markOf(const Impact& impact, const Selection& selected) {
    const bool isSelected = selected.contains(impact.ball) || selected.contains(impact.other);
    return isSelected ? ImpactMarks::Mark::SelectedImpact : ImpactMarks::Mark::Impact;
}

}  // namespace

TimeRange ImpactMarks::rangeOf(std::size_t part) const {
    const double length = range.length() / static_cast<double>(parts.size());
    const double from = range.from + static_cast<double>(part) * length;
    return {from, from + length};
}

std::optional<std::size_t> ImpactMarks::markNear(double time, double reach) const {
    std::optional<std::size_t> nearest;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const double gap = std::abs(std::midpoint(rangeOf(part).from, rangeOf(part).to) - time);
        if (parts[part] != Mark::None && gap <= reach) {
            nearest = part;
            reach = gap;
        }
    }
    return nearest;
}

void findImpactMarks(const Timeline& timeline, TimeRange range, std::size_t parts, const Selection& selected,
                     const std::stop_token& stop, const std::function<void(const ImpactMarks&)>& report) {
    constexpr std::uint64_t eventsBetweenReports = 50'000;
    constexpr int mostReports = 100;
    using Mark = ImpactMarks::Mark;
    ImpactMarks marks{range, std::vector<Mark>(parts), range.from};
    const EventListener observer = [&](const Impact& impact) {
        Mark& mark = marks.parts[partAt(marks, impact.time)];
        mark = std::max(mark, markOf(impact, selected));
    };
    Replay replay(timeline);
    bool done = parts == 0 || !replay.seek(range.from > 0 ? range.from : beforeStart, stop);
    for (int reports = 0; !done && reports < mostReports && !stop.stop_requested(); ++reports) {
        done = replay.play(range.to, observer, stop, eventsBetweenReports);
        marks.knownUpTo = replay.simulation().time();
        report(marks);
    }
}

std::optional<Impact> impactOfMark(const Timeline& timeline, const ImpactMarks& marks, std::size_t part,
                                   const Selection& selected, const std::stop_token& stop) {
    const auto isMarked = [&](const Impact& impact) {
        return partAt(marks, impact.time) == part && markOf(impact, selected) >= marks.parts[part];
    };
    // A part more on either side, since a rounding may put an impact across the border.
    const TimeRange range = marks.rangeOf(part);
    return nextImpact(timeline, range.from - range.length(), {}, range.to + range.length(), isMarked, stop);
}

}  // namespace carom
