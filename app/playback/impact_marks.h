#pragma once

#include "app/playback/playback.h"

namespace carom {

/// Which of the equal parts of a range hold an impact.
struct ImpactMarks {
    enum class Mark : std::uint8_t { None, Impact, SelectedImpact };

    TimeRange range;
    std::vector<Mark> parts{};
    /// The marks after this time are not known yet.
    double knownUpTo = 0;

    TimeRange rangeOf(std::size_t part) const;
    /// The marked part nearest to a time, within `reach` seconds of it.
    std::optional<std::size_t> markNear(double time, double reach) const;
};

/// Replays a range, and calls `report` from time to time and at the end. Impacts of `selected` objects stand out.
/// It gives up after some seconds of work, so that a flood of impacts does not keep a core busy for ever.
void findImpactMarks(const Timeline& timeline, TimeRange range, std::size_t parts, const Selection& selected,
                     const std::stop_token& stop, const std::function<void(const ImpactMarks&)>& report);

/// The first impact that the mark of this part stands for.
std::optional<Impact> impactOfMark(const Timeline& timeline, const ImpactMarks& marks, std::size_t part,
                                   const Selection& selected, const std::stop_token& stop);

}  // namespace carom
