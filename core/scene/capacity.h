#pragma once

#include "core/scene/scene.h"

/// How much a scene holds, against limits.h.
namespace carom {

/// A limit on how much a scene holds.
struct Limit {
    enum class Kind { Points, Balls, Walls, Zones, Launchers, Art, Groups, Rules, Bytes };

    Kind kind = Kind::Points;
    /// In English. For a list it is the key in the file.
    std::string_view name;
    std::size_t most = 0;
};

/// How much of a scene's room some objects take. Doubles, so that no number of copies overflows.
struct Load {
    double points = 0;
    double balls = 0;
    double walls = 0;
    double zones = 0;
    double launchers = 0;
    double art = 0;
    double groups = 0;
    double rules = 0;
    /// A generous estimate of their text in the file.
    double bytes = 0;

    /// The first limit that it is past.
    std::optional<Limit> excess() const;
    bool fits() const { return !excess(); }
    /// With `times` copies of `more`.
    Load with(const Load& more, double times = 1) const;
};

Load loadOf(const Scene& scene);
/// Without the estimate of bytes, which a file that was read may well exceed.
Load countsOf(const Scene& scene);
Load countsOf(const AnyObject& object);
/// Whether `copies` of all objects of `added` can join `scene`.
bool canAdd(const Scene& scene, const Scene& added, std::size_t copies = 1);

}  // namespace carom
