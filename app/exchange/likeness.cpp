#include "app/exchange/likeness.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

/// A fit that is this near to a quarter turn or a flip is one.
constexpr double squareSlack = 1e-6;
/// A fit whose scale is this near to 1 is a turn.
constexpr double turnSlack = 1e-5;
/// The bulge of a half circle follows from its rounded radius only to about this.
constexpr double bulgeSlack = 0.02;
/// Of an outline's size: nodes of fitted curves, or of a drawing that was rounded hard, are no closer.
constexpr double landingShare = 2e-3;
/// These bound the search in a long outline.
constexpr std::size_t sampledNodes = 64;
constexpr std::size_t sampledPieces = 8;

/// The least-squares maps from one list of points to another.
class PointFit {
public:
    PointFit(const std::vector<Node>& from, const std::vector<Node>& to) : from_(meanOf(from)), to_(meanOf(to)) {
        for (std::size_t i = 0; i < from.size(); ++i) {
            const Vec2 a = from[i].point - from_;
            const Vec2 b = to[i].point - to_;
            xx_ += a.x * a.x;
            xy_ += a.x * a.y;
            yy_ += a.y * a.y;
            withX_ += a.x * b;
            withY_ += a.y * b;
        }
    }

    Affine move() const { return placed({1, 0}, {0, 1}); }
    Affine flip(Vec2 signs) const { return placed({signs.x, 0}, {0, signs.y}); }
    /// `hand` is -1 for a mirror image.
    Affine similarity(double hand) const {
        const Vec2 fitted = Vec2{withX_.x + hand * withY_.y, withX_.y - hand * withY_.x} / (xx_ + yy_);
        const Vec2 axis = std::abs(length(fitted) - 1) < turnSlack ? normalized(fitted) : fitted;
        return placed(axis, hand * Vec2{-axis.y, axis.x});
    }
    Affine stretch() const {
        const double determinant = xx_ * yy_ - xy_ * xy_;
        return placed((yy_ * withX_ - xy_ * withY_) / determinant, (xx_ * withY_ - xy_ * withX_) / determinant);
    }
    bool isStraight() const { return xx_ * yy_ - xy_ * xy_ <= 1e-10 * (xx_ + yy_) * (xx_ + yy_); }

private:
    static Vec2 meanOf(const std::vector<Node>& nodes) {
        Vec2 sum;
        for (const Node& node : nodes) {
            sum += node.point;
        }
        return sum / static_cast<double>(nodes.size());
    }

    Affine placed(Vec2 xAxis, Vec2 yAxis) const {
        const auto snap = [](double v) { return std::abs(v - std::round(v)) < squareSlack ? std::round(v) : v; };
        Affine affine{{snap(xAxis.x), snap(xAxis.y)}, {snap(yAxis.x), snap(yAxis.y)}};
        affine.origin = to_ - affine.mapVector(from_);
        return affine;
    }

    Vec2 from_;
    Vec2 to_;
    double xx_ = 0;
    double xy_ = 0;
    double yy_ = 0;
    Vec2 withX_;
    Vec2 withY_;
};

std::size_t nodesExplained(const Affine& affine, const Outline& before, const Outline& after) {
    const double rounding = roundingOf(after);
    const double hand = affine.determinant() < 0 ? -1 : 1;
    std::size_t count = 0;
    for (std::size_t i = 0; i < before.nodes.size(); ++i) {
        const double bulge = i < before.pieceCount() ? hand * before.nodes[i].bulge : 0;
        const double drawn = after.nodes[i].bulge;
        const bool bendsAlike = bulge == 0 ? drawn == 0 : std::abs(drawn / bulge - 1) < bulgeSlack;
        count += bendsAlike && distance(affine.map(before.nodes[i].point), after.nodes[i].point) <= rounding ? 1 : 0;
    }
    return count;
}

/// For outlines with the same number of nodes.
std::optional<Likeness> likenessInOrder(const Outline& before, const Outline& after) {
    const std::size_t count = before.nodes.size();
    const PointFit fit(before.nodes, after.nodes);
    const bool wasDragged = nodesExplained({}, before, after) + 1 == count;
    std::vector<Affine> guesses{
        {}, fit.move(), fit.flip({-1, 1}), fit.flip({1, -1}), fit.similarity(1), fit.similarity(-1)};
    if (!fit.isStraight()) {
        guesses.push_back(fit.stretch());
    }
    for (const Affine& guess : guesses) {
        // Some map explains any line or triangle, also one of which a single node was dragged.
        const bool isRigid = guess.keepsShapes() && std::abs(guess.meanScale() - 1) < 1e-4;
        if (std::isnormal(guess.determinant()) && (isRigid || !wasDragged) &&
            nodesExplained(guess, before, after) == count) {
            return Likeness{guess, true};
        }
    }
    return wasDragged ? std::optional(Likeness{}) : std::nullopt;
}

