#pragma once

#include <set>
#include <vector>

#include <QRgb>

#include "core/geometry/box.h"
#include "core/geometry/bvh.h"
#include "core/scene/bodies.h"
#include "core/scene/edit.h"

namespace carom {

struct Scene;

/// A piece of a wall, with all that drawing it takes.
struct IndexedPiece {
    Piece piece;
    Id wall = 0;
    double thickness = 0;
    std::uint32_t number = 0;
    QRgb color = 0;
    Decks decks{};

    Box bounds() const {
        return (piece.bulge == 0 ? Box::spanning(piece.from, piece.to) : piece.bounds()).widened(thickness / 2);
    }
};

/// False on a hidden or locked layer.
bool isEditable(const Scene& scene, const Object& object);

/// Finds the shown pieces of walls by place. Still pieces lie in a BVH. Those that a gesture changes are lifted out of
/// it into a plain list, so that a drag costs only as much as it moves.
class SceneIndex {
public:
    void rebuild(const Scene& scene);
    /// Follows an edit that led to `scene`. Returns the region that still pieces have left.
    Box lift(const Scene& scene, const Edit& edit);
    /// Makes every piece still again. Returns the region where some have arrived.
    Box settle(const Scene& scene);

    template <class Visit>
    void queryStill(const Box& region, Visit visit) const {
        const auto visitIfCurrent = [&](std::size_t at) {
            if (!outdated_[at]) {
                visit(still_[at]);
            }
        };
        // For most of the level, going through the list is several times faster than walking the tree.
        if (!holdsMostOfLevel(region)) {
            tree().query(region, visitIfCurrent);
            return;
        }
        const bool holdsAll = region.contains(bounds_);
        for (std::size_t at = 0; at < still_.size(); ++at) {
            if (holdsAll || still_[at].bounds().overlaps(region)) {
                visitIfCurrent(at);
            }
        }
    }

    template <class Visit>
    void queryLifted(const Box& region, Visit visit) const {
        for (const IndexedPiece& piece : lifted_) {
            if (piece.bounds().overlaps(region)) {
                visit(piece);
            }
        }
    }

    template <class Visit>
    void query(const Box& region, Visit visit) const {
        queryStill(region, visit);
        queryLifted(region, visit);
    }

    bool hasManyLifted() const { return lifted_.size() > 2000; }

    /// These three describe the still pieces.
    Box bounds() const { return bounds_; }
    std::size_t size() const { return still_.size(); }
    double meanPieceSpan() const { return meanPieceSpan_; }

    /// All that any object is on.
    Decks decks() const { return {wallDecks_.all | partDecks_.all}; }
    /// Those that are the lowest of some object.
    Decks floors() const { return {wallDecks_.floors | partDecks_.floors}; }
    /// The walls that start disabled.
    const std::set<Id>& disabledWalls() const { return disabled_; }

private:
    class PieceMaker;

    struct DeckCensus {
        void add(Decks decks) {
            all |= decks.bits;
            floors |= decks.bits & (0U - decks.bits);
        }

        std::uint32_t all = 0;
        std::uint32_t floors = 0;
    };

    void noteWall(const Wall& wall);
    void countPartDecks(const Scene& scene);

    Box liftWall(const Scene& scene, const ObjectChange<Wall>& change, PieceMaker& maker);
    bool holdsMostOfLevel(const Box& region) const;
    const Bvh& tree() const;

    /// The walls that the still pieces came from, and where each one's pieces begin, with one more for the end.
    ObjectList<Wall> walls_;
    std::vector<std::size_t> firstPiece_{0};
    std::vector<IndexedPiece> still_;
    std::vector<bool> outdated_;
    /// Built when it is first needed, which a run of undos in a view of the whole level never does.
    mutable std::optional<Bvh> tree_;
    Box bounds_;
    double meanPieceSpan_ = 0;
    std::vector<IndexedPiece> lifted_;
    bool unsettled_ = false;
    DeckCensus wallDecks_;
    DeckCensus partDecks_;
    std::set<Id> disabled_;
};

/// Round the balls, zones and launchers that are on no hidden layer.
Box shownPartsBounds(const Scene& scene);
/// The same with the walls.
Box shownBounds(const Scene& scene);

}  // namespace carom
