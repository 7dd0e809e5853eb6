#include "app/features/drawing/typed_geometry.h"

#include <utility>

#include "app/canvas/canvas_view.h"
#include "app/shell/shell.h"
#include "app/tools/node_commands.h"
#include "app/tools/toolbox.h"
#include "core/geometry/portable_math.h"

namespace carom {
namespace {

using Quantity = GeometryBar::Quantity;
using PlacePoint = std::function<void(Vec2)>;

/// A length or an angle is worked out from coordinates, whose rounding would show a typed 30 as 29.999999999999996.
double withoutNoise(double value) {
    return std::round(value * 1e9) / 1e9;
}

std::vector<GeometryBar::Field> polarFields(Vec2 from, Vec2 to, const PlacePoint& place) {
    const Vec2 direction = from == to ? Vec2{1, 0} : normalized(to - from);
    const double size = distance(from, to);
    return {{Quantity::Length, withoutNoise(size), [=](double value) { place(from + value * direction); }},
            {Quantity::Angle, withoutNoise(portable::degreesOf(direction)),
             [=](double value) { place(from + size * portable::direction(value)); }}};
}

void addCoordinateFields(std::vector<GeometryBar::Field>& fields, Vec2 point, const PlacePoint& place) {
    fields.push_back({Quantity::X, point.x, [=](double value) { place({value, point.y}); }});
    fields.push_back({Quantity::Y, point.y, [=](double value) { place({point.x, value}); }});
}

PlacePoint nodePlacer(ToolContext& context, Id wall, std::size_t node) {
    return [&context, wall, node](Vec2 point) { NodeCommands::place(context, wall, node, point); };
}

}  // namespace

TypedGeometry::TypedGeometry(Shell& shell)
    : QObject(&shell), toolbox_(shell.toolbox), bar_(new GeometryBar(shell.canvas)) {
    connect(&toolbox_, &Toolbox::stateChanged, this, &TypedGeometry::refresh);
    connect(&shell.document, &Document::selectionChanged, this, &TypedGeometry::refresh);
    connect(&toolbox_, &Toolbox::numberTyped, this, &TypedGeometry::start);
    connect(bar_, &GeometryBar::accepted, this, &TypedGeometry::accept);
    connect(bar_, &GeometryBar::dismissed, this, &TypedGeometry::dismiss);
    connect(bar_, &GeometryBar::refused, this, &TypedGeometry::refused);
}

// The bar's fields call the toolbox, which goes before the canvas does.
TypedGeometry::~TypedGeometry() {
    bar_->disconnect(this);
    bar_->present({}, {});
}

bool TypedGeometry::start(const QString& text) {
    asksRadius_ = false;
    lead_ = toolbox_.lead();
    if (lead_) {
        toolbox_.pinPointer(lead_->to);
    }
    refresh();
    bar_->startTyping(text);
    return !bar_->isHidden();
}

void TypedGeometry::askRadius() {
    toolbox_.finishGesture();
    asksRadius_ = true;
    refresh();
    bar_->startTyping();
}

void TypedGeometry::refresh() {
    const ToolContext& context = toolbox_.context();
    const Wall* wall = context.pickedWall();
    if (lead_ && !toolbox_.isBusy()) {
        dismiss();
    } else if (lead_) {
        bar_->present(tr("Next point"), leadFields(*lead_), {lead_->from, lead_->to});
    } else if (asksRadius_) {
        bar_->present(tr("Round corners"), {{Quantity::Radius, radius_, [this](double value) { radius_ = value; }}});
    } else if (wall && context.picks.piece) {
        const Piece piece = wall->outline.piece(*context.picks.piece);
        bar_->present(tr("Piece"), pieceFields(*wall, *context.picks.piece), {piece.from, piece.to});
    } else if (wall && context.picks.nodes.size() == 1) {
        const std::size_t node = *context.picks.nodes.begin();
        bar_->present(tr("Node"), nodeFields(*wall, node), {wall->outline.nodes[node].point});
    } else {
        bar_->present({}, {});
    }
}

void TypedGeometry::accept() {
    if (std::exchange(lead_, std::nullopt)) {
        toolbox_.clickPinnedPointer();
    } else if (std::exchange(asksRadius_, false)) {
        Q_EMIT refused(NodeCommands::round(toolbox_.context(), radius_));
    }
    refresh();
}

void TypedGeometry::dismiss() {
    asksRadius_ = false;
    if (std::exchange(lead_, std::nullopt)) {
        toolbox_.pinPointer({});
    }
    refresh();
}

TypedGeometry::Fields TypedGeometry::leadFields(const Lead& lead) {
    const PlacePoint place = [this, lead](Vec2 point) {
        lead_ = {lead.kind, lead.from, point};
        toolbox_.pinPointer(point);
    };
    const Vec2 from = lead.from;
    const Vec2 span = lead.to - from;
    if (lead.kind == Lead::Kind::Radius) {
        return {{Quantity::Radius, withoutNoise(length(span)), [=](double value) { place(from + Vec2{value, 0}); }}};
    }
    if (lead.kind == Lead::Kind::Diagonal) {
        return {{Quantity::Width, withoutNoise(std::abs(span.x)),
                 [=](double value) {
                     place(from + Vec2{std::copysign(value, span.x), span.y});
                 }},
                {Quantity::Height, withoutNoise(std::abs(span.y)), [=](double value) {
                     place(from + Vec2{span.x, std::copysign(value, span.y)});
                 }}};
    }
    Fields fields = polarFields(from, lead.to, place);
    addCoordinateFields(fields, lead.to, place);
    return fields;
}

TypedGeometry::Fields TypedGeometry::nodeFields(const Wall& wall, std::size_t node) const {
    const std::vector<Node>& nodes = wall.outline.nodes;
    const std::size_t before = node == 0 && !wall.outline.closed ? 1 : node + nodes.size() - 1;
    const PlacePoint place = nodePlacer(toolbox_.context(), wall.id, node);
    Fields fields = polarFields(nodes[before % nodes.size()].point, nodes[node].point, place);
    addCoordinateFields(fields, nodes[node].point, place);
    return fields;
}

TypedGeometry::Fields TypedGeometry::pieceFields(const Wall& wall, std::size_t piece) const {
    ToolContext* context = &toolbox_.context();
    const Piece shape = wall.outline.piece(piece);
    Fields fields =
        polarFields(shape.from, shape.to, nodePlacer(*context, wall.id, (piece + 1) % wall.outline.nodes.size()));
    fields.push_back(
        {Quantity::Sweep, withoutNoise(shape.sweepDegrees()), [context, id = wall.id, piece](double degrees) {
             // The tangent of a quarter of the sweep, in a form that is exact for a half circle.
             const Vec2 half = portable::direction(degrees / 2);
             NodeCommands::bend(*context, id, piece, half.y / (1 + half.x));
         }});
    return fields;
}

}  // namespace carom

#include "moc_typed_geometry.cpp"
