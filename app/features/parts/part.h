#pragma once

#include <QString>

#include "core/scene/excerpt.h"

/// Ready-made parts, and how one joins a level.
namespace carom {

struct Part {
    /// The part that a scene file makes. A layer that is off holds the level's side of it: stand-ins for what
    /// its rules name, rules that name the level's counters, and a ball that gives the scale.
    static Part of(const Scene& file, const QString& title);
    static Part ofPrefab(const std::string& name);

    /// What there is to see of `scene`, or of a fitted copy.
    Scene withoutStandIns(const Scene& fitted) const;

    /// Of its command.
    QString id{};
    QString title{};
    /// Under its picture.
    QString caption{};
    QString tip{};
    /// The heading under which a shipped part stands.
    QString genre{};
    /// Its objects as one object or one group, around the point by which it is held, with the gravity that suits them.
    Scene scene{};
    /// Those of its objects that give way to the level's own.
    std::vector<Id> standIns{};
    /// Each copy gets new ones. Its other counters are the level's.
    std::vector<std::string> ownCounters{};
    /// The ball that it is made for.
    Ball ball{};
    /// A prefab of the open level, in place of `scene`.
    std::string prefab{};
    /// Why its file cannot be used, or empty.
    QString fault{};
};

/// The commonest of the balls in play, placed or launched, that are not points. Else the one that the tools make.
Ball usualBallOf(const Scene& scene);

/// The objects as withPart adds them, but around the origin. Nothing where they would break a limit.
std::optional<Scene> fittedPart(const Scene& level, const Part& part);
/// Adds the part once for each placement, sized and paced for the level's ball and gravity. The level's materials stand
/// in for their namesakes. Nothing where that would break a limit.
std::optional<SceneWithCopies> withPart(const Scene& level, const Part& part, std::span<const Affine> placements,
                                        const std::string& layer = {});
/// Numbers the names of the copies that other objects have already. Within a linked copy they are the prefab's.
void numberNames(SceneWithCopies& placed);

/// A file for Part::of that brings these objects back as they are in a level like this one.
Scene partFileOf(const Scene& level, std::span<const Id> ids);

}  // namespace carom
