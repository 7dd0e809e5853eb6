#include "app/exchange/svg/svg_pen.h"

#include <array>
#include <utility>

#include "app/exchange/svg/svg_values.h"
#include "core/scene/limits.h"

namespace carom::svg {
namespace {

/// Half of the promised 0.1 units, since the fit measures its error at samples only.
constexpr double fitTolerance = 0.05;
constexpr std::size_t stepsPerCurvePoint = 8;
/// Relative coordinates miss the start of their subpath by their rounding.
constexpr double closingGap = 1e-4;
/// Beyond this an arc is so nearly a whole circle that its ends no longer pin it down.
constexpr double roundestBulge = 1e3;
constexpr double quarterBulge = 0.4143;

constexpr std::string_view absoluteCommands = "MLHVCSQTAZ";
constexpr std::string_view relativeCommands = "mlhvcsqtaz";
constexpr std::array<std::size_t, 10> argumentCounts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

class PathDataReader {
public:
    PathDataReader(std::string_view data, Pen& pen) : scanner_(data), pen_(pen) {}

    bool read() {
        if (!scanner_.atEnd() && scanner_.peek() != 'M' && scanner_.peek() != 'm') {
            return false;
        }
        while (!scanner_.atEnd()) {
            if (!takeCommand() || !takeArguments()) {
                return false;
            }
            draw();
            previous_ = command_;
        }
        return true;
    }

private:
    /// Without a letter the last command repeats, and a move goes on as a line.
    bool takeCommand() {
        const char letter = scanner_.peek();
        const std::size_t place = std::min(absoluteCommands.find(letter), relativeCommands.find(letter));
        if (place == std::string_view::npos) {
            command_ = command_ == 'M' ? 'L' : command_;
            return command_ != 'Z';
        }
        scanner_.take(letter);
        command_ = absoluteCommands[place];
        isRelative_ = letter != command_;
        return true;
    }

    std::optional<double> takeFlag() {
        if (scanner_.take('0')) {
            return 0;
        }
        return scanner_.take('1') ? std::optional(1.0) : std::nullopt;
    }

    bool takeArguments() {
        for (std::size_t i = 0; i < argumentCounts.at(absoluteCommands.find(command_)); ++i) {
            const auto value = command_ == 'A' && (i == 3 || i == 4) ? takeFlag() : scanner_.number();
            if (!value) {
                return false;
            }
            arguments_.at(i) = *value;
            scanner_.take(',');
        }
        return true;
    }

    Vec2 base() const { return isRelative_ ? pen_.position() : Vec2{}; }
    Vec2 point(std::size_t first) const { return base() + Vec2{arguments_.at(first), arguments_.at(first + 1)}; }

    /// The last control point mirrored, if one of `kin` left it.
    Vec2 smoothControl(std::string_view kin) const {
        return kin.find(previous_) == std::string_view::npos ? pen_.position() : 2 * pen_.position() - control_;
    }

    void cubic(Vec2 first, Vec2 second, Vec2 end) {
        control_ = second;
        pen_.cubicTo(first, second, end);
    }

    void quadratic(Vec2 control, Vec2 end) {
        control_ = control;
        pen_.cubicTo(mix(pen_.position(), control, 2.0 / 3), mix(end, control, 2.0 / 3), end);
    }

    void draw() {
        switch (command_) {
            case 'M':
                return pen_.moveTo(point(0));
            case 'L':
                return pen_.lineTo(point(0));
            case 'H':
                return pen_.lineTo({base().x + arguments_[0], pen_.position().y});
            case 'V':
                return pen_.lineTo({pen_.position().x, base().y + arguments_[0]});
            case 'C':
                return cubic(point(0), point(2), point(4));
            case 'S':
                return cubic(smoothControl("CS"), point(0), point(2));
            case 'Q':
                return quadratic(point(0), point(2));
            case 'T':
                return quadratic(smoothControl("QT"), point(0));
            case 'A':
                return pen_.arcTo({arguments_[0], arguments_[1]}, arguments_[2], arguments_[3] != 0, arguments_[4] != 0,
                                  point(5));
            default:
                return pen_.close();
        }
    }

