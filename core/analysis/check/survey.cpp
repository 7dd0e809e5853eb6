#include "core/analysis/check/survey.h"

#include "core/geometry/lists.h"

namespace carom::check {
namespace {

/// The skin is this share of the level's size, or of its distance from the origin where rounding is coarser than that.
constexpr double skinShareOfSize = 1e-9;
constexpr double skinShareOfCoordinate = 1e-12;
constexpr double touchShareOfSkin = 0.04;
constexpr double roundingShareOfSkin = 0.002;

void takeMeasures(Survey& survey) {
    Box all;
    for (const Stretch& stretch : survey.stretches) {
        all = all.with(stretch.bounds.widened(stretch.halfThickness));
    }
    for (const Zone& zone : survey.scene.zones) {
        all = survey.scene.isSimulated(zone) ? all.with(zone.outline.bounds()) : all;
    }
    for (const Start& start : survey.starts) {
        all = all.with(Box::around(start.position, start.radius));
    }
    if (all.isEmpty()) {
        return;
    }
    survey.size = length(all.size());
    survey.skin = std::max(skinShareOfSize * survey.size, skinShareOfCoordinate * length(all.center()));
    survey.touch = touchShareOfSkin * survey.skin;
    survey.rounding = roundingShareOfSkin * survey.skin;
}

void surveyWall(const Wall& wall, Survey& survey) {
    std::vector<Stretch>& stretches = survey.stretches;
    const std::size_t first = stretches.size();
    const std::size_t count = wall.outline.pieceCount();
    double length = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Piece line = wall.outline.piece(i);
        Stretch stretch{Collider::of(line), line, line.length(), length, survey.walls.size(), wall.motion.has_value()};
        // A repeated point adds nothing, unless the wall is nothing else.
        if (stretch.shape == Collider::Shape::Dot && (i + 1 < count || stretches.size() > first)) {
            continue;
        }
        stretch.halfThickness = wall.thickness / 2;
        stretch.oneWay = wall.oneWay;
        stretch.wall = wall.id;
        stretch.piece = i;
        length += stretch.length;
        stretches.push_back(stretch);
    }
    if (stretches.size() > first) {
        stretches[first].isFirst = stretches.back().isLast = true;
        survey.walls.push_back({&wall, first, stretches.size() - 1, length});
    }
}

void buryCopies(Survey& survey) {
    struct Stack {
        const Wall* bottom = nullptr;
        int height = 0;
    };
    std::map<std::array<double, 5>, Stack> stacks;
    for (SurveyedWall& surveyed : survey.walls) {
        const Wall& wall = *surveyed.wall;
        if (wall.motion || !wall.enabled || survey.isStopped()) {
            continue;
        }
        const Stretch& first = survey.stretches[surveyed.first];
        const std::array key{first.from.x, first.from.y, first.to.x, first.to.y, surveyed.length};
        Stack& stack = stacks.try_emplace(key, Stack{&wall}).first->second;
        surveyed.isBuried = wall.outline == stack.bottom->outline && wall.thickness == stack.bottom->thickness &&
                            wall.oneWay == stack.bottom->oneWay && ++stack.height > 2;
    }
}

void sortRadii(std::vector<double>& radii) {
    std::ranges::sort(radii);
    radii.erase(std::unique(radii.begin(), radii.end()), radii.end());
}

Bvh treeOfStretches(const Survey& survey) {
    std::vector<Box> boxes;
    std::vector<double> reaches;
    for (const Stretch& stretch : survey.stretches) {
        boxes.push_back(survey.walls[stretch.owner].isBuried ? Box{} : stretch.bounds.widened(stretch.halfThickness));
        reaches.push_back(length(stretch.bounds.size()) / 2 + stretch.halfThickness);
    }
    return Bvh(std::move(boxes), reaches);
}

}  // namespace

Vec2 Stretch::closestPoint(Vec2 point) const {
    const Proximity part = nearest(point);
    return point - part.distance * part.normal;
}

bool Stretch::isCrossedBy(Vec2 wayFrom, Vec2 wayTo, double skin) const {
    const double before = face.valueAt(wayFrom - face.anchor);
    const double after = face.valueAt(wayTo - face.anchor);
    return before * after < 0 && faces(mix(wayFrom, wayTo, before / (before - after)), {}, skin);
}

Survey::Survey(const Scene& checked, std::stop_token token) : scene(checked), stop(std::move(token)) {
    std::size_t pieces = 0;
    for (const Wall& wall : scene.walls) {
        pieces += wall.outline.pieceCount();
    }
    stretches.reserve(pieces);
    for (const Wall& wall : scene.walls) {
        if (scene.isSimulated(wall) && !isStopped()) {
            surveyWall(wall, *this);
        }
    }
    buryCopies(*this);
    if (!isStopped()) {
        tree = treeOfStretches(*this);
    }
    for (const Ball& ball : scene.balls) {
        if (scene.isSimulated(ball)) {
            starts.push_back({ball.id, ball.position, ball.radius, false});
        }
    }
    for (const Launcher& launcher : scene.launchers) {
        if (scene.isSimulated(launcher)) {
            starts.push_back({launcher.id, launcher.position, launcher.ball.radius, true});
        }
    }
    radii = starts.empty() ? std::vector{0.0} : valuesOf(starts, &Start::radius);
    sortRadii(radii);
    takeMeasures(*this);
    for (SurveyedWall& wall : walls) {
        wall.isLoop = distance(stretches[wall.first].from, stretches[wall.last].to) <= skin;
    }
}

Survey::Survey(const DeckView& deck, std::stop_token token) : Survey(deck.scene, std::move(token)) {
    view = &deck;
    for (auto stretch = stretches.begin(); !deck.switched.empty() && stretch != stretches.end(); ++stretch) {
        stretch->isSwitched = deck.switched.contains(stretch->wall);
    }
    for (Start& start : starts) {
        start.isSure = start.isExact = !deck.rearranged.contains(start.id);
    }
    if (!deck.visitorRadii.empty()) {
        radii.resize(starts.empty() ? 0 : radii.size());
        radii.insert(radii.end(), deck.visitorRadii.begin(), deck.visitorRadii.end());
        sortRadii(radii);
    }
    starts.insert(starts.end(), deck.arrivals.begin(), deck.arrivals.end());
}

}  // namespace carom::check