/// Stretches between the two boxes, and the maps that lay a piece on one of the same length.
std::vector<Affine> guessesFor(const Outline& before, const Outline& after, double slack) {
    std::vector<Affine> guesses;
    const std::size_t pieces = after.pieceCount();
    for (const double hand : {1, -1}) {
        for (std::size_t i = 0; i < before.pieceCount(); i += before.pieceCount() / sampledPieces + 1) {
            const Piece old = before.piece(i);
            for (std::size_t step = 0, found = 0; step < pieces && found < sampledPieces; ++step) {
                const Piece now = after.piece((i + step) % pieces);
                if (std::abs(distance(old.from, old.to) - distance(now.from, now.to)) <= slack) {
                    guesses.push_back(PointFit({{old.from}, {old.to}}, {{now.from}, {now.to}}).similarity(hand));
                    ++found;
                }
            }
        }
    }
    const Box from = before.bounds();
    const Box to = after.bounds();
    const auto ratio = [](double now, double old) { return old > 0 ? now / old : 1; };
    for (const Vec2 signs : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        const Vec2 factors{signs.x * ratio(to.size().x, from.size().x), signs.y * ratio(to.size().y, from.size().y)};
        guesses.push_back(Affine::translation(to.center() - from.center()) * Affine::scaling(factors, from.center()));
    }
    return guesses;
}

/// The map that lands the most old nodes on new ones. It must land more than half of them, and two at least.
Affine likeliestMap(const Outline& before, const Outline& after) {
    const double slack = roundingOf(after) + landingShare * after.bounds().longerSide();
    std::vector<Node> sorted = after.nodes;
    const auto xOf = [](const Node& node) { return node.point.x; };
    std::ranges::sort(sorted, {}, xOf);
    const std::size_t stride = before.nodes.size() / sampledNodes + 1;
    const auto landings = [&](const Affine& affine) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < before.nodes.size(); i += stride) {
            const Vec2 point = affine.map(before.nodes[i].point);
            const auto isNear = [&](const Node& other) { return std::abs(other.point.y - point.y) <= slack; };
            const auto first = std::ranges::lower_bound(sorted, point.x - slack, {}, xOf);
            count += std::any_of(first, std::ranges::upper_bound(sorted, point.x + slack, {}, xOf), isNear) ? 1 : 0;
        }
        return count;
    };
    // A symmetric shape lands in several ways, of which editors keep the one with the same start.
    const auto score = [&](const Affine& affine) {
        return std::pair(landings(affine), distance(affine.map(before.nodes[0].point), after.nodes[0].point) <= slack);
    };
    Affine best;
    auto most = std::pair(std::max({landings(best), before.nodes.size() / stride / 2, std::size_t{1}}), true);
    for (const Affine& guess : guessesFor(before, after, slack)) {
        if (std::isnormal(guess.determinant()) && score(guess) > most) {
            best = guess;
            most = score(guess);
        }
    }
    return best;
}

Likeness likenessOfCircle(const Circle& circle, const Outline& after) {
    const Box box = after.bounds();
    const Vec2 center = after.circle ? after.circle->center : box.center();
    const Vec2 radii = after.circle ? Vec2{after.circle->radius, after.circle->radius} : box.size() / 2;
    const Vec2 factors = circle.radius > 0 && radii.x > 0 && radii.y > 0 ? radii / circle.radius : Vec2{1, 1};
    return {Affine::translation(center) * Affine::scaling(factors) * Affine::translation(-circle.center)};
}

}  // namespace

bool liesAlong(const Outline& part, const Outline& whole, double slack) {
    const auto isOnWhole = [&](Vec2 point) {
        for (std::size_t i = 0; i < whole.pieceCount(); ++i) {
            if (distance(whole.piece(i).closestPoint(point), point) <= slack) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t i = 0; i < part.pieceCount(); ++i) {
        for (const double share : {0.0, 0.3, 0.7, 1.0}) {
            if (!isOnWhole(part.piece(i).pointAt(share))) {
                return false;
            }
        }
    }
    return true;
}

double roundingOf(const Outline& outline) {
    // Tiled writes six digits, and tools that shrink drawings three decimals.
    const Box box = outline.bounds();
    return 1e-3 + 2e-5 * std::max(length(box.low), length(box.high));
}

Likeness likenessOf(const Outline& before, const Outline& after) {
    if (before.circle) {
        return likenessOfCircle(*before.circle, after);
    }
    const auto isFinite = [](const Node& node) { return std::isfinite(node.point.x + node.point.y); };
    if (before.nodes.empty() || after.nodes.empty() || !std::ranges::all_of(after.nodes, isFinite)) {
        return {};
    }
    if (before.nodes.size() == after.nodes.size()) {
        if (std::optional<Likeness> found = likenessInOrder(before, after)) {
            found->isWhole = found->isWhole && before.closed == after.closed;
            return *found;
        }
    }
    return {likeliestMap(before, after)};
}

}  // namespace carom