    Scanner scanner_;
    Pen& pen_;
    char command_ = 'M';
    char previous_ = 'M';
    bool isRelative_ = false;
    std::array<double, 7> arguments_{};
    Vec2 control_;
};

}  // namespace

void checkPointCount(std::size_t points) {
    if (points > limits::points) {
        throw Refusal(translate("Files", "it makes more than %1 points").arg(limits::points));
    }
}

void Pen::moveTo(Vec2 point) {
    endSubpath();
    position_ = start_ = point;
}

void Pen::lineTo(Vec2 point) {
    append({toScene_.map(position_)}, toScene_.map(point));
    position_ = point;
}

void Pen::cubicTo(Vec2 firstControl, Vec2 secondControl, Vec2 end) {
    const Vec2 a = toScene_.map(position_);
    const Vec2 b = toScene_.map(firstControl);
    const Vec2 c = toScene_.map(secondControl);
    const Vec2 d = toScene_.map(end);
    appendCurve(cubicCurve(a, b, c, d), Box::spanning(a, b).with(c).with(d), d);
    position_ = end;
}

void Pen::arcTo(Vec2 radii, double degrees, bool isLarge, bool isClockwise, Vec2 end) {
    radii = {std::abs(radii.x), std::abs(radii.y)};
    // Where the ellipse is a circle of radius 1, the arc is a Piece. Radii that are too small give a half circle.
    const Affine turn = Affine::rotation(radii.x == radii.y ? 0 : degrees);
    const Vec2 chord{dot(end - position_, turn.xAxis) / radii.x, dot(end - position_, turn.yAxis) / radii.y};
    const double sine = length(chord) / 2;
    if (!std::isfinite(sine) || sine < 1e-12) {
        lineTo(end);
        return;
    }
    const double small = sine > 1 - 1e-14 ? 1 : sine / (1 + std::sqrt(1 - sine * sine));
    const double size = isLarge ? 1 / small : small;
    const Piece arc{{}, chord, isClockwise ? size : -size};
    const Affine image = toScene_ * Affine::translation(position_) * turn * Affine::scaling(radii);
    const bool isExact = image.keepsShapes();
    const int parts = size > (isExact ? roundestBulge : quarterBulge) ? 4 : 1;
    for (int i = 0; i < parts; ++i) {
        const Piece part = parts == 1 ? arc : arc.part(i / 4.0, (i + 1) / 4.0);
        const Vec2 to = i + 1 == parts ? toScene_.map(end) : image.map(part.to);
        if (isExact) {
            append({image.map(part.from), image.determinant() < 0 ? -part.bulge : part.bulge}, to);
        } else {
            const auto curve = [&](double share) {
                return CurvePoint{image.map(part.pointAt(share)), image.mapVector(part.directionAt(share))};
            };
            appendCurve(curve, Box::spanning(image.map(part.from), to).with(image.map(part.midpoint())), to);
        }
    }
    position_ = end;
}

void Pen::close() {
    lineTo(position_);
    subpath_.closed = subpath_.nodes.size() > 1;
    moveTo(start_);
}

void Pen::ellipse(Vec2 center, Vec2 radii) {
    const Affine image = toScene_ * Affine::scaling(radii);
    if (image.keepsShapes()) {
        outlines_.push_back(Outline::ring(toScene_.map(center), length(image.xAxis)));
        return;
    }
    moveTo(center + Vec2{radii.x, 0});
    for (const Vec2 spoke : {Vec2{0, radii.y}, Vec2{-radii.x, 0}, Vec2{0, -radii.y}, Vec2{radii.x, 0}}) {
        arcTo(radii, 0, false, true, center + spoke);
    }
    close();
}

std::vector<Outline> Pen::finish() {
    endSubpath();
    return std::move(outlines_);
}

void Pen::append(const Node& from, Vec2 to) {
    std::vector<Node>& nodes = subpath_.nodes;
    if (nodes.empty()) {
        nodes.push_back({from.point});
        checkPointCount(++points_);
    }
    if (to == nodes.back().point) {
        return;
    }
    budget_.spend(1);
    nodes.back().bulge = from.bulge;
    nodes.push_back({to});
    checkPointCount(++points_);
}

void Pen::appendCurve(const Curve& curve, const Box& hull, Vec2 end) {
    if (!Box::around({}, 4 * limits::coordinate).contains(hull)) {
        append({hull.low}, hull.high);
        return;
    }
    const auto metered = [&](double share) {
        budget_.spend(stepsPerCurvePoint);
        return curve(share);
    };
    const std::vector<Node> nodes = fitArcs(metered, fitTolerance);
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        append(nodes[i - 1], i + 1 == nodes.size() ? end : nodes[i].point);
    }
}

void Pen::endSubpath() {
    Outline outline = std::exchange(subpath_, {});
    std::vector<Node>& nodes = outline.nodes;
    // An arc that is nearly a whole circle would swing wide if its end were moved.
    if (nodes.size() > 2 && distance(nodes.front().point, nodes.back().point) < closingGap &&
        std::abs(nodes[nodes.size() - 2].bulge) < 10) {
        nodes.pop_back();
        outline.closed = true;
    }
    if (!nodes.empty()) {
        outlines_.push_back(std::move(outline));
    }
}

bool drawPathData(std::string_view data, Pen& pen) {
    return data == "none" || PathDataReader(data, pen).read();
}

}  // namespace carom::svg
